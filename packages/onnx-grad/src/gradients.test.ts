import { describeWith } from "@chalkmark/internal/test";
import { describe, expect, test } from "vitest";
import { checkGradient, normals, run } from "../test/helpers.ts";
import * as og from "./index.ts";

const ints = ({ graph }: og.Tensor, values: number[], shape?: number[]) =>
  graph.constant(values, shape, "int32");
const positive = (x: og.Tensor) => og.add(x, 2);
const packing = ({ graph }: og.Tensor) => og.packingInputs(graph);
const fourBit = ({ graph }: og.Tensor, inputs: number, levels?: og.FourBitLevels) =>
  og.fourBitParameter(
    graph,
    "w",
    og.quantize4Bit(normals(3 * inputs, 2, 0.3), [3, inputs], { levels, blockSize: 16 }),
  );

const rows = ["n", 3];
const cube = ["batch", "length", 4];
const CASES: [string, og.Shape[], (...inputs: og.Tensor[]) => og.Tensor][] = [
  ["add", [cube, [4]], og.add],
  [
    "sub",
    [
      ["batch", 1, 4],
      ["length", 1],
    ],
    og.sub,
  ],
  ["mul", [cube, []], og.mul],
  ["mul by itself", [rows], (x) => og.mul(x, x)],
  ["div", [rows, ["n", 1]], (a, b) => og.div(a, positive(b))],
  ["pow", [rows, [1]], (a, b) => og.pow(positive(a), b)],
  ["pow of negatives", [rows], (x) => og.pow(x, 3)],
  ...[
    og.neg,
    og.abs,
    og.exp,
    og.relu,
    og.tanh,
    og.sigmoid,
    og.silu,
    og.gelu,
    og.softmax,
    og.logSoftmax,
    og.sum,
    og.mean,
    og.max,
    og.transpose,
  ].map((op): (typeof CASES)[number] => [op.name, [cube], op]),
  ["log", [rows], (x) => og.log(positive(x))],
  ["sqrt", [rows], (x) => og.sqrt(positive(x))],
  ["clamp", [rows], (x) => og.clamp(x, { min: -0.5, max: 0.7 })],
  ["where", [rows, [3]], (a, b) => og.where(og.greater(a, 0), a, b)],
  ["tanh gelu", [cube], (x) => og.gelu(x, { approximate: "tanh" })],
  ["softmax on a middle axis", [cube], (x) => og.softmax(x, 1)],
  ["sum over two axes", [cube], (x) => og.sum(x, [0, -1])],
  ["mean over a named axis", [cube], (x) => og.mean(x, 1)],
  ["max, keeping the axis", [cube], (x) => og.max(x, 1, { keepDims: true })],
  ["expand", [["n", 1]], (x) => og.expand(x, [2, "n", 3])],
  ["reshape", [cube], (x) => og.reshape(x, ["length", -1, 2])],
  ["reshape to a new name", [["n", 3]], (x) => og.sum(og.reshape(x, ["blocks", 2, 3]), 1)],
  ["unsqueeze", [rows], (x) => og.unsqueeze(x, -1)],
  ["transpose in a cycle", [cube], (x) => og.transpose(x, [1, 2, 0])],
  ["slice", [cube], (x) => og.slice(x, -1, 1, 3)],
  ["slice from the end", [cube], (x) => og.slice(x, 1, -2)],
  [
    "slice to a named size",
    [
      [6, 2],
      ["length", 2],
    ],
    (a, b) => og.mul(og.slice(a, 0, 0, "length"), b),
  ],
  ["pad", [cube], (x) => og.pad(x, 1, 2, 1, 5)],
  [
    "concat",
    [
      ["n", 2],
      ["batch", 2],
      [1, 2],
    ],
    (...parts) => og.concat(parts, 0),
  ],
  ["gather with repeats", [rows], (x) => og.gather(x, ints(x, [3, 0, 3, -1], [2, 2]))],
  ["gather on a middle axis", [cube], (x) => og.gather(x, ints(x, [2, 2, 0, 1]), 1)],
  ["gather by a scalar", [cube], (x) => og.gather(x, ints(x, [1], []), 1)],
  ["gatherElements", [cube], (x) => og.gatherElements(x, ints(x, [0, 0, 3, 1, 2, 2], [3, 2]), -1)],
  ["linear", [rows, [2, 3], [2]], og.linear],
  ["linear on three axes", [cube, [3, 4]], og.linear],
  ...[0, 1, 2, 3].flatMap((flips) =>
    [
      [[], []],
      [["batch", 2], [2]],
    ].map(([first, second]): (typeof CASES)[number] => {
      const options = { transposeA: flips > 1, transposeB: flips % 2 === 1, scale: 0.5 };
      const a = [...first, ...(options.transposeA ? [4, "length"] : ["length", 4])];
      const b = [...second, ...(options.transposeB ? [2, 4] : [4, 2])];
      return [`matmul [${a}] [${b}]`, [a, b], (x, y) => og.matmul(x, y, options)];
    }),
  ),
  ["layerNorm", [cube, [4], [4]], og.layerNorm],
  [
    "layerNorm of a sum",
    [cube, cube, [4], [4]],
    (a, b, weight, bias) => og.layerNorm(og.add(a, og.tanh(b)), weight, bias),
  ],
  ["rmsNorm", [cube, [4]], og.rmsNorm],
  [
    "crossEntropy",
    [rows],
    (x) =>
      og.crossEntropy(x, ints(x, [2, -100, 0, 1]), {
        classWeights: [1, 2, 3],
        labelSmoothing: 0.1,
      }),
  ],
  ["unpack", [["tokens", 2]], (x) => og.unpack(x, packing(x))],
  ["pack", [cube], (x) => og.pack(x, packing(x))],
  ["unpackHeads", [["tokens", 4]], (x) => og.unpackHeads(x, packing(x), 2)],
  ["packHeads", [["batch", 2, "length", 2]], (x) => og.packHeads(x, packing(x))],
  ["linear4Bit with even levels", [["batch", 32]], (x) => og.linear4Bit(x, fourBit(x, 32, "even"))],
  ["linear4Bit", [["batch", 32], [3]], (x, bias) => og.linear4Bit(x, fourBit(x, 32), bias)],
  [
    "linear4Bit with a short last block",
    [["batch", 1, 20]],
    (x) => og.linear4Bit(x, fourBit(x, 20)),
  ],
];
const feeds = og.packingFeeds([2, 3]);

describe("each gradient rule agrees with finite differences", () => {
  test.each(CASES)("%s", (_, shapes, build) => checkGradient(shapes, build, feeds));
});

describeWith("webgpu", "each gradient rule on WebGPU", () => {
  test.each(CASES)("%s", (_, shapes, build) => checkGradient(shapes, build, feeds, "webgpu"));
});

test("stopGradient blocks a gradient, and withGradient replaces one", async () => {
  const x = new og.Graph().input("x", "float32", [2]);
  const rounded = og.withGradient(og.operator("Round", [x]), [x, (g) => og.mul(g, 3)]);
  const [blocked] = og.gradients(og.sum(og.stopGradient(x)), [x]);
  const [replaced] = og.gradients(og.sum(rounded), [x]);
  const found = await run({ blocked, replaced }, { x: [0.2, 1.7] });
  expect([...found.blocked.data, ...found.replaced.data]).toEqual([0, 0, 3, 3]);
});

test("a loss must be a scalar", () => {
  const x = new og.Graph().input("x", "float32", [2]);
  expect(() => og.gradients(x, [x])).toThrow(/\[2\], not a float32 scalar/);
});
