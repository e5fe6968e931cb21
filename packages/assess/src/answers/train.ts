import { existsSync } from "node:fs";
import { type Progress, pick } from "@chalkmark/internal";
import { announceCost } from "../engine/cost.ts";
import { AssessError } from "../engine/errors.ts";
import type { Context, FittedMember, Probabilities } from "../engine/member.ts";
import { fitMember, openMembers } from "../engine/members.ts";
import { bundledModelPath, findBundledModel, readModel } from "../engine/model-file.ts";
import { subset } from "../engine/training.ts";
import { foldsFor, type Split, singleSplit, testing } from "./folds.ts";
import { gradedSets } from "./graded-answers.ts";
import { openGrader } from "./grader.ts";
import { type AnswerInput, contentKey, Questions } from "./input.ts";
import { ANSWER_KINDS } from "./kinds.ts";
import { fitTranslation, readLabels } from "./labels.ts";
import { BUNDLED, type GraderModel, openModel, type Panel } from "./model.ts";
import { choosePanel, evenPanel } from "./panel.ts";
import { type AnswerPreset, answerPreset, type Scenario, serving } from "./presets.ts";
import { type Course, runTrial, scoreChoice } from "./trial.ts";
import type { GradedAnswer, HeldOutGrades, TrainedGrader, TrainGraderOptions } from "./types.ts";

const FEWEST_ROWS = 4;
/** Past this many rows of the user's own, the bundled grader has little to add. */
const MOST_ROWS_TO_BLEND = 2_000;

/**
 * Trains a grader, and cross-validates it on new answers to seen questions and on unseen questions.
 *
 * @example
 * const grader = await trainGrader([{ question, references: [reference], answer, label: 2 }, …]);
 * grader.heldOut; // [{ name: "seen", accuracy: 0.8, … }, { name: "unseen", … }]
 * await grader.save("biology.chalkmark");
 */
export async function trainGrader(
  rows: readonly GradedAnswer[],
  options: TrainGraderOptions = {},
): Promise<TrainedGrader> {
  const { model, heldOut } = await trainModel(
    rows,
    answerPreset(options.preset ?? "fast", options),
    options,
  );
  return { ...(await openGrader(model, { ...options, seed: model.seed })), heldOut };
}

/** `trainGrader` for a preset given as data. */
export async function trainModel(
  rows: readonly GradedAnswer[],
  { members, plain = false }: AnswerPreset,
  options: TrainGraderOptions,
): Promise<{ model: GraderModel; heldOut: HeldOutGrades[] }> {
  const { preset = "fast", seed = 0, crossValidate = true } = options;
  const context: Context = { ...options, seed };
  const questions = new Questions();
  const inputs = questions.inputsOf(rows, true);
  if (inputs.length < FEWEST_ROWS) {
    throw new AssessError(
      "too-few-rows",
      `Training needs at least ${FEWEST_ROWS} graded answers, and got ${inputs.length}. A few dozen are better.`,
    );
  }
  const { classes, ...scheme } = readLabels(
    rows.map((row) => row.label),
    inputs,
    options.way,
  );
  const training = {
    inputs,
    groups: inputs.map(contentKey),
    targets: [{ name: "grade", labels: scheme.labels, classes }],
  };
  const blend = !plain && crossValidate && (options.blend ?? inputs.length <= MOST_ROWS_TO_BLEND);
  const bundled = blend ? await consultBundled(preset, inputs, context) : undefined;
  const course: Course = {
    training,
    scheme,
    members,
    plain,
    fixed: new Map(),
    bundled: bundled?.fiveWay,
  };

  const once = crossValidate && members.some((member) => member.costly);
  const split = once ? singleSplit(training, seed) : undefined;
  const share = (split?.train.length ?? inputs.length) / inputs.length;
  await announceCost(ANSWER_KINDS, members, training, share, context);
  const fitted = split ? await fitCostly(split, course, context) : [];
  const { panels, heldOut } = crossValidate
    ? await choosePanels(split, course, context)
    : {
        panels: { seen: untestedPanel("seen", course), unseen: untestedPanel("unseen", course) },
        heldOut: [],
      };
  const used = new Set([...panels.seen.members, ...panels.unseen.members]);
  const unfitted = members.filter(({ name }) => used.has(name) && !course.fixed.has(name));
  for (const [done, spec] of unfitted.entries()) {
    context.onProgress?.({ stage: "Fitting on all rows", done, total: unfitted.length });
    fitted.push(await fitMember(ANSWER_KINDS, spec, training, context));
  }
  context.onProgress?.({
    stage: "Fitting on all rows",
    done: unfitted.length,
    total: unfitted.length,
  });

  const model: GraderModel = {
    family: "answers",
    preset,
    seed,
    ...scheme,
    plain,
    panels,
    members: fitted.filter(({ name }) => used.has(name)),
    questions: questions.all,
    graded: gradedSets(inputs, classes).sets,
  };
  if (bundled && used.has(BUNDLED)) {
    model.bundled = {
      model: bundled.model,
      translation: fitTranslation(scheme, bundled.fiveWay, classes),
    };
  }
  return { model, heldOut };
}

