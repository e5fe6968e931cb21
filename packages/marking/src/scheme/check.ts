import { MarkingError } from "../errors.ts";
import type { Scheme } from "./types.ts";

export const MOST_POINTS: number = 100;
/** Adding up a scheme takes twice as long for each point that others need. */
export const MOST_NEEDED: number = 10;

function isListOf<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return Array.isArray(items) && items.every(test);
}

function areBelow(indices: readonly number[], end: number): boolean {
  return isListOf(indices, (index) => Number.isInteger(index) && index >= 0 && index < end);
}

/** Refuses a scheme, given as data, that could not be followed. */
export function checkScheme(scheme: Scheme, place: string): Scheme {
  const {
    answers = [],
    points = [],
    any = 1,
    partial = [],
    reject = [],
    ignore = [],
    groups = [],
    counts = [],
    levels = [],
    unread = [],
    outOf = 1,
  } = scheme;
  const areTexts = (texts: unknown): boolean =>
    Array.isArray(texts) && texts.every((text) => typeof text === "string" && text.trim() !== "");
  const isPositive = (value: number): boolean => Number.isFinite(value) && value > 0;
  const need = (holds: boolean, what: string): void => {
    if (!holds) throw new MarkingError("bad-scheme", `${place}: in its scheme, ${what}.`);
  };
  need(
    [answers, reject, ignore, unread].every(areTexts),
    "answers, reject, ignore and unread must be lists of texts",
  );
  need(
    Array.isArray(points) && points.length <= MOST_POINTS,
    `points must be a list of ${MOST_POINTS} at most`,
  );
  for (const [at, point] of points.entries()) {
    need(
      areTexts(point?.accept) && point.accept.length > 0 && areTexts(point.reject ?? []),
      `point ${at + 1} needs a list of texts to accept`,
    );
    const { marks = 1, also = [], needs = [] } = point;
    need(isPositive(Math.abs(marks)), `point ${at + 1} must add or deduct some marks`);
    need(isListOf(also, areTexts), `also of point ${at + 1} must be lists of texts`);
    need(areBelow(needs, at), `point ${at + 1} can need only points before it`);
  }
  need(
    new Set(points.flatMap(({ needs = [] }) => needs)).size <= MOST_NEEDED,
    `${MOST_NEEDED} points at most can be needed by others`,
  );
  need(
    isListOf(groups, (one) => areBelow(one?.points, points.length) && isPositive(one.most ?? 1)),
    "each of groups needs the indices of its points, and a cap above 0 if any",
  );
  const grouped = groups.flatMap((group) => group.points);
  need(new Set(grouped).size === grouped.length, "no point can be in two groups");
  need(
    isListOf(counts, (mark) => Number.isFinite(mark) && mark >= 0),
    "counts must be a list of marks",
  );
  need(
    isListOf(
      levels,
      (one) => one?.from >= 0 && one.to >= one.from && typeof one.descriptor === "string",
    ),
    "each of levels needs a descriptor, and marks that run upwards",
  );
  need(
    Number.isInteger(any) && any >= 1 && any <= Math.max(1, points.length),
    "any must be from 1 to the number of points",
  );
  need(
    Array.isArray(partial) &&
      partial.every((one) => areTexts([one?.answer]) && one.share >= 0 && one.share <= 1),
    "each of partial needs an answer, and a share from 0 to 1",
  );
  need(isPositive(outOf), "outOf must be above 0");
  return scheme;
}
