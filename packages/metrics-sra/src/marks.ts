import { mean } from "@chalkmark/internal";
import { checkNumbers, checkWeights, commonLength } from "./checks.ts";
import type { WeightOptions } from "./encode-labels.ts";
import { checkOptions, MetricsError } from "./errors.ts";
import { markScale } from "./mark-scale.ts";
import { type MarkMetric, momentsOf, OF_MOMENTS, ranker } from "./moments.ts";

type Marks = ArrayLike<number>;

/** How marks are scored. */
export interface MarkOptions {
  /** How far apart two marks may be and still be adjacent. Default: one step of gold's scale. */
  step?: number;
}

/** The measures of predicted marks. One that is undefined, as for a constant, is NaN. */
export type MarkScores = Record<MarkMetric, number>;

/** Fisher's z of 1 is infinite, so the ASAP contests' scorer clips kappas here. */
const MAX_KAPPA: number = 0.999;

/**
 * Every measure of predicted marks against gold marks in the same order.
 *
 * @example
 * const { rmse, quadraticKappa } = scoreMarks([0, 1, 2, 2], [0, 2, 2, 2]); // 0.5, 0.833
 */
export function scoreMarks(gold: Marks, predicted: Marks, options: MarkOptions = {}): MarkScores {
  checkOptions("scoreMarks", options, "step");
  checkMarks({ gold, predicted });
  const tally = momentsOf(gold, predicted, stepOf(gold, options));
  const scores = Object.entries(OF_MOMENTS).map(([name, of]) => [name, of(tally)]);
  return { ...Object.fromEntries(scores), spearman: spearman(gold, predicted) };
}

/**
 * The root of the mean squared error.
 *
 * @example
 * rmse([1, 2], [1, 4]); // 1.414
 */
export function rmse(gold: Marks, predicted: Marks, options: WeightOptions = {}): number {
  checkOptions("rmse", options, "sampleWeights");
  return measure("rmse", gold, predicted, options);
}

/**
 * The mean absolute error.
 *
 * @example
 * mae([1, 2], [1, 4]); // 1
 */
export function mae(gold: Marks, predicted: Marks, options: WeightOptions = {}): number {
  checkOptions("mae", options, "sampleWeights");
  return measure("mae", gold, predicted, options);
}

/**
 * Pearson's correlation. NaN when either side is constant.
 *
 * @example
 * pearson([1, 2, 3], [2, 4, 6]); // 1
 */
export function pearson(gold: Marks, predicted: Marks): number {
  return measure("pearson", gold, predicted);
}

/**
 * Spearman's correlation, with tied marks at their mean rank. NaN when either side is constant.
 *
 * @example
 * spearman([1, 2, 3], [1, 10, 100]); // 1
 */
export function spearman(gold: Marks, predicted: Marks): number {
  checkMarks({ gold, predicted });
  return measure("spearman", ranker(gold)(), ranker(predicted)());
}

/**
 * The share of predictions that are right or one step away.
 *
 * @example
 * adjacentAgreement([0, 1, 2, 3], [0, 2, 2, 1]); // 0.75
 */
export function adjacentAgreement(
  gold: Marks,
  predicted: Marks,
  options: MarkOptions = {},
): number {
  checkOptions("adjacentAgreement", options, "step");
  checkMarks({ gold, predicted });
  return OF_MOMENTS.adjacentAgreement(momentsOf(gold, predicted, stepOf(gold, options)));
}

/**
 * The predictions' mean minus gold's, in pooled sample standard deviations: above 0 is lenient.
 *
 * @example
 * standardizedMeanDifference([1, 2, 3], [2, 3, 4]); // 1
 */
export function standardizedMeanDifference(gold: Marks, predicted: Marks): number {
  return measure("standardizedMeanDifference", gold, predicted);
}

/**
 * The mean of kappas or correlations, taken on Fisher's z scale. Each is clipped at ±0.999.
 *
 * @example
 * fisherMean([1 / 3, 2 / 3]); // 0.519
 */
export function fisherMean(kappas: ArrayLike<number>): number {
  commonLength({ kappas });
  checkNumbers("kappas", kappas, [-1 - 1e-9, 1 + 1e-9]);
  const clipped = Array.from(kappas, (kappa) => Math.max(-MAX_KAPPA, Math.min(MAX_KAPPA, kappa)));
  return Math.tanh(mean(clipped.map(Math.atanh)));
}

export function checkMarks(columns: Record<string, ArrayLike<unknown>>): void {
  commonLength(columns);
  for (const [name, column] of Object.entries(columns)) checkNumbers(name, column);
}

export function stepOf(gold: Marks, { step = markScale(gold).step }: MarkOptions): number {
  if (Number.isFinite(step) && step > 0) return step;
  throw new MetricsError("bad-option", `step must be a number above 0, not ${step}.`);
}

function measure(
  metric: MarkMetric,
  gold: Marks,
  predicted: Marks,
  { sampleWeights }: WeightOptions = {},
): number {
  checkMarks({ gold, predicted });
  checkWeights(gold, sampleWeights);
  return OF_MOMENTS[metric](momentsOf(gold, predicted, 1, undefined, sampleWeights));
}
