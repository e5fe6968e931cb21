import { range, sum } from "@chalkmark/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { allowedAssignments, instances, totalOf } from "../test/brute-force.ts";
import { MAX_MARGINAL_CLASSES, marginals, partition } from "./index.ts";

const close = (rows: number[][]) => rows.map((row) => row.map((value) => expect.closeTo(value, 9)));

test.each([1, 5000])("equals brute force under constraints, with logits scaled by %i", (scale) => {
  fc.assert(
    fc.property(instances, (instance) => {
      const { matrix, required, banned } = instance;
      const constraints = { required, forbidden: (row: number) => banned[row] };
      const logits = matrix.map((row) => row.map((value) => scale * Math.log(value)));
      const allowed = allowedAssignments(instance);
      if (allowed.length === 0)
        return void expect(() => partition(logits, constraints)).toThrow(/infeasible/);
      const totals = allowed.map((taken) => totalOf(logits, taken, Number));
      const weights = totals.map((total) => Math.exp(total - Math.max(...totals)));
      const expected = matrix.map((values, row) =>
        values.map(
          (_, column) => sum(weights.filter((_, at) => allowed[at][row] === column)) / sum(weights),
        ),
      );
      const result = partition(logits, constraints);
      expect(result.logPartition).toBeCloseTo(Math.max(...totals) + Math.log(sum(weights)), 8);
      expect(result.marginals).toEqual(close(expected));
      if (scale === 1) expect(marginals(matrix, constraints)).toEqual(close(expected));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("log partitions add over groups, and count the assignments of equal logits", () => {
  const groups = range(17).map((row) => row % 2);
  const { logPartition } = partition(
    groups.map(() => Array(9).fill(0)),
    { groups },
  );
  expect(logPartition).toBeCloseTo(2 * Math.log(362_880), 10);
});

test("zeros stay zero where they can, and share out where they cannot", () => {
  expect(
    marginals([
      [0.5, 0.5],
      [1, 0],
    ]),
  ).toEqual([
    [0, 1],
    [1, 0],
  ]);
  expect(
    marginals([
      [1, 0],
      [1, 0],
    ]),
  ).toEqual(
    close([
      [0.5, 0.5],
      [0.5, 0.5],
    ]),
  );
  expect(marginals([])).toEqual([]);
});

test("the partition refuses more classes than its limit", () => {
  expect(() => partition([Array(MAX_MARGINAL_CLASSES + 1).fill(1)])).toThrow(
    /up to 20 classes, and there are 21/,
  );
});
