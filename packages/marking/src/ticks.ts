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
