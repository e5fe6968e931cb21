import { alignTerms, analyseText, looksAlike } from "@chalkmark/text-features";
import type { Point, Scheme } from "./scheme/types.ts";
import { pointName } from "./ticks.ts";

/**
 * The same ticks under an edited scheme, or undefined if a ticked point is gone. A point is the same
 * if it keeps one of its wordings, or if it alone was reworded, keeping some word, and stands where it did.
 *
 * @example
 * moveTicks([0], await readScheme("a (1); b (1)"), await readScheme("b (1); a (2)")); // [1]
 */
export function moveTicks(
  ticks: readonly number[],
  { points: before = [] }: Scheme,
  { points: after = [] }: Scheme,
): number[] | undefined {
  const places = before.map(() => -1);
  const tests = [
    (old: Point, now: Point): boolean =>
      old.label === now.label && pointName(old) === pointName(now),
    (old: Point, now: Point): boolean =>
      old.part === now.part && old.accept.some((wording) => now.accept.includes(wording)),
  ];
  for (const isSame of tests) {
    for (const [at, old] of before.entries())
      if (places[at] < 0)
        places[at] = after.findIndex((now, to) => !places.includes(to) && isSame(old, now));
  }
  const isReworded =
    before.length === after.length &&
    before.length > 1 &&
    places.filter((to, at) => to !== at).join() === "-1" &&
    sharesWord(before[places.indexOf(-1)], after[places.indexOf(-1)]);
  const moved = isReworded ? [...ticks] : ticks.map((at) => places[at] ?? -1);
  return after.length === 0 || moved.includes(-1) ? undefined : moved.sort((a, b) => a - b);
}

/** A short word, such as a unit, is no sign of the same point. */
function sharesWord(...points: [Point, Point]): boolean {
  const [one, other] = points.map(({ accept }) => analyseText(accept.join(". ")));
  return alignTerms(one, other, analyseText("")).some(
    (link) => link.term.word.length > 3 && (link.strength === 1 || looksAlike(link)),
  );
}
