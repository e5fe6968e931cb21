import { indicesByKey } from "@chalkmark/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { allowedAssignments, instances, totalOf } from "../test/brute-force.ts";
import { assign } from "./index.ts";

const EXACT = [
  ["sum", Number],
  ["log", Math.log],
] as const;
const METHODS = ["log", "sum", "greedy"] as const;
const failure = (fields: object) => expect.objectContaining({ name: "AssignmentError", ...fields });

test.each(EXACT)("%s equals brute force under constraints", (method, transform) => {
  fc.assert(
    fc.property(instances, (instance) => {
      const { matrix, required, banned } = instance;
      const solve = () => assign(matrix, { method, required, forbidden: (row) => banned[row] });
      const allowed = allowedAssignments(instance);
      if (allowed.length === 0) return void expect(solve).toThrow(failure({ code: "infeasible" }));
      expect(allowed).toContainEqual(solve());
      const best = Math.max(...allowed.map((taken) => totalOf(matrix, taken, transform)));
      expect(totalOf(matrix, solve(), transform)).toBeCloseTo(best, 10);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(EXACT)("%s reaches SciPy's optimum", (method, transform) => {
  for (const { matrix, capacity, ...best } of reference) {
    const taken = assign(matrix, { method, capacity });
    for (const [label, rows] of indicesByKey(taken)) {
      expect(rows.length).toBeLessThanOrEqual(capacity[label] ?? capacity);
    }
    expect(totalOf(matrix, taken, transform)).toBeCloseTo(best[method], 9);
  }
});

test.each(METHODS)("%s solves interleaved groups apart", (method) => {
  const rows = [[0.5, 0.4, 0.1], [0.5, 0.4, 0.1], Float32Array.of(0.8, 0.1, 0.1)];
  const groups = ["__proto__", "constructor", "__proto__"];
  expect(assign(rows, { groups, method })).toEqual([1, 0, 0]);
  expect(
    assign(rows, { groups, method, required: (_, members) => (members.length === 1 ? [2] : []) }),
  ).toEqual([1, 2, 0]);
  expect(assign([], { method })).toEqual([]);
});

test.each(METHODS)("%s: two rows allowed only the same class are infeasible", (method) => {
  expect(() =>
    assign(
      [
        [0.5, 0.5],
        [0.5, 0.5],
      ],
      { method, forbidden: [1], groups: ["d", "d"] },
    ),
  ).toThrow(failure({ code: "infeasible", group: "d" }));
  expect(() =>
    assign(
      [
        [1, -Infinity],
        [1, -Infinity],
      ],
      { method },
    ),
  ).toThrow(/infeasible/);
});

test.each(METHODS)("%s still solves with zeros and infinities", (method) => {
  expect(
    assign(
      [
        [0, 1],
        [1, 0],
      ],
      { method },
    ),
  ).toEqual([1, 0]);
  expect(
    assign(
      [
        [1, 0],
        [1, 0],
      ],
      { method },
    ).sort(),
  ).toEqual([0, 1]);
  expect(
    assign(
      [
        [Infinity, 5, 1],
        [9, 1, 2],
        [-Infinity, 3, 0],
      ],
      { method },
    ),
  ).toEqual([0, 2, 1]);
});

test("a zero loses to any product of tiny probabilities", () => {
  expect(
    assign([
      [1, 1e-300],
      [1e-300, 0],
    ]),
  ).toEqual([1, 0]);
});

test("names the row or group at fault", () => {
  expect(() =>
    assign([
      [1, 0],
      [Number.NaN, 1],
    ]),
  ).toThrow(failure({ row: 1, message: expect.stringMatching(/Row 1 holds NaN/) }));
  expect(() => assign([[1, null as never]], { method: "sum" })).toThrow(/Row 0 holds null/);
  expect(() => assign([[-1, 2]])).toThrow(/not a probability/);
  expect(() => assign([[1, 0], [1]])).toThrow(/Row 1 has 1 values/);
  expect(() => assign([[1], [1]], { groups: ["d7", "d7"] })).toThrow(
    /Group "d7" has 2 rows and there are 1 classes/,
  );
  expect(() => assign([[1]], { groups: [] })).toThrow(/groups has 0/);
  expect(() => assign([[1]], { groups: [undefined as never] })).toThrow(/Row 0 has no group/);
  expect(() => assign([[1]], { required: [1] })).toThrow(/classes are 0 to 0/);
  expect(() => assign([[1]], { method: "best" as never })).toThrow(/method/);
});
