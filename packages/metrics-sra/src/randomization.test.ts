import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { randomizationTest } from "./index.ts";

test("approaches SciPy's exact permutation test", () => {
  const { gold, first, second, difference, pValue } = reference.permutation;
  const result = randomizationTest(gold, first, second, {
    metric: "weightedF1",
    iterations: 100_000,
  });
  expect(result.difference).toBeCloseTo(difference, 12);
  expect(Math.abs(result.pValue - pValue)).toBeLessThan(0.005);
});

test("on accuracy it is the sign test", () => {
  const gold = Array(100).fill(1);
  const first = gold.map((_, row) => Number(row < 60));
  const second = first.map((label) => 1 - label);
  const pOf = (alternative: "two-sided" | "greater" | "less") =>
    randomizationTest(gold, first, second, { metric: "accuracy", alternative, iterations: 100_000 })
      .pValue;
  // For 100 fair coins, P(X >= 60) = 0.02844 and P(X <= 60) = 0.98240.
  expect(Math.abs(pOf("greater") - 0.02844)).toBeLessThan(0.002);
  expect(Math.abs(pOf("two-sided") - 0.05689)).toBeLessThan(0.003);
  expect(Math.abs(pOf("less") - 0.9824)).toBeLessThan(0.002);
});

test("groups are exchanged whole", () => {
  const gold = Array(60).fill(1);
  const wrong = Array(60).fill(0);
  const groups = gold.map((_, row) => row % 3);
  expect(randomizationTest(gold, gold, wrong).pValue).toBe(1 / 10_001);
  expect(randomizationTest(gold, gold, wrong, { groups }).pValue).toBeCloseTo(2 / 8, 1);
});

test("equal systems give 1, and the seed fixes the result", () => {
  const { gold, first, second } = reference.permutation;
  expect(randomizationTest(gold, first, first)).toEqual({ difference: 0, pValue: 1 });
  const [one, again, other] = [1, 1, 2].map(
    (seed) => randomizationTest(gold, first, second, { seed }).pValue,
  );
  expect(again).toBe(one);
  expect(other).not.toBe(one);
});
