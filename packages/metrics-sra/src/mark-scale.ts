import { checkNumbers, commonLength } from "./checks.ts";

/** The marks that a marker could give, as far as their marks show it. */
export interface MarkScale {
  /** The distance between neighbouring marks; on an uneven scale, the median distance. */
  step: number;
  /** The mark on the scale that lies nearest to a value. Halfway goes up. */
  nearest(value: number): number;
}

/**
 * The scale that some marks lie on. Whole marks, and marks that fill most of an even scale, give
 * that scale with any gaps filled. Other marks are their own scale.
 *
 * @example
 * const { step, nearest } = markScale([0, 0.5, 2]); // step 0.5; nearest(1.4) is 1.5
 */
export function markScale(given: ArrayLike<number>): MarkScale {
  commonLength({ marks: given });
  checkNumbers("marks", given);
  const marks = Float64Array.from(new Set(Array.from(given))).sort();
  const [lowest, highest] = [marks[0], marks[marks.length - 1]];
  const gaps = marks.slice(1).map((mark, at) => mark - marks[at]);
  const isWhole = marks.every(Number.isInteger);
  // Two whole marks, such as 0 and 3, are too few to show a step other than 1.
  const unit = gaps.length < (isWhole ? 2 : 1) ? 1 : gaps.reduce(commonDivisor);
  if (isWhole || (highest - lowest) / unit < 2 * marks.length) {
    const nearest = (value: number): number => {
      const steps = Math.round((Math.min(Math.max(value, lowest), highest) - lowest) / unit);
      const onGrid = lowest + steps * unit;
      const known = nearestOf(marks, onGrid);
      return Math.abs(known - onGrid) < unit / 2 ? known : tidy(onGrid);
    };
    return { step: tidy(unit), nearest };
  }
  const step = tidy(gaps.sort()[gaps.length >> 1]);
  return { step, nearest: (value: number): number => nearestOf(marks, value) };
}

/** Euclid's algorithm, in which a remainder that is only rounding error counts as none. */
function commonDivisor(one: number, other: number): number {
  const noise = 1e-9 * Math.max(one, other);
  let [larger, smaller] = [one, other];
  while (smaller > noise) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

function nearestOf(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle;
  }
  return value - sorted[low] < sorted[high] - value ? sorted[low] : sorted[high];
}

/** 0.30000000000000004 as 0.3. */
function tidy(value: number): number {
  return Number(value.toPrecision(10));
}
