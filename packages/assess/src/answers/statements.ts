import { withSubstancesOf } from "@chalkmark/answer-values";
import { argmax, type JobOptions } from "@chalkmark/internal";
import { AssessError, checkOptions } from "../engine/errors.ts";
import { checkAnswer } from "./input.ts";
import type { LogOdds } from "./judge-blend.ts";
import { closestPassage } from "./reading/passages.ts";
import type { Answer, Evidence, Grade, Grader } from "./types.ts";

/**
 * A grader discounts the best of many references, which is matched partly by chance. So a few
 * wordings are each tried alone, and allowing another never lowers an answer's probability.
 */
const FEW_WORDINGS = 4;

/** How likely it is that an answer makes a statement. */
export interface StatementCheck extends Evidence {
  probability: number;
  /** The probability that it makes at least part of the statement. */
  partly: number;
  /** The part of the answer that comes closest to the statement. A short answer is kept whole. */
  passage: string;
  /** False for a language that the grader cannot read. The probability is then a guess. */
  readable: boolean;
  /** Where the grader has a judge, and it read the answer: the two opinions behind `probability`. */
  logOdds?: LogOdds;
}

/**
 * Gives the probability that each answer says what any one of its references says. A reference may
 * be a whole model answer or one point of a mark scheme, and the answer may say other things too.
 *
 * @example
 * const [check] = await checkStatements(await loadGrader(), [
 *   { references: ["The current stops flowing"], answer: "The current keeps flowing" },
 * ]);
 * check.probability < 0.5; // true
 */
export async function checkStatements(
  grader: Pick<Grader, "grade">,
  rows: readonly Answer[],
  options: JobOptions = {},
): Promise<StatementCheck[]> {
  checkOptions("checkStatements", options, "onProgress signal");
  const passages = rows.map((whole, index) => {
    const { question, references, answer } = checkAnswer(whole, index);
    const wordings = references.map((text) => withSubstancesOf(text, answer, question));
    const passage = closestPassage({ question, references: wordings, answer });
    const sets = wordings.length <= FEW_WORDINGS ? wordings.map((text) => [text]) : [wordings];
    return sets.map((own): Answer => ({ ...whole, whole, references: own, answer: passage }));
  });
  const grades = await grader.grade(passages.flat(), options);
  let next = 0;
  return passages.map((own) => {
    const checks = own.map(({ answer }) => checkOf(grades[next++], answer));
    return checks[argmax(checks.map(({ probability }) => probability))];
  });
}

function checkOf(grade: Grade, passage: string): StatementCheck {
  const { probabilities, readable, covered, missing, contradicted, logOdds } = grade;
  const { correct, partially_correct_incomplete: part = 0 } = probabilities;
  if (correct === undefined)
    throw new AssessError(
      "bad-labels",
      'Checking statements needs a grader with the label "correct".',
    );
  return {
    probability: correct,
    partly: correct + part,
    passage,
    readable,
    covered,
    missing,
    contradicted,
    ...(logOdds && { logOdds }),
  };
}
