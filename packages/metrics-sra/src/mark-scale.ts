import { checkNumbers, commonLength } from "./checks.ts";
import { placeIn } from "./moments.ts";

/** The marks that a marker could give, as far as their marks show it. */
export interface MarkScale {
  /** The distance between neighbouring marks; on an uneven scale, the median among its usual marks. */
  step: number;
  /** The mark on the scale that lies nearest to a value. Halfway goes up. */
  nearest(value: number): number;
}

/** A mark given less often than this, such as one 0.3 among quarters, does not set the step. */
const USUAL_SHARE: number = 0.02;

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
  const sorted = new Float64Array(given).sort();
  const marks = sorted.filter((mark, at) => mark !== sorted[at - 1]);
  const [lowest, highest] = [marks[0], marks[marks.length - 1]];
  const gaps = gapsOf(marks);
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
  const copies = Math.floor(USUAL_SHARE * sorted.length);
  const usual = sorted.filter(
    (mark, at) => mark !== sorted[at - 1] && mark === sorted[at + copies],
  );
  const steps = (usual.length > 2 ? gapsOf(usual) : gaps).sort();
  const step = tidy(steps[steps.length >> 1]);
  return { step, nearest: (value: number): number => nearestOf(marks, value) };
}

function gapsOf(sorted: Float64Array): Float64Array {
  return sorted.slice(1).map((mark, at) => mark - sorted[at]);
}

/** Euclid's algorithm, in which a remainder that is only rounding error counts as none. */
function commonDivisor(one: number, other: number): number {
  const noise = 1e-9 * Math.max(one, other);
  let [larger, smaller] = [one, other];
  while (smaller > noise) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

function nearestOf(sorted: Float64Array, value: number): number {
  const place = placeIn(sorted, value);
  const [below, above] = [sorted[place - 1] ?? -Infinity, sorted[place] ?? Infinity];
  return value - below < above - value ? below : above;
}

/** 0.30000000000000004 as 0.3. */
function tidy(value: number): number {
  return Number(value.toPrecision(10));
}
