import { argmax, pick } from "@chalkmark/internal";
import { score } from "@chalkmark/metrics-sra";
import { crossValidate, joinFolds } from "../engine/cross-validate.ts";
import type { Context, Probabilities, Training } from "../engine/member.ts";
import type { Split } from "./folds.ts";
import { GradedAnswers, gradedSets } from "./graded-answers.ts";
import type { AnswerInput } from "./input.ts";
import { ANSWER_KINDS } from "./kinds.ts";
import { fitTranslation, type Scheme, translate } from "./labels.ts";
import { BUNDLED } from "./model.ts";
import type { Choice, Trial } from "./panel.ts";
import { type AnswerMember, type Scenario, serving } from "./presets.ts";
import { Rules } from "./rules.ts";
import type { HeldOutGrades } from "./types.ts";

/** All that one training run works from. */
export interface Course {
  training: Training<AnswerInput>;
  scheme: Scheme;
  members: readonly AnswerMember[];
  plain: boolean;
  /** What members that are fitted only once said of the rows held out from them, by name and row. */
  fixed: Map<string, Map<number, number[]>>;
  /** The bundled grader's 5-way probabilities for every row, if it takes part. */
  bundled?: Probabilities;
}

/** Gathers every member's held-out probabilities for the folds' test rows, end to end. */
export async function runTrial(
  scenario: Scenario,
  folds: readonly Split[],
  course: Course,
  context: Context,
): Promise<Trial> {
  const { training, scheme, fixed, bundled } = course;
  const { classes } = training.targets[0];
  const specs = serving(course.members, scenario);
  const cheap = specs.filter(({ name }) => !fixed.has(name));
  const rows = folds.flatMap(({ test }) => test);
  const job = { kinds: ANSWER_KINDS, members: cheap, training, folds };
  const results =
    cheap.length > 0 ? joinFolds(folds, await crossValidate(job, context)).probabilities[0] : [];
  const members = new Map(
    specs.map((spec) => [
      spec.name,
      results[cheap.indexOf(spec)] ?? rows.map((row) => fixed.get(spec.name)?.get(row)),
    ]),
  );
  if (bundled) {
    const translated = folds.flatMap(({ train, test }) =>
      translate(
        pick(bundled, test),
        fitTranslation(scheme, pick(bundled, train), pick(classes, train)),
      ),
    );
    members.set(BUNDLED, translated);
  }
  return { classes: pick(classes, rows), groups: pick(training.groups, rows), members };
}

/** Scores a choice as it would grade: with the rules, which know only each fold's training rows. */
export function scoreChoice(
  name: Scenario,
  folds: readonly Split[],
  choice: Choice,
  { training: { inputs, targets }, scheme, plain }: Course,
): HeldOutGrades {
  const { labels, classes } = targets[0];
  let next = 0;
  const probabilities = folds.flatMap(({ train, test }) => {
    const { sets } = gradedSets(pick(inputs, train), pick(classes, train));
    const rules = new Rules(scheme, new GradedAnswers(sets), plain);
    return test.map((row) => rules.apply(inputs[row], choice.probabilities[next++]));
  });
  const rows = folds.flatMap(({ test }) => test);
  const gold = pick(labels, pick(classes, rows));
  const predicted = pick(labels, probabilities.map(argmax));
  const { accuracy, macroF1, weightedF1 } = score(gold, predicted, {
    labels,
    macroOver: "observed",
  });
  const { source } = choice;
  return {
    name,
    source,
    labels: [...labels],
    rows,
    gold,
    predicted,
    probabilities,
    accuracy,
    macroF1,
    weightedF1,
  };
}
