import { argmax, mean } from "@chalkmark/internal";
import { analyseText, memoByText } from "@chalkmark/text-features";
import { marksLost } from "./opinion/point-prior.ts";
import type { Asked, Opinion } from "./opinion/types.ts";
import { hasNotation } from "./scheme/notation.ts";
import type { Point } from "./scheme/types.ts";
import type { Decision } from "./sheet.ts";
import { markOfSet } from "./suggested-ticks.ts";
import { pointName } from "./ticks.ts";

/** A reading or a mark counts as evidence from this probability on. */
const CONFIDENT: number = 0.8;
const MOST_NAMED: number = 6;
/** A longer model answer is not quoted, since part of one would mislead. */
const LONGEST_QUOTATION: number = 600;

/** An answer to a question, with what was decided of it and what the scheme made of it. */
export interface Marked {
  answer: string;
  decision: Decision;
  opinion: Opinion;
  asked: Asked;
}

/**
 * The points that an answer is known to make and to miss. Evidence is a tick, or a confident reading
 * that agrees with the mark. Without it nothing is known.
 */
export function knownPoints({
  decision,
  opinion,
  asked,
}: Marked): Record<"made" | "missed", number[]> {
  const { mark, confidence, ticks } = decision;
  if (!asked.scheme.points) return { made: [], missed: [] };
  const all = [...asked.scheme.points.keys()];
  const chances = ticks ? all.map((point) => Number(ticks.includes(point))) : decision.chances;
  const made = all.filter((point) => (chances?.[point] ?? 0) >= CONFIDENT);
  const implied = markOfSet(asked, made, ticks ? 0 : marksLost(asked, opinion));
  if (Math.abs(implied - mark) > 1e-3 || (opinion.reason && !ticks))
    return { made: [], missed: [] };
  const missed = all.filter((point) => (chances?.[point] ?? 0) < 0.5);
  return { made, missed: confidence >= CONFIDENT ? missed : [] };
}

/** Tells a student their result, and what is known of why. `withAnswers` lets it give the answer away. */
export function feedbackOn(marked: Marked, withAnswers: boolean): string {
  const { answer, decision, opinion, asked } = marked;
  const { mark, ticks } = decision;
  const { points = [], answers: [model] = [], unread } = asked.scheme;
  const isFull = mark >= asked.outOf;
  const opening = isFull
    ? "Correct."
    : mark > 0
      ? "Partly correct."
      : answer.trim()
        ? "Not correct."
        : "No answer was given.";
  if (unread?.length && !ticks) return opening;
  const { made, missed } = knownPoints(marked);
  const earns = (point: number): boolean => (points[point].marks ?? 1) > 0;
  const names = (some: readonly number[]): string[] => some.map((at) => pointName(points[at]));
  const cancelled = isFull || ticks || made.length === 0 ? [] : (opinion.cancelling ?? []);
  const { isChoice, wanted } = wantedPoints(asked, made);
  const lacking = wanted.filter((point) => missed.includes(point));
  const advice =
    lacking.length > 0
      ? sentence(isChoice ? "You could have given" : "You missed", names(lacking))
      : model === undefined && wanted.some((point) => !made.includes(point))
        ? sentence(
            isChoice ? "Answers that earn marks include" : "A full answer gives",
            names(wanted.filter((point) => !isChoice || !made.includes(point))),
          )
        : "";
  return [
    opening,
    sentence(
      "You gave",
      made.filter(earns).map((at) => nameAsGiven(points[at], answer)),
    ),
    sentence("Marks were taken off for", names(made.filter((point) => !earns(point)))),
    cancelled.length > 0 &&
      `Each extra wrong item cancels a right one: ${cancelled.map((item) => `"${item}"`).join(", ")}.`,
    withAnswers && !isFull && advice,
    withAnswers && !isFull && model !== undefined && sentence("A full answer is", [model]),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A point in the wording that an answer comes closest to, or in several where it has none of their words. */
function nameAsGiven(point: Point, answer: string): string {
  if (point.accept.length === 1 || point.part) return pointName(point);
  const { byKey } = analyseText(answer);
  const shares = point.accept.map(
    (wording) => mean(analyseText(wording).content.map(({ key }) => Number(byKey.has(key)))) || 0,
  );
  const best = argmax(shares);
  const wording = shares[best] > 0 ? point.accept[best] : point.accept.slice(0, 3).join(" or ");
  return pointName({ ...point, accept: [wording] });
}

/** The points that would complete an answer, and whether others would do as well. */
function wantedPoints(
  { scheme, outOf }: Asked,
  made: readonly number[],
): { wanted: number[]; isChoice: boolean } {
  const { points = [], groups = [], any, isOpen, levels, counts } = scheme;
  const chains = groups.filter((group, at) => group.isAlternative || groups[at + 1]?.isAlternative);
  const chosen = chains.find((chain) => chain.points.some((at) => made.includes(at))) ?? chains[0];
  const others = chains.flatMap((chain) => (chain === chosen ? [] : chain.points));
  const wanted = [...points.keys()].filter(
    (at) => (points[at].marks ?? 1) > 0 && !others.includes(at),
  );
  const worth = wanted.reduce((total, at) => total + (points[at].marks ?? 1), 0);
  const isChoice = Boolean(any || isOpen || levels || counts || chosen) || worth > outOf + 1e-3;
  return { wanted, isChoice };
}

/** A phrase as a student may read it, if they may. Remembered, since each answer's feedback asks. */
const quotable: (phrase: string) => string[] = memoByText(
  (phrase) => (hasNotation(phrase) ? [] : [phrase.replace(/\s+/g, " ").replace(/[. ]+$/, "")]),
  1000,
);

function sentence(lead: string, phrases: readonly string[]): string {
  if (phrases.length === 0) return "";
  const text = phrases
    .filter((phrase) => phrase.length <= LONGEST_QUOTATION)
    .flatMap(quotable)
    .slice(0, MOST_NAMED)
    .join("; ");
  return text && `${lead}: ${text}${/[?!…]$/.test(text) ? "" : "."}`;
}
