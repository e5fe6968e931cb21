import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { cohenKappa, logLoss, mae, rmse, SRA_LABELS, score } from "./index.ts";

const close = (values: number[]) => values.map((value) => expect.closeTo(value, 12));

test.each(reference.reports)("equals scikit-learn's report %#", (report) => {
  const { gold, predicted, labels } = report;
  const scores = score(gold, predicted, { labels, zeroDivision: report.zeroDivision as 0 | 1 });
  expect(scores.accuracy).toBeCloseTo(report.accuracy, 12);
  (["precision", "recall", "f1", "support"] as const).forEach((name, index) => {
    expect(scores.classes.map((row) => row[name])).toEqual(close(report.perClass[index]));
  });
  expect([scores.macroPrecision, scores.macroRecall, scores.macroF1]).toEqual(close(report.macro));
  expect([scores.weightedPrecision, scores.weightedRecall, scores.weightedF1]).toEqual(
    close(report.weighted),
  );
  expect(scores.confusion.counts).toEqual(report.confusion);
  expect(score(gold, predicted).macroF1).toBeCloseTo(report.observedMacroF1, 12);
});

test("sample weights give scikit-learn's values", () => {
  const { gold, predicted, values, sampleWeights, ...expected } = reference.weighted;
  const options = { sampleWeights };
  const { accuracy, macroF1, weightedF1, confusion } = score(gold, predicted, options);
  expect([
    ...[accuracy, macroF1, weightedF1],
    ...[undefined, "linear", "quadratic"].map((weights) =>
      cohenKappa(gold, predicted, { ...options, weights }),
    ),
    logLoss(gold, values, options),
    ...[rmse, mae].map((measure) => measure(gold, predicted, options)),
  ]).toEqual(close(expected.scores));
  expect(confusion.counts).toEqual(expected.confusion.map(close));
});

test("booleans are labels, with false first", () => {
  const { gold, predicted, booleanF1 } = reference.weighted;
  const [ones, others] = [gold, predicted].map((side) => side.map((label) => label === 1));
  expect(score(ones, others).classes[1]).toMatchObject({
    label: true,
    f1: expect.closeTo(booleanF1, 12),
  });
  expect(logLoss([true], [[0.75, 0.25]])).toBeCloseTo(Math.log(4));
});

test("all wrong is F1 0, even when undefined values count as 1", () => {
  expect(score([0, 1], [1, 0], { zeroDivision: 1 }).macroF1).toBe(0);
});

test("the caller chooses between observed and declared classes", () => {
  expect(score([0, 0], [0, 0], { labels: [0, 1], macroOver: "observed" }).macroF1).toBe(1);
  expect(score([0, 0], [0, 0], { labels: [0, 1] }).macroF1).toBe(0.5);
});

test("SciEntsBank leaves non_domain out of the macro average only", () => {
  const gold = SRA_LABELS[5];
  const predicted = [...gold.slice(0, 4), "irrelevant"];
  const scores = score(gold, predicted, { way: 5, corpus: "scientsbank" });
  expect(scores.macroF1).toBeCloseTo((3 + 2 / 3) / 4);
  expect(scores.weightedF1).toBeCloseTo((3 + 2 / 3) / 5);
  expect(scores.macroLabels).toEqual(gold.slice(0, 4));
  expect(score(gold, predicted, { way: 5, corpus: "beetle" }).macroF1).toBeCloseTo((3 + 2 / 3) / 5);
  expect(
    score(gold, predicted, { way: 5, corpus: "scientsbank", macroOver: gold }).macroLabels,
  ).toEqual(gold);
});

test("a scheme collapses and respells both sides", () => {
  const scores = score(["Partially correct", "contradictory"], ["non-domain", "incorrect"], {
    way: 3,
  });
  expect(scores.confusion.counts).toEqual([
    [0, 0, 0],
    [0, 0, 1],
    [0, 0, 1],
  ]);
});

test("__proto__ and constructor are labels like any other", () => {
  const scores = score(["__proto__", "constructor"], ["__proto__", "__proto__"]);
  expect(scores.classes.map(({ label, recall }) => [label, recall])).toEqual([
    ["__proto__", 1],
    ["constructor", 0],
  ]);
});

test.each([
  [() => score([true], [1]), /mix booleans and numbers/],
  [() => score([1], [1], { sampleWeights: [-1] }), /Row 0 of sampleWeights: -1/],
  [() => score([1], [1], { sampleWeights: [0] }), /Every sample weight is 0/],
  [() => score([1], [1], { sampleWeights: [1, 1] }), /sampleWeights has 2/],
  [() => score([1], [1], { sample_weight: [1] }), /Did you mean "sampleWeights"/],
  [() => score([], []), /no rows/],
  [() => score([1, 2], [1]), /gold has 2 rows and predicted has 1/],
  [() => score([1], ["1"]), /mix numbers and strings/],
  [() => score([1, 2], [1, Number.NaN]), /Row 1 of predicted: NaN/],
  [() => score(["a"], [undefined as never]), /Row 0 of predicted: undefined/],
  [() => score(["a", "b"], ["a", "a"], { labels: ["a"] }), /Row 1 of gold: "b"/],
  [() => score(["correct"], ["incorrect"], { way: 5 }), /no 5-way form/],
  [() => score(["correct"], ["correct"], { way: 4 as never }), /way must be one of 5, 3, 2/],
  [() => score(["a"], ["a"], { macroOver: ["b"] }), /macroOver/],
  [() => score(["a"], ["a"], { labels: ["a", "a"] }), /twice/],
])("refuses bad input %#", (call, message) => {
  expect(call).toThrow(
    expect.objectContaining({ name: "MetricsError", message: expect.stringMatching(message) }),
  );
});
