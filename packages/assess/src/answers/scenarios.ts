import type { Fold } from "@chalkmark/cv-splits";
import { argmax, pick } from "@chalkmark/internal";
import { within } from "../engine/fit.ts";
import type { Context, Course } from "../engine/member.ts";
import { inOrder, runTrials, scoreTrial } from "../engine/trial.ts";
import { GradedAnswers, gradedSets } from "./graded-answers.ts";
import type { Scheme } from "./labels.ts";
import { BUNDLED, type Panel } from "./model.ts";
import { choosePanel, evenPanel } from "./panel.ts";
import { serving } from "./presets.ts";
import { Rules } from "./rules.ts";
import type { AnswerInput, AnswerMember, HeldOutGrades, Scenario } from "./types.ts";

/** All that one training run works from. */
export interface GraderCourse extends Course<AnswerInput, AnswerMember> {
  scheme: Scheme;
  plain: boolean;
}

/** Chooses who grades each scenario, and scores that choice, on the folds that test it. */
export async function choosePanels(
  course: GraderCourse,
  foldsOf: (scenario: Scenario) => Fold[],
  context: Context,
): Promise<{ panels: Record<Scenario, Panel>; heldOut: HeldOutGrades[] }> {
  const [seen, unseen] = [
    await testScenario("seen", foldsOf("seen"), course, context),
    await testScenario("unseen", foldsOf("unseen"), course, context),
  ];
  const panels = {
    seen: seen?.panel ?? unseen?.panel ?? untestedPanel("seen", course),
    unseen: unseen?.panel ?? untestedPanel("unseen", course),
  };
  return { panels, heldOut: [seen, unseen].flatMap((tested) => tested?.heldOut ?? []) };
}

async function testScenario(
  name: Scenario,
  all: readonly Fold[],
  course: GraderCourse,
  context: Context,
): Promise<{ panel: Panel; heldOut: HeldOutGrades } | undefined> {
  const { training, scheme, plain } = course;
  const members = serving(course.members, name);
  const names = members.map((member) => member.name);
  const folds = all.filter(({ test }) => test.length > 0);
  if (folds.length === 0 || names.every((each) => each === BUNDLED)) return undefined;
  const [trial] = await runTrials(
    { ...course, members, folds },
    within(`${name} questions`, context),
  );
  const { source, panel, probabilities: combined } = choosePanel(trial, names, plain);
  // It is scored as it would grade: with the rules, which know only each fold's training rows.
  const probabilities: number[][] = [];
  for (const { train, test } of folds) {
    const { sets } = gradedSets(
      pick(training.inputs, train),
      pick(training.targets[0].classes, train),
    );
    const rules = new Rules(scheme, new GradedAnswers(sets), plain);
    const own = combined.slice(probabilities.length, probabilities.length + test.length);
    for (const row of await rules.apply(pick(training.inputs, test), own)) probabilities.push(row);
  }
  const decided = { classes: probabilities.map(argmax), probabilities };
  return { panel, heldOut: { ...scoreTrial(trial, decided, inOrder(trial.rows)), name, source } };
}

/** With no evidence to choose by, the bundled grader is the safer where it is on offer. */
function untestedPanel(scenario: Scenario, { members, scheme }: GraderCourse): Panel {
  const names = serving(members, scenario).map(({ name }) => name);
  return evenPanel(names.includes(BUNDLED) ? [BUNDLED] : names, scheme.labels.length);
}
