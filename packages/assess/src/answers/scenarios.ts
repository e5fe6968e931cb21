import type { Fold } from "@chalkmark/cv-splits";
import { pick } from "@chalkmark/internal";
import { within } from "../engine/fit.ts";
import type { Context, TrainingPlan } from "../engine/member.ts";
import { inOrder, runTrials, scoreTrial } from "../engine/trial.ts";
import { chooseEnsemble, meanEnsemble } from "./ensemble.ts";
import { GradedAnswers, gradedSets } from "./graded-answers.ts";
import { hasReference } from "./input.ts";
import { marksOf, type Scheme } from "./labels.ts";
import { chooseClass, expectedMark } from "./marks.ts";
import { BUNDLED, type Ensemble } from "./model.ts";
import { serving } from "./presets.ts";
import type { RuleVerdict } from "./reading/verdicts.ts";
import { applyRules, fitMeaning } from "./rules.ts";
import type { AnswerInput, AnswerMember, HeldOutGrades, Scenario } from "./types.ts";

/** All that one training run works from. */
export interface GraderTraining extends TrainingPlan<AnswerInput, AnswerMember> {
  scheme: Scheme;
  plain: boolean;
  /** Whether the bundled grader was trained on some of the rows, and so cannot be tested on them. */
  leaked: boolean;
  /** What the rules make of each training row. */
  verdicts: readonly (RuleVerdict | undefined)[];
}

/** Chooses who grades each scenario, and scores that choice, on the folds that test it. */
export async function chooseEnsembles(
  plan: GraderTraining,
  foldsOf: (scenario: Scenario) => Fold[],
  context: Context,
): Promise<{ panels: Record<Scenario, Ensemble>; heldOut: HeldOutGrades[] }> {
  const [seen, unseen] = [
    await testScenario("seen", foldsOf("seen"), plan, context),
    await testScenario("unseen", foldsOf("unseen"), plan, context),
  ];
  const forSeen = seen?.ensemble ?? unseen?.ensemble ?? untestedEnsemble("seen", plan);
  // Rows without references teach nothing about other questions.
  const general = plan.training.inputs.some(hasReference)
    ? untestedEnsemble("unseen", plan)
    : forSeen;
  const panels = { seen: forSeen, unseen: unseen?.ensemble ?? general };
  return { panels, heldOut: [seen, unseen].flatMap((tested) => tested?.heldOut ?? []) };
}

async function testScenario(
  name: Scenario,
  all: readonly Fold[],
  plan: GraderTraining,
  context: Context,
): Promise<{ ensemble: Ensemble; heldOut: HeldOutGrades } | undefined> {
  const { training, scheme, plain, verdicts } = plan;
  const members = serving(plan.members, name).filter(
    (member) => member.name !== BUNDLED || !plan.leaked,
  );
  const names = members.map((member) => member.name);
  const folds = all.filter(({ test }) => test.length > 0);
  if (folds.length === 0 || names.every((each) => each === BUNDLED)) return undefined;
  const [trial] = await runTrials(
    { ...plan, members, folds },
    within(`${name} questions`, context),
  );
  const { source, ensemble, probabilities: combined } = chooseEnsemble(trial, names, plain);
  // It is scored as it would grade: with the rules, which know only each fold's training rows.
  const probabilities: number[][] = [];
  for (const { train, test } of folds) {
    const classes = pick(training.targets[0].classes, train);
    const meaning = fitMeaning(scheme, pick(verdicts, train), classes);
    const graded = new GradedAnswers(gradedSets(pick(training.inputs, train), classes).sets);
    const own = combined.slice(probabilities.length, probabilities.length + test.length);
    const rulings = applyRules(
      { ...scheme, meaning, plain },
      graded,
      pick(training.inputs, test),
      pick(verdicts, test),
      own,
    );
    for (const ruling of rulings) probabilities.push(ruling.probabilities);
  }
  const marks = marksOf(scheme);
  const decided = { classes: probabilities.map((row) => chooseClass(row, marks)), probabilities };
  const scored = scoreTrial(trial, decided, inOrder(trial.rows));
  const expected = marks && scored.probabilities.map((row) => expectedMark(row, marks));
  return { ensemble, heldOut: { ...scored, name, source, expected } };
}

/** With no evidence to choose by, the bundled grader is the safer where it is on offer. */
function untestedEnsemble(scenario: Scenario, { members, scheme }: GraderTraining): Ensemble {
  const names = serving(members, scenario).map(({ name }) => name);
  return meanEnsemble(names.includes(BUNDLED) ? [BUNDLED] : names, scheme.labels.length);
}
