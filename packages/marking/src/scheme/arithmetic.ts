import type { Scheme } from "./types.ts";

/** The chance of each total. */
export type Distribution = Map<number, number>;

/**
 * Turns the chance of each of a scheme's points into the chance of each mark, as if each point were
 * made or missed on its own. `lost` is taken off the total, as for wrong items in a list.
 */
export function markChances(
  scheme: Scheme,
  outOf: number,
  chances: readonly number[],
  lost: number = 0,
): Distribution {
  const { points = [], groups = [], counts, any, wholeMarks } = scheme;
  // Points that depend on another are independent once it is taken as made, or as missed.
  const pivot = points.flatMap(({ needs = [] }) => needs).find((at) => chances[at] % 1 > 0);
  if (pivot !== undefined)
    return combine(coin(1, chances[pivot]), (made) =>
      markChances(scheme, outOf, chances.with(pivot, made), lost),
    );
  const earned: number[] = [];
  for (const [at, { needs = [] }] of points.entries())
    earned[at] = needs.every((other) => earned[other] === 1) ? chances[at] : 0;
  const worth = points.map(({ marks = 1 }) => marks);
  const totalOf = (some: readonly number[], most: number = Infinity): Distribution =>
    some.reduce(
      (total, at) => merge(total, coin(worth[at], earned[at]), (a, b) => Math.min(most, a + b)),
      coin(0, 1),
    );
  const parts: Distribution[] = [];
  for (const { points: own, most, isAlternative } of groups) {
    const rival = isAlternative ? parts.pop() : undefined;
    parts.push(rival ? merge(rival, totalOf(own, most), Math.max) : totalOf(own, most));
  }
  const loose = [...points.keys()].filter((at) => !groups.some((one) => one.points.includes(at)));
  const gained = parts.reduce(
    (total, part) => merge(total, part, (a, b) => a + b),
    totalOf(loose.filter((at) => worth[at] > 0)),
  );
  const best = worth.filter((marks) => marks > 0).sort((a, b) => b - a);
  const cap = best.slice(0, any).reduce((total, marks) => total + marks, 0);
  return merge(gained, totalOf(loose.filter((at) => worth[at] < 0)), (gain, deduction) => {
    const total = Math.max(0, Math.min(cap, gain - lost));
    const mark = counts?.length ? counts[Math.min(Math.floor(total), counts.length - 1)] : total;
    return Math.max(0, Math.min(outOf, wholeMarks ? Math.floor(mark + 1e-6) : mark) + deduction);
  });
}

/**
 * The mark of an answer that makes just these points, given by their indices.
 *
 * @example
 * markOfTicks({ points: [{ accept: ["heat"], marks: 2 }, { accept: ["light"] }] }, 3, [0]); // 2
 */
export function markOfTicks(
  scheme: Scheme,
  outOf: number,
  ticks: readonly number[],
  lost: number = 0,
): number {
  const chances = (scheme.points ?? []).map((_, at) => Number(ticks.includes(at)));
  const [mark] = markChances(scheme, outOf, chances, lost).keys();
  return Number(mark.toFixed(4));
}

/** The most that a scheme's points can earn. */
export function mostOf(scheme: Scheme): number {
  const earning = (scheme.points ?? []).flatMap(({ marks = 1 }, at) => (marks > 0 ? [at] : []));
  return markOfTicks(scheme, Infinity, earning);
}

/** `value` with that chance, and otherwise 0. */
export function coin(value: number, chance: number): Distribution {
  if (chance === 0 || chance === 1) return new Map([[value * chance, 1]]);
  return new Map([
    [0, 1 - chance],
    [value, chance],
  ]);
}

/** The distribution of a function of two independent values. */
export function merge(
  first: Distribution,
  second: Distribution,
  join: (a: number, b: number) => number,
): Distribution {
  return combine(
    first,
    () => second,
    (a, b) => Math.round(join(a, b) * 1e8) / 1e8,
  );
}

function combine(
  first: Distribution,
  given: (value: number) => Distribution,
  join: (a: number, b: number) => number = (_: number, b: number): number => b,
): Distribution {
  const joint: Distribution = new Map();
  for (const [a, chance] of first) {
    for (const [b, other] of given(a)) {
      const value = join(a, b);
      joint.set(value, (joint.get(value) ?? 0) + chance * other);
    }
  }
  return joint;
}
