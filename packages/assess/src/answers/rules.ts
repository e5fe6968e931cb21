import { argmax, sum } from "@chalkmark/internal";
import type { Probabilities } from "../engine/member.ts";
import type { GradedAnswers } from "./graded-answers.ts";
import { hasReference } from "./input.ts";
import { marksOf, type Scheme } from "./labels.ts";
import { caseOf, type RuleVerdict, VERDICTS } from "./reading/verdicts.ts";
import { type Translation, translate, translationOf } from "./translation.ts";
import type { AnswerInput } from "./types.ts";

/** With this many graded answers to a question, a verdict that is not firm has half its weight. */
const HALVING_ANSWERS = 40;
/** Members that were trained on this many of the user's answers weigh opposites for themselves. */
const ROWS_TO_LEARN_CONFLICTS = 1_000;
/** The members' weight, in votes, beside earlier grades of the same answer. Under one, so that a single grade prevails. */
const PRIOR_VOTES = 0.7;
/** How many rows the order of the labels is worth, against what the rows show a verdict to mean. */
const ORDER_WEIGHT = 1.5;
/** How far a label that is made to win is put ahead. */
const MARGIN = 0.01;

export interface Ruling {
  probabilities: number[];
  /** Whether it holds in any language: a rule went by the answer's form, or it was graded before. */
  settled: boolean;
}

/** What each answer's form settles. With `plain`, or with no reference, only that it is empty. */
export async function readVerdicts(
  inputs: readonly AnswerInput[],
  plain: boolean,
): Promise<(RuleVerdict | undefined)[]> {
  const verdicts: (RuleVerdict | undefined)[] = [];
  for (const input of inputs) {
    const found = plain || !hasReference(input) ? undefined : await caseOf(input);
    verdicts.push(input.answer.trim() === "" ? VERDICTS.blank : found && VERDICTS[found.rule]);
  }
  return verdicts;
}

/** Learns what the verdicts mean in the user's own labels, from the rows on which they fall. */
export function fitMeaning(
  scheme: Scheme,
  verdicts: readonly (RuleVerdict | undefined)[],
  classes: readonly number[],
): Translation | undefined {
  if (scheme.way) return undefined;
  const counts = translationOf(scheme).map((row) => row.map((each) => ORDER_WEIGHT * each));
  for (const [row, verdict] of verdicts.entries()) {
    if (verdict) counts[argmax(verdict.fiveWay)][classes[row]]++;
  }
  return counts.map((row) => row.map((count) => count / sum(row)));
}

/** Corrects the members' probabilities where the form of an answer, or an earlier grade, settles it. */
export function applyRules(
  model: Scheme & { plain: boolean },
  graded: GradedAnswers,
  inputs: readonly AnswerInput[],
  verdicts: readonly (RuleVerdict | undefined)[],
  predictions: Probabilities,
): Ruling[] {
  const meaning = model.meaning ?? translationOf(model);
  const marked = !model.plain && marksOf(model) !== undefined;
  return inputs.map((input, row) => {
    const verdict = verdicts[row];
    let probabilities = predictions[row];
    if (verdict && !(verdict === VERDICTS.contradicted && graded.size >= ROWS_TO_LEARN_CONFLICTS)) {
      const { fiveWay, weight, firm } = verdict;
      const known = graded.setOf(input)?.classes.length ?? 0;
      const share = firm ? weight : weight / (1 + (known / HALVING_ANSWERS) ** 2);
      const [ruled] = translate([fiveWay], meaning);
      probabilities = probabilities.map((each, label) => share * ruled[label] + (1 - share) * each);
    }
    if (marked) probabilities = capped(probabilities, graded.ceiling(input));
    const earlier = model.plain || verdict === VERDICTS.blank ? [] : graded.precedents(input);
    if (earlier.length === 0) return { probabilities, settled: verdict?.weight === 1 };
    const votes = probabilities.map((each) => PRIOR_VOTES * each);
    for (const label of earlier) votes[label]++;
    return {
      probabilities: votes.map((each) => each / (PRIOR_VOTES + earlier.length)),
      settled: true,
    };
  });
}

/**
 * Makes "contradictory" the label of an answer that has a contradiction, and is more likely wrong
 * than right. Its probability of being correct stays, since lowering it ranked real answers worse.
 */
export function yieldToContradiction(fiveWay: number[]): number[] {
  const [correct, , contradictory] = fiveWay;
  if (correct >= 0.5 || argmax(fiveWay) > 0) return fiveWay;
  const raised = Math.min(correct + MARGIN, 1 - correct);
  const scale = (1 - correct - raised) / (1 - correct - contradictory);
  return fiveWay.map((each, label) => (label === 0 ? each : label === 2 ? raised : scale * each));
}

/** Marks above a question's own maximum count as that maximum. */
function capped(probabilities: number[], best: number): number[] {
  const top = sum(probabilities.slice(0, best + 1));
  return probabilities.map((each, label) => (label > best ? each : top * Number(label === best)));
}