async function consultBundled(
  preset: string,
  inputs: readonly AnswerInput[],
  context: Context,
): Promise<{ model: GraderModel; fiveWay: Probabilities }> {
  const path = findBundledModel(
    "answers",
    existsSync(bundledModelPath("answers", preset)) ? preset : "fast",
  );
  return readModel(path, "answers", async (model: GraderModel) => {
    const opened = await openModel(model, context);
    try {
      const opinions = await opened.predict(inputs, context);
      return { model, fiveWay: opinions.map((opinion) => opinion.probabilities) };
    } finally {
      await opened.close();
    }
  });
}

/** Fits each costly member once, and notes in the course what it says of the rows held out. */
async function fitCostly(
  { train, test }: Split,
  { training, members, fixed }: Course,
  outer: Context,
): Promise<FittedMember[]> {
  const fitted: FittedMember[] = [];
  for (const spec of members.filter((member) => member.costly)) {
    const onProgress = (progress: Progress): void =>
      outer.onProgress?.({ ...progress, stage: `${spec.name}: ${progress.stage}` });
    const context = { ...outer, onProgress };
    const member = await fitMember(ANSWER_KINDS, spec, subset(training, train), context);
    const opened = await openMembers(ANSWER_KINDS, [member], context);
    try {
      const [[probabilities]] = await opened.predict(pick(training.inputs, test), context);
      fixed.set(spec.name, new Map(test.map((row, at) => [row, probabilities[at]])));
    } finally {
      await opened.close();
    }
    fitted.push(member);
  }
  return fitted;
}

async function choosePanels(
  split: Split | undefined,
  course: Course,
  context: Context,
): Promise<{ panels: Record<Scenario, Panel>; heldOut: HeldOutGrades[] }> {
  const { training, members, plain } = course;
  const heldOut: HeldOutGrades[] = [];
  const choose = async (scenario: Scenario): Promise<Panel | undefined> => {
    const all = split
      ? [testing(scenario, split, training)]
      : foldsFor(scenario, training, context.seed);
    const folds = all.filter(({ test }) => test.length > 0);
    if (folds.length === 0 || serving(members, scenario).length === 0) return undefined;
    const onProgress = (progress: Progress): void =>
      context.onProgress?.({ ...progress, stage: `${progress.stage} (${scenario} questions)` });
    const choice = choosePanel(
      await runTrial(scenario, folds, course, { ...context, onProgress }),
      plain,
      context.seed,
    );
    heldOut.push(scoreChoice(scenario, folds, choice, course));
    return choice.panel;
  };
  const seen = await choose("seen");
  const unseen = (await choose("unseen")) ?? untestedPanel("unseen", course);
  return { panels: { seen: seen ?? unseen, unseen }, heldOut };
}

/** With no evidence to choose by, the bundled grader is the safer where it is on offer. */
function untestedPanel(scenario: Scenario, { members, scheme, bundled }: Course): Panel {
  const names = bundled ? [BUNDLED] : serving(members, scenario).map(({ name }) => name);
  return evenPanel(names, scheme.labels.length);
}
