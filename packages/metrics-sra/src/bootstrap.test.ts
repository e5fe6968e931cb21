import { mean, pick, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { bootstrap } from "./index.ts";

const { values, low, high } = reference.interval;

test("approaches SciPy's percentile interval at the widened level", () => {
  const interval = bootstrap((rows) => mean(pick(values, rows)), {
    rows: values.length,
    iterations: 20_000,
  });
  expect(interval.estimate).toBe(mean(values));
  expect(Math.abs(interval.low - low)).toBeLessThan(0.015);
  expect(Math.abs(interval.high - high)).toBeLessThan(0.015);
});

test("copies of a row within its group add no certainty", () => {
  const groups = range(4 * values.length).map((row) => row % values.length);
  const grouped = bootstrap((rows) => mean(pick(values, pick(groups, rows))), {
    groups,
    iterations: 300,
  });
  const plain = bootstrap((rows) => mean(pick(values, rows)), {
    rows: values.length,
    iterations: 300,
  });
  expect(grouped.low).toBeCloseTo(plain.low, 10);
  expect(grouped.high).toBeCloseTo(plain.high, 10);
});

test("draws uneven groups whole, and as many from each stratum as it has", () => {
  const groups = ["a", "a", "a", "a", "a", "b", "c", "d", "d"];
  const strata = [0, 0, 0, 0, 0, 0, 0, 1, 1];
  const sizes = bootstrap(
    (rows) => {
      const times = groups.map((_, row) => rows.filter((drawn) => drawn === row).length);
      expect(new Set(times.slice(0, 5)).size).toBe(1);
      expect(times[0] + times[5] + times[6]).toBe(3);
      expect(times.slice(7)).toEqual([1, 1]);
      return rows.length;
    },
    { groups, strata, iterations: 300, level: 0.99 },
  );
  expect(sizes).toEqual({ estimate: 9, low: 5, high: 17 });
});

test("leaves out undefined resamples, and refuses bad options", () => {
  expect(bootstrap((rows) => (rows.includes(0) ? 1 : Number.NaN), { rows: 3 })).toEqual({
    estimate: 1,
    low: 1,
    high: 1,
  });
  expect(() => bootstrap(() => 0, {})).toThrow(/no rows/);
  expect(() => bootstrap(() => 0, { rows: 2, groups: [1] })).toThrow(/groups has 1/);
  expect(() => bootstrap(() => 0, { rows: 2, level: 95 })).toThrow(/level/);
});
