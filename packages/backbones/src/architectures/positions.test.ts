import { readFileSync } from "node:fs";
import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { fixture, reference } from "../../test/fixtures.ts";
import { parseConfig } from "../config.ts";
import { rotaryFrequencies } from "../layers/rotary.ts";
import { debertaRow } from "./deberta.ts";
import { mpnetBucket } from "./mpnet.ts";

const distances = range(2001).map((at) => at - 1000);
const buckets = (name: string) => [...(reference("buckets").get(name) ?? [])];

test("DeBERTa's rows at full size are those of transformers", () => {
  expect(
    distances.map((distance) => debertaRow(distance, { buckets: 256, farthest: 512 })),
  ).toEqual(buckets("deberta").map((bucket) => Math.min(Math.max(bucket + 256, 0), 511)));
});

test("MPNet's buckets are those of transformers, which counts from key to query", () => {
  expect(distances.map((distance) => mpnetBucket(-distance))).toEqual(buckets("mpnet"));
});

test("the older spelling of rotary settings is read", () => {
  const config = JSON.parse(readFileSync(fixture("qwen2/config.json"), "utf8"));
  const older = {
    rope_parameters: undefined,
    rope_theta: 16,
    rope_scaling: { type: "linear", factor: 2 },
  };
  expect(rotaryFrequencies(parseConfig({ ...config, ...older }, "config.json"))).toEqual([
    1 / 2,
    1 / 8,
  ]);
});
