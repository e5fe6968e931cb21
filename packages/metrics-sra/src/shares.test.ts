import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { studentCritical } from "./distributions.ts";
import { holmAdjust, mcNemarTest, wilsonInterval } from "./index.ts";

const ones = (count, total) => range(total).map((at) => at < count);

test.each(reference.wilson)("equals SciPy's Wilson interval %#", ({ hits, rows, ...expected }) => {
  const { low, high } = wilsonInterval(ones(hits, rows), { level: expected.level });
  expect([low, high]).toEqual([expect.closeTo(expected.low, 5), expect.closeTo(expected.high, 5)]);
});

test.each(reference.student)("Student's t with %i degrees is near SciPy's", (freedom, critical) => {
  expect(studentCritical(0.95, freedom) / critical).toBeCloseTo(1, 1.7);
});

test("repeating each group's row does not narrow the interval", () => {
  for (const hits of [ones(7, 10), ones(4, 4), [true]]) {
    const groups = range(5 * hits.length).map((row) => row % hits.length);
    const repeated = groups.map((group) => hits[group]);
    expect(wilsonInterval(repeated, { groups }).low).toBeCloseTo(wilsonInterval(hits).low, 10);
  }
});

test.each(reference.mcNemar)("paired rows get McNemar's test %#", ({ wins, losses, pValue }) => {
  const split = ones(wins, wins + losses);
  const first = { hits: [...split, ...ones(10, 20)] };
  const second = { hits: [...split.map((hit) => !hit), ...ones(10, 20)] };
  expect(mcNemarTest(first, second).pValue).toBeCloseTo(pValue, 5);
  expect(mcNemarTest(first, first)).toEqual({ difference: 0, pValue: 1 });
});

test("a real gap between sides that share no group is found", () => {
  const { difference, pValue } = mcNemarTest(
    { hits: ones(40, 50), groups: range(50) },
    { hits: ones(20, 50), groups: range(50).map(String) },
  );
  expect(difference).toBeCloseTo(0.4);
  expect(pValue).toBeLessThan(0.001);
});

test("Holm's adjustment keeps the order of the p-values", () => {
  expect(holmAdjust([0.04, 0.01, 0.03, 0.9])).toEqual([0.09, 0.04, 0.09, 0.9]);
});

test.each([
  [() => wilsonInterval([]), /no rows/],
  [() => wilsonInterval([1, 2]), /Row 1 of hits/],
  [() => wilsonInterval([1, 0], { groups: ["a", undefined] }), /Row 1 of groups/],
  [() => mcNemarTest({ hits: [1] }, { hits: [1, 0] }), /first has 1 rows/],
  [() => holmAdjust([1.5]), /from 0 to 1/],
])("refuses bad input %#", (call, message) => {
  expect(call).toThrow(message);
});
