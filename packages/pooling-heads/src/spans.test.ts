import { Graph } from "@chalkmark/onnx-grad";
import { expect, test } from "vitest";
import { checkGradient, expectClose, normals, run } from "../../onnx-grad/test/helpers.ts";
import { poolArrays, poolSpans, spanFeed } from "./index.ts";

const spans = [
  [
    { start: 0, end: 3 },
    { start: 2, end: 4 },
  ],
  [],
  [{ start: 3, end: 4 }],
];

test("each span is pooled over its own tokens", () => {
  const hidden = { data: [1, 2, 3, 4, 0, 0, 0, 0, 5, 6, 7, 8], shape: [3, 4, 1] };
  expect(poolArrays(hidden, { method: "mean", spans })).toEqual([[2], [3.5], [8]]);
});

test.each(["gem", "mean", "max", "first", "last"] as const)(
  "%s by span gives the same in a graph as on arrays",
  async (method) => {
    const hidden = { data: normals(3 * 4 * 5, 3, 2), shape: [3, 4, 5] };
    const graph = new Graph();
    const pooled = poolSpans(
      graph.input("hidden", "float32", ["batch", "length", 5]),
      graph.input("spans", "int32", ["spans", 3]),
      { method },
    );
    const found = await run({ pooled }, { hidden, spans: spanFeed(spans, [4, 4, 4]) });
    expect(found.pooled.shape).toEqual([3, 5]);
    expectClose(found.pooled.data, poolArrays(hidden, { method, spans }).flat());
  },
);

test("the gradient through spans that overlap agrees with finite differences", () =>
  checkGradient([["batch", "length", 4]], (x) =>
    poolSpans(x, x.graph.constant([0, 0, 3, 0, 1, 2, 1, 2, 3], [3, 3], "int32")),
  ));

test.each([
  [2, 2],
  [-1, 2],
  [1, 5],
  [0.5, 2],
])("a span from %d to %d of four tokens is an error", (start, end) => {
  expect(() => spanFeed([[{ start, end }]], [4])).toThrow("Row 0 has 4 tokens");
  expect(() => poolArrays([[[1], [2], [3], [4]]], { spans: [[{ start, end }]] })).toThrow("Row 0");
});
