import type { Fault } from "@chalkmark/answer-values";
import { checkAnswer, hasReference } from "./input.ts";
import { RULE_PRECISION, type RuleName } from "./reading/precision.ts";
import { caseOf, VERDICTS } from "./reading/verdicts.ts";
import type { Answer } from "./types.ts";

/** What a rule makes of an answer's form. */
export interface RuleResult {
  rule: RuleName;
  correct: boolean;
  /** The rule's precision. Below 0.95, people often differ, and the answer is not settled. */
  confidence: number;
  /** What is wrong with a value. */
  fault?: Fault;
}

/**
 * Marks an answer by its form alone, with no model: it is blank, a copy of a reference, or the same
 * or another value. Undefined where only its meaning could decide.
 *
 * @example
 * await settleByRule({ references: ["2 min"], answer: "120 s" });
 * // { rule: "same-value", correct: true, confidence: 0.997 }
 */
export async function settleByRule(answer: Answer): Promise<RuleResult | undefined> {
  const input = checkAnswer(answer, 0);
  const found = input.answer.trim() === "" ? { rule: "blank" } : await caseOf(input);
  if (!found || !Object.hasOwn(RULE_PRECISION, found.rule)) return undefined;
  const rule = found.rule as RuleName;
  if (!hasReference(input) && rule !== "blank" && rule !== "no-attempt") return undefined;
  return {
    ...found,
    rule,
    correct: VERDICTS[rule].fiveWay[0] > 0.5,
    confidence: RULE_PRECISION[rule],
  };
}
