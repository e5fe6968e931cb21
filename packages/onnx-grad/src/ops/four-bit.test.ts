import { expect, test } from "vitest";
import { expectClose, normals, run } from "../../test/helpers.ts";
import { fourBitParameter, Graph, linear4Bit, operator, quantize4Bit } from "../index.ts";
import { LEVELS } from "./quantize.ts";

test.each([64, 40])(
  "an evenly rounded weight of %d inputs is within a step of the original",
  async (inputs) => {
    const values = normals(3 * inputs, 1).fill(0, 0, 32);
    const matrix = quantize4Bit(values, [3, inputs], { levels: "even" });
    const graph = new Graph();
    const y = linear4Bit(
      graph.input("x", "float32", ["rows", inputs]),
      fourBitParameter(graph, "w", matrix),
    );
    const identity = Array.from({ length: inputs ** 2 }, (_, at) =>
      Number(at % (inputs + 1) === 0),
    );
    const { data } = (await run({ y }, { x: identity })).y; // The weight, transposed.
    expect(matrix.codes.length).toBe(3 * 32);
    for (const [at, value] of values.entries()) {
      const [row, column] = [Math.floor(at / inputs), at % inputs];
      const step = Math.abs(matrix.scales[row * 2 + (column >> 5)]);
      // Codes reach eight steps one way and seven the other.
      expect(Math.abs(data[column * 3 + row] - value)).toBeLessThanOrEqual(
        step * (Math.abs(value) > 7.5 * step ? 1 : 0.501),
      );
    }
  },
);

test("NF4 gives what the runtime's kernel for bitsandbytes' weights does, and each value its nearest level", async () => {
  const values = normals(3 * 128, 1).fill(0, 0, 64);
  const matrix = quantize4Bit(values, [3, 128]);
  const graph = new Graph();
  const x = graph.input("x", "float32", ["rows", 128]);
  // bitsandbytes keeps the first code of a byte in its high half.
  const swapped = matrix.codes.map((byte) => (byte >> 4) | (byte << 4));
  const packed = [
    graph.parameter("codes", [swapped.length], swapped),
    graph.constant(matrix.scales),
  ];
  const theirs = operator("MatMulBnb4", [x, ...packed], {
    shape: ["rows", 3],
    domain: "com.microsoft",
    attributes: { N: 3, K: 128, block_size: 64, quant_type: 1 },
  });
  const ours = linear4Bit(x, fourBitParameter(graph, "w", matrix));
  const identity = Array.from({ length: 128 ** 2 }, (_, at) => Number(at % 129 === 0));
  const found = await run({ ours, theirs }, { x: identity });
  expectClose(found.ours.data, found.theirs.data, 1e-6);
  for (const [at, value] of values.entries()) {
    const scale = matrix.scales[at >> 6];
    const nearest = Math.min(...LEVELS.nf4.map((level) => Math.abs(level * scale - value)));
    expect(Math.abs(found.ours.data[(at % 128) * 3 + (at >> 7)] - value)).toBeCloseTo(nearest, 5);
  }
});
