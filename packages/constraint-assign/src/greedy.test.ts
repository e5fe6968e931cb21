import fc from "fast-check";
import { expect, test } from "vitest";
import { allowedAssignments, instances } from "../test/brute-force.ts";
import { AssignmentError, assign } from "./index.ts";

test("the most confident row goes first, even when that costs the optimum", () => {
  const rows = [
    [0.5, 0.1, 0.4],
    [0.55, 0.45, 0],
    [0.3, 0.22, 0.48],
  ];
  expect(assign(rows, { method: "greedy" })).toEqual([2, 0, 1]);
  expect(assign(rows, { method: "sum" })).toEqual([0, 1, 2]);
});

test("never breaks a constraint, and gives up only over forbidden or surplus classes", () => {
  fc.assert(
    fc.property(instances, (instance) => {
      const { matrix, required, banned } = instance;
      let taken: number[];
      try {
        taken = assign(matrix, { method: "greedy", required, forbidden: (row) => banned[row] });
      } catch (error) {
        return (
          error instanceof AssignmentError &&
          (banned.flat().length > 0 || required.length > matrix.length)
        );
      }
      return allowedAssignments(instance).some((allowed) => allowed.join() === taken.join());
    }),
    { seed: 1, numRuns: 500 },
  );
});
