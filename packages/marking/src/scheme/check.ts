import { MarkingError } from "../errors.ts";
import type { Scheme } from "./types.ts";

export const MOST_POINTS: number = 100;

/** Refuses a scheme, given as data, that could not be followed. */
export function checkScheme(scheme: Scheme, place: string): Scheme {
  const {
    answers = [],
    points = [],
    any = 1,
    partial = [],
    reject = [],
    ignore = [],
    outOf = 1,
  } = scheme;
  const areTexts = (texts: unknown): boolean =>
    Array.isArray(texts) && texts.every((text) => typeof text === "string" && text.trim() !== "");
  const isPositive = (value: number): boolean => Number.isFinite(value) && value > 0;
  const need = (holds: boolean, what: string): void => {
    if (!holds) throw new MarkingError("bad-scheme", `${place}: in its scheme, ${what}.`);
  };
  need(
    [answers, reject, ignore].every(areTexts),
    "answers, reject and ignore must be lists of texts",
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
    need(isPositive(point.marks ?? 1), `point ${at + 1} must be worth more than 0 marks`);
  }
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
