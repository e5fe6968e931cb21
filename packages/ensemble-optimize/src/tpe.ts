import {
  createRandom,
  type JobOptions,
  mean,
  type Random,
  randomNormal,
  range,
} from "@chalkmark/internal";
import { checkOptions, EnsembleError, requireOption } from "./errors.ts";

export interface SearchOptions extends JobOptions {
  /** The lowest and highest value of each parameter. */
  bounds: readonly (readonly [number, number])[];
  /** How often the objective is called. Default 300. */
  trials?: number;
  /** Points to try first, so that the result is no worse than they are. */
  start?: readonly (readonly number[])[];
  /** Default 0. */
  seed?: number;
}

export interface SearchResult {
  /** The best point; the earliest, among equals. */
  point: number[];
  value: number;
  /** The value of every trial, in order. */
  history: number[];
}

/** A point scaled to the unit cube, and its value. */
interface Trial {
  unit: number[];
  value: number;
}

const RANDOM_TRIALS: number = 10;
const CANDIDATES: number = 24;
const GOOD_SHARE: number = 0.1;
const MOST_GOOD: number = 25;
/** Older trials lie where the search no longer looks, and leaving them out keeps each step cheap. */
const MOST_RECENT: number = 100;
const NARROWEST: number = 0.03;

/**
 * Maximises a function with a multivariate tree-structured Parzen estimator (TPE): each trial is
 * the candidate that is most typical of the best trials so far, and least typical of the others.
 *
 * @example
 * tpeSearch(([x]) => -((x - 3) ** 2), { bounds: [[0, 10]], seed: 1 }).point; // about [3]
 */
export function tpeSearch(
  objective: (point: number[]) => number,
  options: SearchOptions,
): SearchResult {
  checkOptions("tpeSearch", options, "bounds trials start seed onProgress signal");
  const { bounds, trials = 300, start = [], seed = 0 } = options;
  checkSearch(bounds, trials, start);
  const random = createRandom(seed);
  const past: Trial[] = [];
  const leaders: Trial[] = [];
  let best = { point: [] as number[], value: -Infinity };
  for (let done = 0; done < trials; done++) {
    options.signal?.throwIfAborted();
    const unit =
      start[done]?.map((value, at) => (value - bounds[at][0]) / (bounds[at][1] - bounds[at][0])) ??
      (done < RANDOM_TRIALS ? bounds.map(random) : propose(past, leaders, random));
    const point =
      start[done] ?? bounds.map(([low, high], at) => Math.min(high, low + unit[at] * (high - low)));
    const value = objective([...point]);
    if (Number.isNaN(value)) {
      throw new EnsembleError("bad-input", "objective", `The objective is NaN at [${point}].`);
    }
    if (done === 0 || value > best.value) best = { point: [...point], value };
    past.push({ unit, value });
    // The newest of equals leads, so that the search drifts across a plateau.
    leaders.splice(leaders.findLastIndex((leader) => leader.value > value) + 1, 0, past[done]);
    leaders.splice(MOST_GOOD);
    options.onProgress?.({ stage: "Searching", done: done + 1, total: trials });
  }
  return { ...best, history: past.map((trial) => trial.value) };
}

function propose(past: Trial[], leaders: Trial[], random: Random): number[] {
  const good = leaders.slice(0, Math.ceil(GOOD_SHARE * past.length));
  const rest = past.slice(-MOST_RECENT).filter((trial) => !good.includes(trial));
  const widths = bandwidths(good, past.length);
  const [goodCentres, restCentres] = [good, rest].map((trials) => inWidths(trials, widths));
  let best = { unit: good[0].unit, ratio: -Infinity };
  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    // Squaring favours the better trials.
    const centre = good[Math.floor(random() ** 2 * good.length)].unit;
    const unit = centre.map((value, at) =>
      Math.min(1, Math.max(0, value + widths[at] * randomNormal(random))),
    );
    const scaled = unit.map((value, at) => value / widths[at]);
    const ratio = density(scaled, goodCentres) / density(scaled, restCentres);
    if (ratio > best.ratio) best = { unit, ratio };
  }
  return best.unit;
}

/** Scott's rule on the good trials, with a floor that falls as the search goes on. */
function bandwidths(good: Trial[], done: number): number[] {
  const dimensions = good[0].unit.length;
  const floor = Math.max(NARROWEST, 1 / (1 + done / 4));
  return range(dimensions).map((at) => {
    const centre = mean(good.map(({ unit }) => unit[at]));
    const spread = Math.sqrt(mean(good.map(({ unit }) => (unit[at] - centre) ** 2)));
    return Math.max(floor, spread * good.length ** (-1 / (dimensions + 4)));
  });
}

/** [trial, dimension], in units of the bandwidths. */
function inWidths(trials: Trial[], widths: number[]): Float64Array {
  const centres = new Float64Array(trials.length * widths.length);
  trials.forEach(({ unit }, trial) => {
    for (let at = 0; at < unit.length; at++)
      centres[trial * unit.length + at] = unit[at] / widths[at];
  });
  return centres;
}

/** A sum of Gaussian kernels, up to a factor that all candidates share. Never zero. */
function density(point: number[], centres: Float64Array): number {
  let total = 1e-300;
  for (let start = 0; start < centres.length; start += point.length) {
    let squares = 0;
    for (let at = 0; at < point.length; at++) {
      const distance = point[at] - centres[start + at];
      squares += distance * distance;
    }
    total += Math.exp(-squares / 2);
  }
  return total;
}

function checkSearch(
  bounds: SearchOptions["bounds"],
  trials: number,
  start: readonly (readonly number[])[],
): void {
  requireOption("trials", trials, Number.isInteger(trials) && trials > 0, "a whole number above 0");
  requireOption("bounds", "empty", bounds.length > 0, "a range for each parameter");
  for (const [low, high] of bounds) {
    const rising = low < high && Number.isFinite(high - low);
    requireOption("bounds", `[${low}, ${high}]`, rising, "finite and rising");
  }
  for (const point of start) {
    const inside = bounds.every(([low, high], at) => point[at] >= low && point[at] <= high);
    requireOption(
      "start",
      `[${point}]`,
      inside && point.length === bounds.length,
      "within the bounds",
    );
  }
}
