import { mean } from "@chalkmark/internal";
import type { Interval } from "./bootstrap.ts";
import { normalCritical } from "./distributions.ts";
import { checkOptions } from "./errors.ts";
import { METRIC_OPTIONS, type MetricOptions, measureOf } from "./measures.ts";
import { momentsOf, ranker } from "./moments.ts";
import { BOOTSTRAP_OPTIONS, type BootstrapOptions, type Resampled, resample } from "./resample.ts";
import type { Label } from "./schemes.ts";
import { wilsonAround } from "./shares.ts";

/** The ends of an interval, from its centre and standard error. */
type Around = (centre: number, error: number) => number[];

const SHARES: readonly string[] = ["accuracy", "macroF1", "weightedF1", "adjacentAgreement"];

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
  checkOptions("metricOnRows", options, METRIC_OPTIONS);
  return statisticOf(gold, predicted, options);
}

function statisticOf(
  gold: ArrayLike<Label>,
  predicted: ArrayLike<Label>,
  options: MetricOptions,
): (rows: Int32Array) => number {
  const { columns, tally, value } = measureOf({ gold, predicted }, options);
  if (options.metric !== "spearman") return (rows: Int32Array) => value(tally(1, rows));
  const [rankGold, rankPredicted] = columns.map(ranker);
  return (rows: Int32Array) => value(momentsOf(rankGold(rows), rankPredicted(rows), 1, rows));
}

/**
 * An interval of one metric, from its bootstrap standard error and bias. It holds its estimate,
 * stays within the metric's range, and leans away from that range's ends as Wilson's does.
 *
 * @example
 * const { estimate, low, high } = scoreInterval(gold, predicted, { metric: "macroF1", groups });
 */
export function scoreInterval(
  gold: ArrayLike<Label>,
  predicted: ArrayLike<Label>,
  options: MetricOptions & BootstrapOptions = {},
): Interval {
  checkOptions("scoreInterval", options, `${METRIC_OPTIONS} ${BOOTSTRAP_OPTIONS}`);
  const { metric = "macroF1", level = 0.95 } = options;
  const statistic = statisticOf(gold, predicted, options);
  const drawn = resample(statistic, { ...options, rows: gold.length });
  if (metric === "standardizedMeanDifference") return spanning(drawn, evenly(drawn));
  if (metric === "rmse" || metric === "mae") {
    // Errors vary more where they are larger, and their square roots do not.
    return spanning(drawn, (centre, error) => {
      const root = Math.sqrt(Math.max(0, centre));
      const margin =
        drawn.estimate > 0 ? (drawn.reach * error) / (2 * Math.sqrt(drawn.estimate)) : 0;
      return [Math.max(0, root - margin) ** 2, (root + margin) ** 2];
    });
  }
  // Kappas and correlations are treated as shares of the way from -1 to 1.
  const floor = SHARES.includes(metric) ? 0 : -1;
  return spanning(drawn, (centre, error) => {
    const share = Math.min(1, Math.max(0, (centre - floor) / (1 - floor)));
    const size = (share * (1 - share)) / (error / (1 - floor)) ** 2;
    // Where all resamples agree, as when every row is right, they say nothing of the error.
    const { low, high } =
      error > 1e-12 && size > 0
        ? wilsonAround(share, floor === 0 ? Math.min(size, gold.length) : size, drawn.reach)
        : wilsonAround(share, drawn.units, normalCritical(level));
    return [low, high].map((end) => floor + end * (1 - floor));
  });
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
  checkOptions("differenceInterval", options, `${METRIC_OPTIONS} ${BOOTSTRAP_OPTIONS}`);
  const [ofFirst, ofSecond] = [first, second].map((run) => statisticOf(gold, run, options));
  const drawn = resample((rows) => ofFirst(rows) - ofSecond(rows), {
    ...options,
    rows: gold.length,
  });
  return spanning(drawn, evenly(drawn));
}

function evenly({ reach }: Resampled): Around {
  return (centre: number, error: number) => [centre - reach * error, centre + reach * error];
}

/** Spans the intervals around the estimate and around the estimate less its bias. */
function spanning({ estimate, values }: Resampled, around: Around): Interval {
  const centre = mean(values);
  if (Number.isNaN(estimate + centre)) return { estimate, low: Number.NaN, high: Number.NaN };
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
  const ends = [estimate, ...around(estimate, error), ...around(2 * estimate - centre, error)];
  return { estimate, low: Math.min(...ends), high: Math.max(...ends) };
}
