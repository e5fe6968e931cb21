import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { fitCalibrator, optimizeEnsemble } from "./index.ts";

// The 10 rare rows cannot be told from 20 of the 190 common ones.
const columns = range(200).map((row) => Number(row < 10));
const members = [range(200).map((row) => (row < 30 ? [0.6, 0.4] : [0.9, 0.1]))];
const classes = ["usual", "rare"];
const labels = columns.map((column) => classes[column]);

test("named labels give what column numbers give", () => {
  const options = { method: "log-loss", thresholds: true } as const;
  const byNumber = optimizeEnsemble({ members, labels: columns }, options);
  const byName = optimizeEnsemble({ members, labels, classes }, options);
  expect(byName).toEqual({ ...byNumber, predicted: byNumber.predicted.map((at) => classes[at]) });
  expect(fitCalibrator(members[0], labels, { classes })).toEqual(
    fitCalibrator(members[0], columns),
  );
});

test("each F1 is tuned for itself", () => {
  const [macro, weighted] = (["macro-f1", "weighted-f1"] as const).map((method) =>
    optimizeEnsemble(
      { members, labels, classes },
      { method, thresholds: true, trials: 40, scoreOn: "fitted" },
    ),
  );
  expect(macro.macroF1).toBeGreaterThan(weighted.macroF1);
  expect(weighted.weightedF1).toBeGreaterThan(macro.weightedF1);
});

test.each([
  [undefined, /unless classes names the columns/],
  [["usual", "odd"], /Row 0 has the label rare/],
  [["usual"], /each of the 2 columns once/],
])("does not guess the columns from %j", (given, message) => {
  const data = { members, labels, classes: given };
  expect(() => optimizeEnsemble(data, { method: "mean" })).toThrow(message);
});
