import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, randomNormal } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { createSession, exportOnnx, Graph, linear, linear8Bit, quantize8Bit } from "../index.ts";

const [OUTPUTS, INPUTS] = [24, 64];
const random = createRandom(1);
const normal = (count, scale = 1) =>
  Float32Array.from({ length: count }, () => scale * randomNormal(random));

function layer() {
  const graph = new Graph();
  const x = graph.input("x", "float32", ["tokens", INPUTS]);
  const weight = normal(OUTPUTS * INPUTS);
  const { codes, scales } = quantize8Bit(weight, [OUTPUTS, INPUTS], "linear");
  const path = join(scratchFolder(), "codes");
  writeFileSync(path, Buffer.concat([Buffer.alloc(64), new Uint8Array(codes.buffer)]));
  const mapped = graph.mapped(path, 64, [INPUTS, OUTPUTS], "int8");
  return {
    exact: linear(x, graph.parameter("weight", [OUTPUTS, INPUTS], weight)),
    rounded: linear8Bit(x, { codes: mapped, scales: graph.constant(scales) }),
  };
}

test("each token keeps its precision beside a far larger one, and zeros stay zeros", async () => {
  const session = await createSession({ outputs: layer(), device: "cpu", threads: 1 });
  const rows = [normal(INPUTS, 1e-3), normal(INPUTS, 1e4), new Float32Array(INPUTS)];
  const { exact, rounded } = await session.run({ x: rows.flatMap((row) => [...row]) });
  const rowOf = ({ data }, row) => data.slice(row * OUTPUTS, (row + 1) * OUTPUTS);
  for (const row of [0, 1]) {
    const errors = rowOf(rounded, row).map((value, at) => value - rowOf(exact, row)[at]);
    expect(Math.hypot(...errors) / Math.hypot(...rowOf(exact, row))).toBeLessThan(0.025);
  }
  expect(rowOf(rounded, 2)).toEqual(new Float32Array(OUTPUTS));
  expect((await session.run({ x: rows[0] })).rounded.data).toEqual(rowOf(rounded, 0));
  await session.release();
});

test("a graph with mapped values is not exported without them", async () => {
  const path = join(scratchFolder(), "model.onnx");
  await expect(exportOnnx(path, { outputs: layer() })).rejects.toThrow("mapped from a file");
});
