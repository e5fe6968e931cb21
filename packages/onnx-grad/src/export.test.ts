import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fromBinary } from "@bufbuild/protobuf";
import { scratchFolder } from "@chalkmark/internal/test";
import { ModelProtoSchema } from "onnx-buf";
import { expect, test } from "vitest";
import { cpu, expectClose, normals, run } from "../test/helpers.ts";
import * as og from "./index.ts";

const graph = new og.Graph();
const table = graph.parameter("table", [100, 64], normals(6400, 1));
const hidden = og.dropout(og.gather(table, graph.input("ids", "int64", ["batch"])), 0.5);
const y = og.linear(
  hidden,
  graph.parameter("weight", [48, 64], normals(3072, 2)),
  graph.parameter("bias", [48], normals(48, 3)),
);
const weights = new Map([["weight", normals(3072, 4, 0.1)]]);
const feeds = { ids: [5, 99, 0] };

async function exported(options: Partial<og.ExportOptions>) {
  const path = join(scratchFolder(), "model.onnx");
  const paths = await og.exportOnnx(path, { outputs: { y }, weights, ...options });
  const session = await og.openSession(path, cpu);
  const { data } = (await session.run(feeds).finally(session.release)).y;
  return {
    data,
    session,
    sizes: paths.map((file) => statSync(file).size),
    model: fromBinary(ModelProtoSchema, readFileSync(path)),
  };
}

test("an exported file is plain ONNX and gives the same answers", async () => {
  const { data, session, model } = await exported({ metadata: { labels: "a,b" } });
  expect(data).toEqual((await run({ y }, feeds, { weights })).y.data);
  expect([session.inputNames, session.outputNames]).toEqual([["ids"], ["y"]]);
  expect(model.opsetImport.map(({ domain }) => domain)).toEqual([""]);
  expect(model.metadataProps).toMatchObject([{ key: "labels", value: "a,b" }]);
});

test("int8 is about a quarter of the size, and close", async () => {
  const [full, small] = [await exported({}), await exported({ int8: true })];
  expect(small.sizes[0]).toBeLessThan(0.3 * full.sizes[0]);
  expectClose(small.data, full.data, 0.04);
  expect(small.data).toEqual((await run({ y }, feeds, { weights, int8: true })).y.data);
});

test("weights can lie in a second file", async () => {
  const { data, sizes } = await exported({ externalData: true });
  expect(data).toEqual((await exported({})).data);
  expect(sizes[0]).toBeLessThan(2000);
  expect(sizes[1]).toBeGreaterThan(4 * (6400 + 3072));
});
