import { pick } from "@chalkmark/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { differenceInterval, metricOnRows, score, scoreInterval } from "./index.ts";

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
