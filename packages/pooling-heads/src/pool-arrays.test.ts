import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { poolArrays } from "./index.ts";

vi.mock("onnxruntime-node", () => {
  throw new Error("The runtime must not be needed.");
});

const hidden = [
  [
    [9, 9],
    [1, 4],
    [3, 2],
    [8, 8],
  ],
];
const mask = [[0, 1, 1, 0]];

test.each([
  ["mean", [2, 3]],
  ["max", [3, 4]],
  ["first", [1, 4]],
  ["last", [3, 2]],
  ["gem", [Math.cbrt((1 + 27) / 2), Math.cbrt((64 + 8) / 2)]],
] as const)("%s pools the kept tokens", (method, expected) => {
  expect(poolArrays(hidden, { method, mask })).toEqual([
    expected.map((value) => expect.closeTo(value, 12)),
  ]);
});

test("GeM lies between the mean and the maximum", () => {
  const values = fc.array(fc.double({ min: 0.001, max: 1000, noNaN: true }), { minLength: 1 });
  const property = fc.property(
    values,
    fc.double({ min: 1, max: 200, noNaN: true }),
    (column, p) => {
      const [mean, gem, max] = (["mean", "gem", "max"] as const).map(
        (method) => poolArrays([column.map((x) => [x])], { method, p })[0][0],
      );
      return mean - 1e-9 <= gem && gem <= max + 1e-9;
    },
  );
  fc.assert(property, { seed: 1 });
});

test("GeM clamps negative values, and rows may differ in length", () => {
  expect(poolArrays([[[-1], [-2]], [[5]]])).toEqual([[1e-6], [5]]);
});

test("a row with everything masked is an error that names it", () => {
  expect(() => poolArrays([[[1]], [[2]]], { mask: [[1], [0]] })).toThrow(
    expect.objectContaining({ code: "empty-row", row: 1 }),
  );
});

test.each([
  [hidden, { mask: [[1, 1]] }, /4 tokens, but its mask has 2/],
  [hidden, { mask: [] }, /the mask has 0/],
  [hidden, { mask: [[1, 0.5, 0, 0]] }, /holds 0.5/],
  [hidden, { p: 0 }, /p must be above 0/],
  [hidden, { method: "cls" }, /one of gem, mean/],
  [[[[1, 2], [3]]], {}, /one width/],
  [[[1, 2]], {}, /one width/],
  [{ data: [1, 2, 3], shape: [1, 2, 2] }, {}, /3 values/],
])("refuses %j with %j", (states, options, message) => {
  expect(() => poolArrays(states, options)).toThrow(message);
});

test("a runtime's tensor and a padded batch's flat mask are taken as they are", () => {
  const tensor = { data: Float32Array.of(1, 3, 9, 2, 4, 6), dims: [2, 3, 1] };
  for (const mask of [Uint8Array.of(1, 1, 0, 0, 1, 1), BigInt64Array.of(1n, 1n, 0n, 0n, 1n, 1n)]) {
    expect(poolArrays(tensor, { method: "mean", mask })).toEqual([[2], [5]]);
  }
  expect(() => poolArrays(tensor, { mask: [1, 1, 1] })).toThrow(
    "6 tokens, but the flat mask has 3",
  );
  expect(() => poolArrays({ ...tensor, data: new Uint16Array(6) })).toThrow("float32");
});

test.each([[["0", "1", "1", "0"]], [[null, 1, 1, 0]]])("the mask %j is an error", (row) => {
  expect(() => poolArrays(hidden, { mask: [row] as never })).toThrow("only 0 and 1");
  expect(() => poolArrays(hidden, { mask: row as never })).toThrow("only 0 and 1");
});

test("so is a matrix for each text, as an encoder gives them", () => {
  const texts = [
    { rows: 2, columns: 2, values: Float32Array.of(1, 2, 3, 4) },
    { rows: 1, columns: 2, values: Float32Array.of(5, 6) },
  ];
  expect(poolArrays(texts, { method: "mean" }).flat()).toEqual([2, 3, 5, 6]);
});

test("a mask may be a tokenizer's tensor, whose shape must fit", () => {
  const data = BigInt64Array.of(0n, 1n, 1n, 0n);
  expect(poolArrays(hidden, { method: "mean", mask: { data, dims: [1, 4] } })).toEqual([[2, 3]]);
  expect(() => poolArrays(hidden, { mask: { data, dims: [2, 2] } })).toThrow(/the mask has 2/);
  expect(() => poolArrays(hidden, { mask: { data, shape: [4] } })).toThrow(/are not a mask/);
});
