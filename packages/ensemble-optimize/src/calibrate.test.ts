import { argmax } from "@chalkmark/internal";
import { logLoss } from "@chalkmark/metrics-sra";
import { expect, test } from "vitest";
import { reference } from "../test/ensembles.ts";
import { applyCalibrator, fitCalibrator } from "./index.ts";

const {
  labels,
  members: [overconfident],
} = reference;

test("a temperature reaches SciPy's least loss and changes no label", () => {
  const calibrated = applyCalibrator(fitCalibrator(overconfident, labels), overconfident);
  expect(logLoss(labels, calibrated)).toBeCloseTo(reference.temperature, 3);
  expect(calibrated.map(argmax)).toEqual(overconfident.map(argmax));
});

test("class biases reach SciPy's least loss", () => {
  const calibrator = fitCalibrator(overconfident, labels, { biases: true });
  expect(logLoss(labels, applyCalibrator(calibrator, overconfident))).toBeCloseTo(
    reference.biases,
    3,
  );
});

test("a few rows that are all right do not give certainty", () => {
  const rows = [
    [0.7, 0.3, 0],
    [0.3, 0.7, 0],
  ];
  const [[top]] = applyCalibrator(fitCalibrator(rows, [0, 1], { biases: true }), rows);
  expect(top).toBeGreaterThan(0.7);
  expect(top).toBeLessThan(0.97);
});
