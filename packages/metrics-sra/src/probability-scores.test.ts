import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { calibration, logLoss } from "./index.ts";

const { gold, values, ...expected } = reference.probabilities;

test("log loss equals scikit-learn's, with a zero on the gold class", () => {
  expect(logLoss(gold, values)).toBeCloseTo(expected.logLoss, 10);
});

test("the bins equal scikit-learn's calibration curve", () => {
  const { bins, error } = calibration(gold, values);
  for (const name of ["accuracy", "confidence"] as const) {
    expect(bins.map((bin) => bin[name])).toEqual(
      expected[name].map((value) => expect.closeTo(value, 10)),
    );
  }
  const gaps = bins.map(
    ({ n }, at) => n * Math.abs(expected.accuracy[at] - expected.confidence[at]),
  );
  expect(error).toBeCloseTo(gaps.reduce((one, other) => one + other) / gold.length, 10);
});

test("a scheme names the columns", () => {
  expect(logLoss(["irrelevant"], [[0.75, 0.25]], { way: 2 })).toBeCloseTo(Math.log(4));
});

test("refuses rows that are not distributions", () => {
  expect(() => logLoss([0], [[1, 1]])).toThrow(/sums to 2/);
  expect(() => logLoss([0], [[Number.NaN, 1]])).toThrow(/holds NaN/);
  expect(() => logLoss([0, 0], [[0.5, 0.5], [1]])).toThrow(/Row 1 .* 1 values for 2/);
});
