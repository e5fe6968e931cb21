import type { Answer } from "../types.ts";
import { compare, hasCode } from "./comparison.ts";
import { hasOtherNotation } from "./near-copies.ts";
import { type PlainCase, plainCase } from "./plain-cases.ts";
import { RULE_PRECISION, type RuleName } from "./precision.ts";
import { type Case, copyCase, hasLookalike, type ValueCase, valueCase } from "./values.ts";

export interface RuleVerdict {
  /** The probabilities of SRA's five labels. */
  fiveWay: number[];
  /** The verdict's share of the result; the members have the rest. */
  weight: number;
  /** Whether it keeps its weight however many graded answers the question has. */
  firm?: boolean;
}

/** A verdict whose probability of being right is the rule's precision. `faults` shares out the other labels. */
function measured(rule: RuleName, isCorrect: boolean, faults: number[], firm = true): RuleVerdict {
  const correct = isCorrect ? RULE_PRECISION[rule] : 1 - RULE_PRECISION[rule];
  return { fiveWay: [correct, ...faults.map((share) => share * (1 - correct))], weight: 1, firm };
}

/**
 * The rules that go by form have their precision. The rest only move the members' probabilities:
 * where real answers have 20 or more of a case, by the weight that suits them best, as
 * `scripts/bundle-answers.ts --rules` prints it, and otherwise by a set weight.
 */
export const VERDICTS: Readonly<Record<PlainCase | ValueCase, RuleVerdict>> = {
  blank: { fiveWay: [0, 0, 0, 0, 1], weight: 1, firm: true },
  same: measured("same", true, [0.5, 0.3, 0.15, 0.05]),
  "no-attempt": measured("no-attempt", false, [0.01, 0.01, 0.03, 0.95]),
  "same-value": measured("same-value", true, [0.5, 0.3, 0.15, 0.05]),
  "other-value": measured("other-value", false, [0.11, 0.77, 0.11, 0.01], false),
  "part-of-value": measured("part-of-value", false, [0.78, 0.19, 0.02, 0.01], false),
  "near-miss": measured("near-miss", false, [0.15, 0.8, 0.04, 0.01], false),
  // The members cannot read the language, so they have no say.
  "non-english-negation": { fiveWay: [0.15, 0.05, 0.77, 0.02, 0.01], weight: 1 },
  contradicted: { fiveWay: [0, 0.3, 0.65, 0.05, 0], weight: 0.45 },
  "other-term": { fiveWay: [0, 0.02, 0.93, 0.05, 0], weight: 0.5 },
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

/** The first rule that applies. Values come before words, which would take "12 kg" for "12 m". */
export async function caseOf(input: Answer): Promise<Case | undefined> {
  const comparison = compare(input);
  const copy = await copyCase(comparison);
  if (copy) return copy;
  const plain = plainCase(comparison);
  if (plain === "no-attempt" || (plain === "blank" && !hasCode(comparison.matches[0].reference)))
    return { rule: plain };
  const value = await valueCase(comparison);
  if (value) return value;
  if ((!plain || plain === "key") && (await hasLookalike(comparison)))
    return { rule: "other-term" };
  if (plain === "key" && hasOtherNotation(comparison))
    return { rule: "near-miss", fault: "near-miss" };
  return plain && { rule: plain };
}
