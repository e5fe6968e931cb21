import fc from "fast-check";
import { expect, test } from "vitest";
import { tpeSearch } from "./index.ts";

const bowl = (point: number[]) => -point.reduce((total, x, at) => total + (x - at) ** 2, 0);
const bounds = Array.from({ length: 6 }, () => [-10, 10] as const);

// The best of 300 uniform draws is typically about -35.
test.each([0, 1, 2])("finds the top of a six-dimensional bowl (seed %i)", (seed) => {
  expect(tpeSearch(bowl, { bounds, seed }).value).toBeGreaterThan(-1);
});

test("is fixed by its seed, stays in bounds and returns its best trial", () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 40 }), (seed, trials) => {
    const seen: number[] = [];
    const options = { bounds: [[0.1, 0.3]] as const, seed, trials };
    const result = tpeSearch(([x]) => seen[seen.push(x) - 1], options);
    expect(result).toEqual(tpeSearch(([x]) => x, options));
    expect(seen.filter((x) => x >= 0.1 && x <= 0.3)).toHaveLength(trials);
    expect(result.point).toEqual([Math.max(...seen)]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("keeps its start when nothing is better", () => {
  expect(tpeSearch(() => 1, { bounds: [[0, 1]], start: [[0.25]], trials: 30 }).point).toEqual([
    0.25,
  ]);
});

test("refuses NaN and empty ranges, and stops when aborted", () => {
  expect(() => tpeSearch(() => Number.NaN, { bounds })).toThrow(/NaN at/);
  expect(() => tpeSearch(bowl, { bounds: [[1, 1]] })).toThrow(/finite and rising/);
  expect(() => tpeSearch(bowl, { bounds, signal: AbortSignal.abort(new Error("enough")) })).toThrow(
    "enough",
  );
});
