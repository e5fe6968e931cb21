import { MarkingError } from "./errors.ts";
import type { Point, Scheme } from "./scheme/types.ts";

/**
 * Ticks as sorted indices. Text counts from 1, and a blank gives none. `place` begins the message
 * of the error that a point outside the scheme gets.
 *
 * @example
 * readTicks("3, 1", scheme); // [0, 2]
 */
export function readTicks(
  value: readonly number[] | string | undefined,
  { points = [] }: Scheme,
  place: string = "This answer",
): number[] | undefined {
  const text = Array.isArray(value) ? undefined : String(value ?? "").trim();
  if (text === "") return undefined;
  // A spreadsheet may take "1,3" for a number, and write it as 1.3.
  const typed = /^(?:none|0|-)$/i.test(text ?? "") ? [] : text?.split(/(?:[\s,;.+&]|and)+/);
  const ticks = typed?.filter(Boolean).map((word) => Number(word) - 1) ?? (value as number[]);
  if (points.length > 0 && ticks.every((at) => Number.isInteger(at) && points[at]))
    return [...new Set(ticks)].sort((a, b) => a - b);
  const remedy =
    points.length === 0
      ? "the scheme has no points. Give a mark instead."
      : text === undefined
        ? `the scheme's points run from 0 to ${points.length - 1}.`
        : `the scheme's points run from 1 to ${points.length}. Write their numbers, or "none".`;
  const quoted = JSON.stringify(String(value).slice(0, 40));
  throw new MarkingError("bad-ticks", `${place}: the ticks are ${quoted}, but ${remedy}`);
}

/**
 * Ticks as the text of a cell.
 *
 * @example
 * writeTicks([0, 2]); // "1, 3"
 */
export function writeTicks(ticks: readonly number[] | undefined): string {
  return ticks ? ticks.map((at) => at + 1).join(", ") || "none" : "";
}

/**
 * A point in a few words, with none of the examiner's notation.
 *
 * @example
 * pointName({ accept: ["heat", "warmth"], also: [["fuel"]] }); // "heat and fuel"
 */
export function pointName({ accept: [first], also = [], inOrder, part }: Point): string {
  if (part) return `the ${part} (${first})`;
  return [first, ...also.map(([wording]) => wording)].join(inOrder ? ", then " : " and ");
}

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

/** Goes by the first letters of longer words, since this file must stay small enough for a browser. */
function sharesWord(...points: [Point, Point]): boolean {
  const [one, other] = points.map(
    ({ accept }): string[] =>
      accept
        .join(" ")
        .toLowerCase()
        .match(/(?<!\p{L})\p{L}{4}/gu) ?? [],
  );
  return one.some((start) => other.includes(start));
}
