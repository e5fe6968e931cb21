import { type BootstrapOptions, bootstrap, type Interval } from "./bootstrap.ts";
import { encodeLabels } from "./encode-labels.ts";
import type { Label } from "./schemes.ts";
import { type Metric, metricOf, type ScoreOptions, tallyOf } from "./tally.ts";

/** A metric, and how it is scored. */
export interface MetricOptions extends ScoreOptions {
  /** Default "macroF1". */
  metric?: Metric;
}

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
  const { labels, codes } = encodeLabels({ gold, predicted }, options);
  const measure = metricOf(labels, options);
  return (rows: Int32Array) => measure(tallyOf(codes[0], codes[1], labels.length, rows));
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
