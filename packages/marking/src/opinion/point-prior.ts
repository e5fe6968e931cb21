import { sum } from "@chalkmark/internal";
import { logit, sigmoid } from "../learning/gaussian-process.ts";
import { type Prior, withJudge } from "../learning/prior.ts";
import { SETTINGS } from "../learning/settings.ts";
import { coin, type Distribution, markChances, merge } from "../scheme/arithmetic.ts";
import type { Asked, Check, Opinion } from "./types.ts";

/**
 * These multiply a statement's log-odds. The grader learnt from whole answers, and gives an unrelated
 * passage a chance near 0.25, which would add up over many points.
 */
const SLOPES = { words: 3, withJudge: 1 } as const;
/** No reading of a statement is surer than this. */
const SUREST: number = 0.97;

/** The chance that a statement is made, by the words and the judge together. `offset` is in log-odds. */
export function chanceOf({ probability, judgeLead }: Check, offset: number = 0): number {
  const slope = judgeLead === undefined ? SLOPES.words : SLOPES.withJudge;
  const odds = slope * withJudge(logit(probability), judgeLead, SETTINGS) + offset;
  return Math.min(SUREST, Math.max(0.01, sigmoid(odds)));
}

/**
 * The prior log-odds of each point. An average answer is taken to earn half of the marks, so where
 * a scheme lists more points than one answer needs, each is less likely.
 */
export function offsetOf({ scheme: { points = [], counts }, outOf }: Asked): number {
  const listed = sum(points.map(({ marks = 1 }) => Math.max(0, marks)));
  return logit(Math.min(1, (counts ? counts.length - 1 : outOf) / listed) / 2);
}

/** The marks that an answer's wrong items cancel. */
export function marksLost({ scheme }: Asked, { cancelling = [] }: Partial<Opinion>): number {
  const worth = (scheme.points ?? []).map(({ marks = 1 }) => Math.abs(marks));
  return cancelling.length === 0 ? 0 : cancelling.length * Math.min(...worth);
}

/** The prior over marks that the chances of an answer's points imply. */
export function priorFromPoints(asked: Asked, opinion: Partial<Opinion>): Prior {
  const { scheme, outOf } = asked;
  const { points = [], whole = 0, unlisted = 0, prior } = opinion;
  let marks: Distribution = markChances(scheme, outOf, points, marksLost(asked, opinion));
  const steps = unlisted > 0 ? Math.min(Math.ceil(outOf), 12) : 0;
  for (let step = 0; step < steps; step++) {
    const gain = coin(Math.max(1, Math.round(outOf / steps)), unlisted);
    marks = merge(marks, gain, (mark, more) => Math.min(outOf, mark + more));
  }
  if (whole > 0) marks = merge(marks, coin(outOf, whole), Math.max);
  return {
    chances: [...marks].map(([mark, chance]) => [Number(mark.toFixed(4)) / outOf, chance]),
    judgeLead: prior?.judgeLead,
  };
}
