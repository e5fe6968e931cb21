import fc from "fast-check";
import { expect, test } from "vitest";
import { toBins } from "./bins.ts";

test("a value's bin is the number of edges below it, within the limit on bins", () => {
  const value = fc.oneof(fc.constant(0), fc.float({ noNaN: true, noDefaultInfinity: true }));
  const property = fc.property(
    fc.array(value, { minLength: 1, maxLength: 300 }),
    fc.integer({ min: 2, max: 256 }),
    (column, maxBins) => {
      const { edges, codes } = toBins(
        { rows: column.length, columns: 1, values: Float32Array.from(column) },
        maxBins,
      );
      expect(edges[0].length).toBeLessThan(maxBins);
      expect([...codes]).toEqual(
        column.map((cell) => edges[0].filter((edge) => edge < cell).length),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test("zeros get a bin of their own and leave the other bins to the rest", () => {
  const values = new Float32Array(5000).map((_, at) => Math.max(0, at - 4000));
  const [edges] = toBins({ rows: 5000, columns: 1, values }, 32).edges;
  expect(edges[0]).toBe(0.5);
  expect(edges.length).toBeGreaterThan(24);
});
