import { logit, sigmoid } from "../learning/gaussian-process.ts";
import { JUDGE_SHARE, type Prior } from "../learning/prior.ts";
import { coin, type Distribution, markChances, merge } from "../scheme/arithmetic.ts";
import type { Asked, Check, Opinion } from "./types.ts";

/** The chance that a statement is made, by the words and the judge together. */
export function chanceOf({ probability, judgeLead = 0 }: Check): number {
  return sigmoid(logit(probability) + JUDGE_SHARE * judgeLead);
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
