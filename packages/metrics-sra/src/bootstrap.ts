import { normalTail } from "./distributions.ts";
import { checkOptions } from "./errors.ts";
import { BOOTSTRAP_OPTIONS, type BootstrapOptions, resample } from "./resample.ts";

/** A figure on all the rows, and the interval around it. */
export interface Interval {
  estimate: number;
  low: number;
  high: number;
}

/**
 * With fewer questions or dialogues than this, an interval says little and may be too narrow, so
 * show none. Resampling their rows instead would take answers to one question for independent.
 *
 * @example
 * const interval = new Set(groups).size >= MIN_GROUPS ? scoreInterval(gold, run, { groups }) : null;
 */
export const MIN_GROUPS = 8;

/**
 * A percentile bootstrap interval of any statistic, widened where there are few rows or groups.
 * `statistic` gets the indices of the rows drawn, with repeats, in a buffer that is reused. `rows`
 * is their number, unless `groups` or `strata` gives it. A resample that gives NaN is left out.
 *
 * @example
 * const shareOfYes = (rows) => rows.filter((row) => labels[row] === "Yes").length / rows.length;
 * const { estimate, low, high } = bootstrap(shareOfYes, { groups: dialogueIds });
 */
export function bootstrap(
  statistic: (rows: Int32Array) => number,
  options: BootstrapOptions & { rows?: number },
): Interval {
  checkOptions("bootstrap", options, `${BOOTSTRAP_OPTIONS} rows`);
  const { estimate, values, reach } = resample(statistic, options);
  const tail = normalTail(reach);
  const [low, lower, median, upper, high] = [tail, 0.25, 0.5, 0.75, 1 - tail].map((share) =>
    quantile(values, share),
  );
  if (estimate >= lower && estimate <= upper) return { estimate, low, high };
  // Resampling shifts this statistic, as it does a mean over rare classes. The sample is likely
  // shifted from the truth in the same way, so reach around both the estimate and its correction.
  const shift = estimate - median;
  return {
    estimate,
    low: low + shift + Math.min(0, shift),
    high: high + shift + Math.max(0, shift),
  };
}

/** Interpolates between order statistics, as NumPy does by default. */
function quantile(sorted: Float64Array, share: number): number {
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  const above = sorted[Math.ceil(position)];
  return below === above && below !== undefined ? below : below + (position % 1) * (above - below);
}
