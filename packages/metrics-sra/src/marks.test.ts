import fc from "fast-check";
import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import * as metrics from "./index.ts";

const { cohenKappa, fisherMean, markScale, metricOnRows, scoreMarks } = metrics;

test.each(reference.marks)("equals scikit-learn and SciPy %#", (expected) => {
  const { gold, predicted } = expected;
  const scores = scoreMarks(gold, predicted);
  for (const [name, value] of Object.entries(expected.scores)) {
    expect(scores[name]).toBeCloseTo(value, 10);
    const alone =
      { ...metrics }[name] ?? ((...sides) => cohenKappa(...sides, { weights: "quadratic" }));
    expect(alone(gold, predicted)).toBeCloseTo(value, 10);
  }
  expect(cohenKappa(gold, predicted, { weights: "linear" })).toBeCloseTo(expected.linearKappa, 10);
});

const quarters = fc.array(
  fc.nat(12).map((steps) => steps / 4),
  { minLength: 12, maxLength: 12 },
);

test("scaling and shifting all marks leaves kappa as it is", () => {
  const factors = fc.constantFrom(2, 0.1, 7, 1000);
  fc.assert(
    fc.property(quarters, quarters, factors, fc.nat(1e6), (gold, predicted, factor, shift) => {
      const [one, other] = [gold, predicted].map((side) => side.map((at) => at * factor + shift));
      for (const weights of ["linear", "quadratic"] as const) {
        const kappa = cohenKappa(gold, predicted, { weights });
        expect(cohenKappa(one, other, { weights })).toBeCloseTo(kappa, 6);
      }
    }),
    { seed: 1 },
  );
});

test("a metric on drawn rows equals the score of those rows", () => {
  fc.assert(
    fc.property(quarters, quarters, fc.array(fc.nat(11), { minLength: 1 }), (one, other, rows) => {
      const [gold, predicted] = [one, other].map((side) => rows.map((row) => side[row]));
      for (const [metric, value] of Object.entries(scoreMarks(gold, predicted, { step: 1 }))) {
        const drawn = metricOnRows(one, other, { metric, step: 1 })(Int32Array.from(rows));
        expect(drawn).toEqual(Number.isNaN(value) ? value : expect.closeTo(value, 8));
      }
    }),
    { seed: 1 },
  );
});

test("declared marks are weighted by value, and other labels by their order", () => {
  const kappa = (labels) =>
    cohenKappa(
      [0, 1, 2, 2].map((at) => labels[at]),
      [1, 0, 2, 1].map((at) => labels[at]),
      { labels, weights: "quadratic" },
    );
  const byValue = cohenKappa([0, 0.5, 3, 3], [0.5, 0, 3, 0.5], { weights: "quadratic" });
  expect(kappa(["0", "0.5", "3"])).toBeCloseTo(byValue);
  expect(kappa(["low", "middle", "high"])).toBeCloseTo(kappa([0, 1, 2]));
  expect(kappa([5, 0, 1])).toBeCloseTo(kappa([0, 1, 2]));
});

test("a constant has no correlation", () => {
  const { pearson, spearman, quadraticKappa } = scoreMarks([0, 1, 2], [0.1, 0.1, 0.1]);
  expect([pearson, spearman, quadraticKappa]).toEqual([Number.NaN, Number.NaN, expect.closeTo(0)]);
});

test("Fisher's mean survives a perfect kappa", () => {
  expect(fisherMean([1 / 3, 2 / 3])).toBeCloseTo(0.5195, 4);
  expect(fisherMean([1, 0])).toBeCloseTo(Math.tanh(Math.atanh(0.999) / 2));
});

test.each([
  [[1, 2, 4], 1, [3.2, 9, -1], [3, 4, 1]],
  [[0, 3], 1, [1.4], [1]],
  [[0, 5, 10], 5, [3.9], [5]],
  [[0, 0.1, 0.2, 0.4], 0.1, [0.31], [0.3]],
  [[0, 0.33, 0.67, 1], 0.33, [0.55], [0.67]],
  [[0.1, 0.3, 0.375, ...Array(30).fill([0, 0.5, 1]).flat()], 0.5, [0.32], [0.3]],
  [[2.5], 1, [0], [2.5]],
])("the scale of %j", (marks, step, values, rounded) => {
  const scale = markScale(marks);
  expect([scale.step, values.map(scale.nearest)]).toEqual([step, rounded]);
});

test.each([
  [() => metrics.rmse([1, 2], [1, null]), /Row 1 of predicted: null/],
  [() => metrics.pearson(["1", "2"], [1, 2]), /Row 0 of gold: "1"/],
  [() => metrics.kendallTau([1, null], [1, 2]), /Row 1 of first: null/],
  [() => scoreMarks([1], [1], { step: 0 }), /step/],
  [() => fisherMean([0.5, Number.NaN]), /Row 1 of kappas/],
  [() => metrics.logLoss([0], [[1.5, ...Array(99).fill(0)]]), /holds 1.5/],
  [() => metrics.logLoss([0], [Array(300).fill(0)]), /sums to 0/],
  [() => metrics.calibration([0], [["0.5", "0.5"]]), /holds "0.5"/],
  [() => metrics.calibration([0], [[1, null]]), /holds null/],
])("refuses bad input %#", (call, message) => {
  expect(call).toThrow(message);
});
