import type { Answer, Grade } from "@chalkmark/assess";
import type { Prior } from "../learning/prior.ts";
import type { Scheme } from "../scheme/types.ts";

/** What the scheme and the grader make of an answer, before any teacher's mark. */
export interface Opinion {
  prior: Prior;
  /** The share of the marks that a rule gives it, where its form settles the matter. */
  ruled?: number;
  /** For each of the scheme's points, the chance that it is made. */
  points?: readonly number[];
  /** Items of a list that cancelled right ones. */
  cancelling?: readonly string[];
  /** Phrases of a model answer that it has, and that it lacks or denies. */
  covered?: readonly string[];
  missing?: readonly string[];
}

/** A question, with its scheme scaled to its marks. */
export interface Asked {
  text: string;
  scheme: Scheme;
  outOf: number;
}

export type GradeAnswers = (answers: readonly Answer[]) => Promise<Grade[]>;

/** How often a teacher is taken to agree with a rule. */
const RULE_CHANCE: number = 0.98;

export function ruled(share: number, chance: number = RULE_CHANCE): Opinion {
  const others = [0, 1].filter((other) => other !== share);
  const chances = [
    [share, chance] as const,
    ...others.map((other) => [other, (1 - chance) / others.length] as const),
  ];
  return { ruled: share, prior: { chances } };
}
