import { type BootstrapOptions, bootstrap, type Interval } from "./bootstrap.ts";
import { type MetricOptions, measureOf } from "./measures.ts";
import { momentsOf, ranker } from "./moments.ts";
import type { Label } from "./schemes.ts";

/**
 * A metric as a fast function of row indices, from which to build a statistic for `bootstrap`.
 *
 * @example
 * const f1 = metricOnRows(gold, predicted, { metric: "weightedF1", way: 5 });
 * const meanOfSets = (rows) => mean(names.map((name) => f1(rows.filter((row) => sets[row] === name))));
 * bootstrap(meanOfSets, { groups: questionIds, strata: sets });
 */
export function metricOnRows(
  gold: ArrayLike<Label>,
  predicted: ArrayLike<Label>,
  options: MetricOptions = {},
): (rows: Int32Array) => number {
  const { columns, tally, value } = measureOf({ gold, predicted }, options);
  if (options.metric !== "spearman") return (rows: Int32Array) => value(tally(1, rows));
  const [rankGold, rankPredicted] = columns.map(ranker);
  return (rows: Int32Array) => value(momentsOf(rankGold(rows), rankPredicted(rows), 1, rows));
}

/**
 * A bootstrap interval of one metric.
 *
 * @example
 * const { estimate, low, high } = scoreInterval(gold, predicted, { metric: "macroF1", groups });
 */
export function scoreInterval(
  gold: ArrayLike<Label>,
  predicted: ArrayLike<Label>,
  options: MetricOptions & BootstrapOptions = {},
): Interval {
  return bootstrap(metricOnRows(gold, predicted, options), { ...options, rows: gold.length });
}

/**
 * A paired bootstrap interval of the first system's metric minus the second's.
 *
 * @example
 * const { low, high } = differenceInterval(gold, withContext, without, { groups });
 * const inconclusive = low <= 0 && high >= 0;
 */
export function differenceInterval(
  gold: ArrayLike<Label>,
  first: ArrayLike<Label>,
  second: ArrayLike<Label>,
  options: MetricOptions & BootstrapOptions = {},
): Interval {
  const [ofFirst, ofSecond] = [first, second].map((run) => metricOnRows(gold, run, options));
  return bootstrap((rows) => ofFirst(rows) - ofSecond(rows), { ...options, rows: gold.length });
}
