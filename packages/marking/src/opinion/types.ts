import type { StatementCheck } from "@chalkmark/assess";
import type { Prior } from "../learning/prior.ts";
import type { Scheme } from "../scheme/types.ts";
import type { CheckReason } from "../types.ts";

/** What the scheme and the grader make of an answer, before any teacher's mark. */
export interface Opinion {
  prior: Prior;
  /** The share of the marks that a rule gives it, where its form settles the matter. */
  ruled?: number;
  /** For each of the scheme's points, the chance that it is made. */
  points?: readonly number[];
  /** Beside points: the chance that it earns full marks by saying what a model answer says. */
  whole?: number;
  /** The chance of earning each further mark by saying what the scheme does not list. */
  unlisted?: number;
  /** Items of a list that cancelled right ones. */
  cancelling?: readonly string[];
  /** Why it must not earn marks unseen. */
  reason?: Exclude<CheckReason["code"], "spot-check">;
}

/** A question, with its scheme scaled to its marks. */
export interface Asked {
  text: string;
  scheme: Scheme;
  outOf: number;
  /** Its references as typed, where they are nothing but model answers. A judge reads those. */
  typed?: readonly string[];
}

export type Check = Pick<StatementCheck, "probability" | "partly" | "passage"> &
  Pick<Prior, "judgeLead">;

/**
 * For each answer to one question, how likely it is to say what any of the wordings says. A judge
 * reads `forJudge` in their place, and is not asked if that is empty.
 */
export type CheckAnswers = (
  wordings: readonly string[],
  answers: readonly string[],
  forJudge?: readonly string[],
) => Promise<Check[]>;

/** `precision` is how often people agree with the rule. */
export function ruled(share: number, precision: number): Opinion {
  const others = [0, 1].filter((other) => other !== share);
  const chances = [
    [share, precision] as const,
    ...others.map((other) => [other, (1 - precision) / others.length] as const),
  ];
  return { ruled: share, prior: { chances } };
}
