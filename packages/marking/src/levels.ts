import { indicesByKey, range } from "@chalkmark/internal";
import type { Prepared } from "./prepare.ts";

/** A larger maximum is cut into this many steps, to which the teacher's own marks are added. */
const MOST_STEPS: number = 12;
const MOST_OF_THE_TEACHERS: number = 24;

export const markOf = (share: number, outOf: number): number => Number((share * outOf).toFixed(4));

/** The marks that a question's scheme allows: whole ones, and the parts that it uses. */
export function schemeLevels({ outOf, opinions }: Prepared): number[] {
  const steps = Math.min(MOST_STEPS, Math.floor(outOf));
  const whole = range(steps).map((step) => Math.round((step * Math.floor(outOf)) / steps));
  const parts = new Set(
    opinions.flatMap(({ prior }) =>
      "chances" in prior ? prior.chances.map(([share]) => share) : [],
    ),
  );
  return [
    ...new Set([
      0,
      ...whole,
      Math.floor(outOf),
      outOf,
      ...[...parts].map((share) => markOf(share, outOf)),
    ]),
  ];
}

/** Those marks and the commonest of the teacher's, from the lowest. */
export function levelsOf(allowed: readonly number[], given: readonly number[]): number[] {
  const used = [...indicesByKey(given)].sort(
    ([a, ones], [b, others]) => others.length - ones.length || a - b,
  );
  const all = [...used.slice(0, MOST_OF_THE_TEACHERS).map(([mark]) => mark), ...allowed];
  return all
    .filter((mark, at) => all.findIndex((other) => Math.abs(other - mark) < 1e-4) === at)
    .sort((a, b) => a - b);
}

/** Good and Turing's estimate of the chance of a new mark: the share that were part marks given only once. */
export function noveltyOf(allowed: readonly number[], given: readonly number[]): number {
  const once = [...indicesByKey(given)].filter(
    ([mark, places]) => places.length === 1 && !allowed.includes(mark),
  );
  return once.length / (given.length + 1);
}

/** The commonest of some marks, and its share of them. Of two as common, the student gets the higher. */
export function commonest(marks: readonly number[]): { mark: number; share: number } {
  const [[mark, places]] = [...indicesByKey(marks)].sort(
    ([a, ones], [b, others]) => others.length - ones.length || b - a,
  );
  return { mark, share: places.length / marks.length };
}
