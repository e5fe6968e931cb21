import { range } from "@chalkmark/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { totalOf } from "../test/brute-force.ts";
import { assign, marginals } from "./index.ts";

const three = (item) => fc.array(item, { minLength: 3, maxLength: 3 });
const instances = fc.record({
  matrix: fc.array(
    three(
      fc.oneof({ arbitrary: fc.integer({ min: -5, max: 5 }), weight: 6 }, fc.constant(-Infinity)),
    ),
    { minLength: 1, maxLength: 5 },
  ),
  capacity: three(fc.constantFrom(0, 1, 2, 3, Infinity)),
  required: fc.subarray([0, 1, 2], { maxLength: 2 }),
});

test("equals brute force, with required and forbidden classes", () => {
  fc.assert(
    fc.property(instances, ({ matrix, capacity, required }) => {
      const allowed = range(3 ** matrix.length)
        .map((code) => matrix.map((_, row) => Math.floor(code / 3 ** row) % 3))
        .filter(
          (taken) =>
            totalOf(matrix, taken, Number) > -Infinity &&
            required.every((label) => taken.includes(label)),
        )
        .filter((taken) =>
          capacity.every((most, label) => taken.filter((one) => one === label).length <= most),
        );
      const solve = () => assign(matrix, { method: "sum", capacity, required });
      if (allowed.length === 0) return void expect(solve).toThrow(/infeasible|room for/);
      expect(allowed.map(String)).toContain(String(solve()));
      const totals = allowed.map((taken) => totalOf(matrix, taken, Number));
      expect(totalOf(matrix, solve(), Number)).toBe(Math.max(...totals));
    }),
    { seed: 1, numRuns: 500 },
  );
});

const rows = [0.9, 0.6, 0.8].map((first) => [first, 1 - first]);

test.each(["log", "greedy"])("%s moves the least sure row out of a full class", (method) => {
  expect(assign(rows, { method, capacity: 2 })).toEqual([0, 1, 0]);
  expect(assign(rows, { method, capacity: 2, groups: ["a", "a", "b"] })).toEqual([0, 0, 0]);
});

test("refuses capacities that cannot be used", () => {
  for (const capacity of [1.5, -1, [2], ["2", "2"]]) {
    expect(() => assign(rows, { capacity })).toThrow(/capacity must be/);
  }
  expect(() => marginals(rows, { capacity: 2 })).toThrow(/Use assign/);
});
