import { argmax, indicesByKey, sum } from "@chalkmark/internal";

/** Up to this many different marks are each a class: whole marks out of 20, or halves out of 12. */
const MOST_MARKS = 25;
/** Finer marks are gathered into this many levels, so that each has rows to learn from. */
const LEVELS = 9;

/**
 * The number that a label spells, or NaN.
 *
 * @example
 * markOf("2,5"); // 2.5
 */
export function markOf(label: string): number {
  return /^-?\d*[.,]?\d+(e-?\d+)?$/.test(label) ? Number(label.replace(",", ".")) : Number.NaN;
}

/** The rows of each class, from the lowest mark up. The lowest and the highest mark stand alone. */
export function levelsOf(marks: readonly number[]): number[][] {
  const rising = marks.map((_, row) => row).sort((a, b) => marks[a] - marks[b]);
  const [lowest, highest] = [marks[rising[0]], marks[rising[rising.length - 1]]];
  const levelOf = (mark: number): number =>
    mark === highest ? LEVELS : Math.ceil(((mark - lowest) / (highest - lowest)) * (LEVELS - 2));
  const fine = new Set(marks).size > MOST_MARKS;
  const keys = rising.map((row) => (fine ? levelOf(marks[row]) : marks[row]));
  return [...indicesByKey(keys).values()].map((places) => places.map((place) => rising[place]));
}

/** The mean of the marks, weighted by their probabilities. */
export function expectedMark(probabilities: readonly number[], marks: readonly number[]): number {
  return sum(probabilities.map((share, label) => share * marks[label]));
}

/**
 * The class to give: the likeliest or, among marks, the median, which errs by the least. Numbers of
 * which the lowest is the best may be codes, and have no median.
 */
export function chooseClass(probabilities: readonly number[], marks?: readonly number[]): number {
  if (!marks || marks[0] < marks[marks.length - 1]) return argmax(probabilities);
  let [label, above] = [0, probabilities[0]];
  while (above < 0.5 && label < marks.length - 1) above += probabilities[++label];
  return label;
}
