import { expect, test } from "vitest";
import { run } from "../../test/helpers.ts";
import * as og from "../index.ts";

test("unpacking pads with zeros, heads need no transpose, and packing undoes both", async () => {
  const graph = new og.Graph();
  const packing = og.packingInputs(graph);
  const x = graph.input("x", "float32", ["tokens", 4]);
  const padded = og.unpack(x, packing);
  const heads = og.unpackHeads(x, packing, 2);
  const transposed = og.transpose(og.reshape(padded, ["batch", "length", 2, 2]), [0, 2, 1, 3]);
  const outputs = {
    padded,
    heads,
    transposed,
    packed: og.pack(padded, packing),
    joined: og.packHeads(heads, packing),
    unzeroed: og.packHeads(og.unpackHeads(x, packing, 2, { zeros: false }), packing),
  };
  const values = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  const found = await run(outputs, { x: values, ...og.packingFeeds([1, 0, 2]) });
  expect([...found.padded.data]).toEqual([
    1,
    2,
    3,
    4,
    ...new Array(12).fill(0),
    ...values.slice(4),
  ]);
  expect(found.heads).toEqual(found.transposed);
  expect(found.packed).toEqual({ data: Float32Array.from(values), shape: [3, 4] });
  expect(found.joined).toEqual(found.packed);
  expect(found.unzeroed).toEqual(found.packed);
  expect(() => og.unpackHeads(x, packing, 3)).toThrow(/3 heads/);
});

test("a sequence longer than the padded length is an error", () => {
  expect(() => og.packingFeeds([2, 5], 4)).toThrow(
    "The length of sequence 1 must be a whole number from 0 to 4, not 5.",
  );
});
