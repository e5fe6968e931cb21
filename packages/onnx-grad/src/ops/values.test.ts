import { expect, test } from "vitest";
import { expectClose, run } from "../../test/helpers.ts";
import * as og from "../index.ts";

const ints = ({ graph }: og.Tensor, values: number[], shape?: number[]) =>
  graph.constant(values, shape, "int32");
const vector = ({ graph }: og.Tensor, ...values: number[]) => graph.constant(values);
const input = () => new og.Graph().input("x", "float32", ["rows", 3]);

// x is [[1, 2, 3], [-4, 0, 4]].
const CASES: [string, (x: og.Tensor) => og.Tensor, number[], number[]][] = [
  [
    "linear",
    (x) => og.linear(x, x.graph.constant([1, 0, 2], [1, 3]), vector(x, 10)),
    [2, 1],
    [17, 14],
  ],
  ["matmul", (x) => og.matmul(x, x, { transposeB: true, scale: 0.5 }), [2, 2], [7, 4, 4, 16]],
  [
    "batched matmul",
    (x) => og.matmul(og.unsqueeze(x, 0), x, { transposeB: true, scale: 2 }),
    [1, 2, 2],
    [28, 16, 16, 64],
  ],
  ["transpose", og.transpose, [3, 2], [1, -4, 2, 0, 3, 4]],
  ["reshape", (x) => og.reshape(x, [-1, "rows"]), [3, 2], [1, 2, 3, -4, 0, 4]],
  ["slice", (x) => og.slice(og.slice(x, 0, -1), 1, 0, -1), [1, 2], [-4, 0]],
  ["slice to a named size", (x) => og.slice(x, 1, 0, "rows"), [2, 2], [1, 2, -4, 0]],
  ["pad", (x) => og.pad(x, 1, 1, 0, 9), [2, 4], [9, 1, 2, 3, 9, -4, 0, 4]],
  ["pad by nothing", (x) => og.pad(x, 0, 0, 0), [2, 3], [1, 2, 3, -4, 0, 4]],
  ["concat", (x) => og.concat([og.slice(x, 1, 2), x], 1), [2, 4], [3, 1, 2, 3, 4, -4, 0, 4]],
  ["gather", (x) => og.gather(x, ints(x, [2, 0]), 1), [2, 2], [3, 1, 4, -4]],
  ["gatherElements", (x) => og.gatherElements(x, ints(x, [2, 1], [2, 1]), 1), [2, 1], [3, 0]],
  ["arange", (x) => og.arange(x.graph, "rows*2"), [4], [0, 1, 2, 3]],
  ["sum", (x) => og.sum(x, 0), [3], [-3, 2, 7]],
  ["mean", (x) => og.mean(x), [], [1]],
  ["max", (x) => og.max(x, -1, { keepDims: true }), [2, 1], [3, 4]],
  ["clamp", (x) => og.clamp(x, { min: 0, max: 2 }), [2, 3], [1, 2, 2, 0, 0, 2]],
  ["where", (x) => og.where(og.less(x, 2), 1, -1), [2, 3], [1, -1, -1, 1, 1, -1]],
  [
    "layerNorm",
    (x) => og.layerNorm(x, vector(x, 2, 2, 2), vector(x, 0, 1, 0), 0),
    [2, 3],
    [-1, 0, 1, -1, 0, 1].map((sign) => sign * Math.sqrt(6) || 1),
  ],
  [
    "rmsNorm",
    (x) => og.rmsNorm(og.slice(x, 0, 1), vector(x, 1, 1, 2), 0),
    [1, 3],
    [-Math.sqrt(1.5), 0, Math.sqrt(6)],
  ],
  [
    "crossEntropy with every label ignored",
    (x) => og.crossEntropy(x, ints(x, [-1, -100])),
    [],
    [0],
  ],
  [
    "crossEntropy with row weights",
    (x) => og.crossEntropy(x, ints(x, [2, 0]), { rowWeights: vector(x, 3, 0) }),
    [],
    [0.407606],
  ],
  [
    "crossEntropy with probabilities",
    (x) => og.crossEntropy(x, x.graph.constant([0, 0.5, 0.5, 0, 0, 0], [2, 3])),
    [],
    [0.907606],
  ],
];

test.each(CASES)("%s", async (_, build, shape, values) => {
  const { y } = await run({ y: build(input()) }, { x: [1, 2, 3, -4, 0, 4] });
  expect(y.shape).toEqual(shape);
  expectClose(y.data, values);
});

test.each<[(x: og.Tensor) => unknown, RegExp]>([
  [(x) => og.add(x, vector(x, 1, 2)), /\[rows, 3\] and \[2\] do not broadcast/],
  [(x) => og.add(x, ints(x, [1])), /cannot mix float32 and int32/],
  [(x) => og.mul(ints(x, [1]), 0.5), /0.5 is not an int32/],
  [(x) => og.add(x, input()), /different graphs/],
  [(x) => og.linear(x, x.graph.constant([1, 2], [1, 2])), /cannot multiply/],
  [(x) => og.reshape(vector(x, 1, 2, 3), [-1, 2]), /cannot become/],
  [(x) => og.reshape(x, [-1, "other"]), /cannot become/],
  [(x) => og.slice(x, 1, 0, 4), /not within axis 1/],
  [(x) => og.sum(x, 2), /has no axis 2/],
  [(x) => og.transpose(x, [0, 0]), /no order of the axes/],
  [(x) => og.gather(x, x), /indices are float32/],
  [(x) => og.crossEntropy(x, ints(x, [0]), { classWeights: [1] }), /1 class weights for 3 classes/],
  [(x) => og.arange(x.graph, "columns"), /no tensor so far has an axis/],
  [(x) => x.graph.input("x", "int32", []), /already has a tensor of this name/],
  [(x) => x.graph.input("y", "int32", [-1]), /is not a size/],
  [(x) => x.graph.parameter("w", [2, 2], new Float32Array(3)), /does not hold 3 values/],
])("a bad graph fails as it is built: %#", (build, message) => {
  expect(() => build(input())).toThrow(message);
});

test("a label that is no class makes the loss NaN, and is not ignored", async () => {
  const x = input();
  expect(
    (await run({ y: og.crossEntropy(x, ints(x, [3, 0])) }, { x: [1, 2, 3, -4, 0, 4] })).y.data[0],
  ).toBeNaN();
});
