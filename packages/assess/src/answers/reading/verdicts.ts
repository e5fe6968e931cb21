import type { Answer } from "../types.ts";
import { type PlainCase, plainCase } from "./plain-cases.ts";
import { type Case, hasLookalike, type ValueCase, valueCase } from "./values.ts";

export interface Verdict {
  /** The probabilities of SRA's five labels. */
  fiveWay: number[];
  /** The verdict's share of the result; the members have the rest. */
  weight: number;
  /** Whether it keeps its weight however many graded answers the question has. */
  firm?: boolean;
}

/**
 * Where real answers have 20 or more of a case, its weight is the one that suits them best, as
 * `scripts/bundle-answers.ts --rules` prints it. The corpora have few one-line facts, so the rest are set.
 */
export const VERDICTS: Readonly<Record<PlainCase | ValueCase, Verdict>> = {
  blank: { fiveWay: [0, 0, 0, 0, 1], weight: 1, firm: true },
  same: { fiveWay: [1, 0, 0, 0, 0], weight: 0.97, firm: true },
  "no-attempt": { fiveWay: [0, 0, 0, 0.03, 0.97], weight: 0.95, firm: true },
  "same-value": { fiveWay: [1, 0, 0, 0, 0], weight: 0.95, firm: true },
  "other-value": { fiveWay: [0, 0.1, 0.8, 0.1, 0], weight: 0.9 },
  "part-of-value": { fiveWay: [0, 0.8, 0.2, 0, 0], weight: 0.85 },
  "other-term": { fiveWay: [0.03, 0.02, 0.6, 0.33, 0.02], weight: 0.7 },
  key: { fiveWay: [0.85, 0.11, 0.04, 0, 0], weight: 0.95 },
  "doubtful-key": { fiveWay: [0.3, 0.45, 0.25, 0, 0], weight: 0.95 },
  "wrong-value": { fiveWay: [0, 0.1, 0.8, 0.1, 0], weight: 0.75 },
  denied: { fiveWay: [0, 0.07, 0.9, 0.03, 0], weight: 0.8 },
  negated: { fiveWay: [0, 0.2, 0.75, 0.05, 0], weight: 0.65 },
  swapped: { fiveWay: [0, 0.1, 0.9, 0, 0], weight: 0.7 },
  "part-of-key": { fiveWay: [0, 0.7, 0.3, 0, 0], weight: 0.65 },
  echo: { fiveWay: [0.04, 0.16, 0.1, 0.65, 0.05], weight: 0.25 },
  "off-topic": { fiveWay: [0.04, 0.16, 0.1, 0.65, 0.05], weight: 0.5 },
  "other-key": { fiveWay: [0.03, 0.02, 0.6, 0.33, 0.02], weight: 0.7 },
};

/** What the form of each answer settles, if anything. It is code, and serves every model. */
export async function verdictsFor(inputs: readonly Answer[]): Promise<(Verdict | undefined)[]> {
  const verdicts: (Verdict | undefined)[] = [];
  for (const input of inputs) {
    const found = await caseOf(input);
    verdicts.push(found && VERDICTS[found.rule]);
  }
  return verdicts;
}

/** Values come first: words alone would take "Hf" for "HF", and "12 kg" for "12 m". */
export async function caseOf(input: Answer): Promise<Case | undefined> {
  const plain = plainCase(input);
  if (plain === "blank" || plain === "no-attempt") return { rule: plain };
  const value = await valueCase(input);
  if (value) return value.rule === "same-value" && plain === "same" ? { rule: plain } : value;
  if ((!plain || plain === "key") && (await hasLookalike(input))) return { rule: "other-term" };
  return plain && { rule: plain };
}
