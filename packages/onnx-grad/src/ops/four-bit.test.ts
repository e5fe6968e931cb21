import { expect, test } from "vitest";
import { normals, run } from "../../test/helpers.ts";
import { fourBitParameter, Graph, linear4Bit, quantize4Bit } from "../index.ts";

test.each([64, 40])(
  "a 4-bit weight of %d inputs is within a step of the original",
  async (inputs) => {
    const values = normals(3 * inputs, 1).fill(0, 0, 32);
    const matrix = quantize4Bit(values, [3, inputs]);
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
