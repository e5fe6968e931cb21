import { pick } from "@chalkmark/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  differenceInterval,
  metricOnRows,
  randomizationTest,
  score,
  scoreInterval,
} from "./index.ts";

test("a metric on rows equals the score of those rows", () => {
  const column = fc.array(fc.nat(4), { minLength: 12, maxLength: 12 });
  const metrics = fc.constantFrom("accuracy", "macroF1", "weightedF1");
  const declared = fc.constantFrom(undefined, [0, 1, 2, 3, 4]);
  fc.assert(
    fc.property(
      column,
      column,
      fc.array(fc.nat(11), { minLength: 1 }),
      metrics,
      declared,
      (gold, predicted, rows, metric, labels) => {
        const expected = score(pick(gold, rows), pick(predicted, rows), { labels })[metric];
        expect(
          metricOnRows(gold, predicted, { metric, labels })(Int32Array.from(rows)),
        ).toBeCloseTo(expected, 12);
      },
    ),
    { seed: 1 },
  );
});

const gold = Array(400).fill(1);
const rightUpTo = (end: number) => gold.map((_, row) => Number(row < end));

test("an accuracy's interval is the binomial one", () => {
  const { estimate, low, high } = scoreInterval(gold, rightUpTo(200), { metric: "accuracy" });
  expect(estimate).toBe(0.5);
  expect((high - low) / 2).toBeCloseTo(1.96 * 0.025, 2);
});

test("pairing finds a gain that separate intervals would hide", () => {
  const { estimate, low, high } = differenceInterval(gold, rightUpTo(212), rightUpTo(200), {
    metric: "accuracy",
  });
  expect(estimate).toBeCloseTo(0.03);
  expect(low).toBeGreaterThan(0.01);
  expect(high).toBeLessThan(0.055);
});

test("a perfect score still has an interval", () => {
  const { low, high } = scoreInterval([1, 0, 1], [1, 0, 1], { metric: "accuracy" });
  expect([low, high]).toEqual([expect.closeTo(0.4385, 3), 1]);
});

test.each([
  [[undefined, undefined], /Row 0 of groups: undefined/],
  [["q", "q"], /Every row is in the group "q"/],
])("the groups %j are refused", (groups, message) => {
  expect(() => scoreInterval([1, 0], [1, 1], { groups })).toThrow(message);
  expect(() => differenceInterval([1, 0], [1, 1], [0, 0], { groups })).toThrow(message);
  expect(() => randomizationTest([1, 0], [1, 1], [0, 0], { groups })).toThrow(message);
});
