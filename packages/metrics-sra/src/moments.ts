import type { Tally } from "./tally.ts";

/** A figure that sums up predicted marks. */
export type MarkMetric =
  | "rmse"
  | "mae"
  | "pearson"
  | "spearman"
  | "quadraticKappa"
  | "adjacentAgreement"
  | "standardizedMeanDifference";

/** The cells of a tally of marks: sums over rows, of each side, its square, and of the errors. */
const N = 0;
const GOLD = 1;
const PREDICTED = 2;
const GOLD_SQUARED = 3;
const PREDICTED_SQUARED = 4;
const PRODUCT = 5;
const SQUARED_ERROR = 6;
const ABSOLUTE_ERROR = 7;
const ADJACENT = 8;

/** Lets thirds that were typed as 0.33 and 0.67 be one step apart. */
const STEP_SLACK: number = 1.04;

/** Sums the given rows, or all. Marks are taken from the first gold mark, to keep squares small. */
export function momentsOf(
  gold: ArrayLike<number>,
  predicted: ArrayLike<number>,
  step: number,
  rows?: Int32Array,
  weights?: ArrayLike<number>,
): Tally {
  const tally = new Float64Array(ADJACENT + 1);
  const origin = gold[0];
  const reach = Number.isInteger(step) ? step + 1e-9 : step * STEP_SLACK;
  const { length } = rows ?? gold;
  for (let index = 0; index < length; index++) {
    const row = rows ? rows[index] : index;
    const one = gold[row] - origin;
    const other = predicted[row] - origin;
    const error = Math.abs(predicted[row] - gold[row]);
    const weight = weights ? weights[row] : 1;
    tally[N] += weight;
    tally[GOLD] += weight * one;
    tally[PREDICTED] += weight * other;
    tally[GOLD_SQUARED] += weight * one * one;
    tally[PREDICTED_SQUARED] += weight * other * other;
    tally[PRODUCT] += weight * one * other;
    tally[SQUARED_ERROR] += weight * error * error;
    tally[ABSOLUTE_ERROR] += weight * error;
    if (error <= reach) tally[ADJACENT] += weight;
  }
  return tally;
}

/** Each metric as a function of a tally. Spearman's needs a tally of ranks. */
export const OF_MOMENTS: Readonly<Record<MarkMetric, (tally: Tally) => number>> = {
  rmse: (tally: Tally): number => Math.sqrt(Math.max(0, tally[SQUARED_ERROR]) / tally[N]),
  mae: (tally: Tally): number => tally[ABSOLUTE_ERROR] / tally[N],
  pearson: correlation,
  spearman: correlation,
  quadraticKappa(tally: Tally): number {
    const byChance = bothSpreads(tally) + (tally[PREDICTED] - tally[GOLD]) ** 2 / tally[N];
    return 1 - tally[SQUARED_ERROR] / byChance;
  },
  adjacentAgreement: (tally: Tally): number => tally[ADJACENT] / tally[N],
  standardizedMeanDifference(tally: Tally): number {
    const deviation = Math.sqrt(bothSpreads(tally) / (2 * (tally[N] - 1)));
    return deviation > 0 ? (tally[PREDICTED] - tally[GOLD]) / tally[N] / deviation : Number.NaN;
  },
};

/** The sum of squares about one side's mean: exactly 0 for a constant, whatever the rounding. */
function spread(tally: Tally, total: number, squared: number): number {
  const squares = tally[squared] - tally[total] ** 2 / tally[N];
  return squares > 1e-10 * tally[squared] ? squares : 0;
}

function bothSpreads(tally: Tally): number {
  return spread(tally, GOLD, GOLD_SQUARED) + spread(tally, PREDICTED, PREDICTED_SQUARED);
}

function correlation(tally: Tally): number {
  const scale = spread(tally, GOLD, GOLD_SQUARED) * spread(tally, PREDICTED, PREDICTED_SQUARED);
  if (scale === 0) return Number.NaN;
  const together = tally[PRODUCT] - (tally[GOLD] * tally[PREDICTED]) / tally[N];
  return Math.max(-1, Math.min(1, together / Math.sqrt(scale)));
}

/** Gives the ranks of the values among the given rows, or all. Ties share their mean rank. */
export function ranker(values: ArrayLike<number>): (rows?: Int32Array) => Float64Array {
  const sorted = new Float64Array(values).sort();
  // Tied values share a place: that of the first of them in order.
  const places = new Int32Array(values.length).map((_, row) => placeIn(sorted, values[row]));
  const [counts, ranks] = [new Int32Array(values.length), sorted];
  return (rows?: Int32Array) => {
    counts.fill(0);
    for (const row of rows ?? places.keys()) counts[places[row]]++;
    for (let place = 1; place < counts.length; place++) counts[place] += counts[place - 1];
    for (let row = 0; row < places.length; row++) {
      const below = places[row] > 0 ? counts[places[row] - 1] : 0;
      ranks[row] = (below + 1 + counts[places[row]]) / 2;
    }
    return ranks;
  };
}

/** How many of the sorted values lie below this one. */
export function placeIn(sorted: Float64Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
