import type { Fold } from "@chalkmark/cv-splits";
import { option, pick } from "@chalkmark/internal";
import { announceCost } from "../engine/cost.ts";
import { AssessError, checkOptions } from "../engine/errors.ts";
import { countKnown, fingerprintsOf } from "../engine/fingerprints.ts";
import { fitAll, fitCostly } from "../engine/fit.ts";
import { type FrozenDecoderSettings, withJudge } from "../engine/judge-member.ts";
import type { Context } from "../engine/member.ts";
import { presetName, withKinds, withMembers } from "../engine/members.ts";
import { ANSWER_KINDS } from "../node/answer-kinds.ts";
import { savableGrader } from "../node/load-grader.ts";
import { consultBundled } from "./blend.ts";
import { type FoldSettings, foldsFor, singleSplit, testing } from "./folds.ts";
import { gradedSets } from "./graded-answers.ts";
import { hasReference } from "./input.ts";
import { ANSWER_READOUT } from "./judge-readout.ts";
import { readLabels } from "./labels.ts";
import { isMultilingual } from "./language.ts";
import { BUNDLED, type GraderModel } from "./model.ts";
import { answerPreset } from "./presets.ts";
import { contentKey, Questions, rowKeys } from "./questions.ts";
import { fitMeaning, readVerdicts } from "./rules.ts";
import { chooseEnsembles, type GraderTraining } from "./scenarios.ts";
import type { Translation } from "./translation.ts";
import type {
  AnswerPreset,
  GradedAnswer,
  HeldOutGrades,
  Scenario,
  TrainedGrader,
  TrainGraderOptions,
} from "./types.ts";

const JUDGE_SETTINGS: FrozenDecoderSettings = {
  readout: ANSWER_READOUT,
  c: 0.001,
  classWeights: "none",
};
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
  checkOptions(
    "trainGrader",
    options,
    `preset seed way blend crossValidate folds folder judge kinds
    backbone epochs maxTokens device threads onNotice onProgress signal`,
  );
  const { model, heldOut } = await trainModel(rows, options);
  return { ...(await savableGrader(model, options)), heldOut };
}

export async function trainModel(
  rows: readonly GradedAnswer[],
  options: TrainGraderOptions,
): Promise<{ model: GraderModel; heldOut: HeldOutGrades[] }> {
  const { seed = 0, crossValidate = true } = options;
  const preset = presetName(options.preset);
  const { members: own, plain = false } = presetOf(options);
  const members = withJudge(own, options, JUDGE_SETTINGS);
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
  const blend =
    !plain &&
    crossValidate &&
    inputs.some(hasReference) &&
    (options.blend ?? inputs.length <= MOST_ROWS_TO_BLEND);
  const bundled = blend ? await consultBundled(preset, inputs, scheme, context) : undefined;
  const keys = inputs.map(rowKeys);
  const leaked = countKnown(bundled?.model.trained, keys);
  if (leaked > 0) {
    context.onNotice?.(
      `The bundled grader was trained on ${leaked} of these answers, so it is left out of the scores.`,
    );
  }
  const verdicts = await readVerdicts(inputs, plain);
  let course: GraderTraining = {
    ...{ training, scheme, plain, verdicts, leaked: leaked > 0 },
    kinds: withKinds(ANSWER_KINDS, {
      ...options.kinds,
      ...(bundled && { [BUNDLED]: bundled.member }),
    }),
    members: bundled ? [...members, { name: BUNDLED, kind: BUNDLED, settings: preset }] : members,
  };
  const settings = foldSettings(rows, options);
  const once =
    crossValidate && options.folds === undefined && members.some((member) => member.costly);
  const split = once ? singleSplit(training, settings) : undefined;
  if (split) course = { ...course, ...(await fitCostly(course, split.train, context)) };
  else await announceCost(course, crossValidate ? 2 * (options.folds ?? 1) - 1 : 1, context);
  const foldsOf = (scenario: Scenario): Fold[] => {
    if (split) return [testing(scenario, split, training)];
    return crossValidate ? foldsFor(scenario, training, settings) : [];
  };
  const { panels, heldOut } = await chooseEnsembles(course, foldsOf, context);
  const used = course.members.filter(({ name }) =>
    [...panels.seen.members, ...panels.unseen.members].includes(name),
  );
  const fitted = await fitAll({ ...course, members: used }, context);
  const translation = fitted.find(({ kind }) => kind === BUNDLED)?.state as Translation | undefined;
  const graded = gradedSets(inputs, classes);
  const ids = rows.map(({ id }, row) => String(id ?? row + 1));
  const model: GraderModel = {
    ...{ family: "answers", preset, seed, plain, panels, ...scheme },
    members: fitted.filter(({ kind }) => kind !== BUNDLED),
    bundled: bundled && translation && { model: bundled.model, translation },
    questions: questions.all,
    graded: graded.sets.map((set, at) => ({ ...set, ids: pick(ids, graded.rows[at]) })),
    meaning: fitMeaning(scheme, verdicts, classes),
    multilingual: isMultilingual(inputs),
    trained: fingerprintsOf(keys.flat()),
  };
  return { model, heldOut };
}

function foldSettings(
  rows: readonly GradedAnswer[],
  { seed = 0, folds }: TrainGraderOptions,
): FoldSettings {
  if (folds !== undefined && !(Number.isInteger(folds) && folds >= 2)) {
    throw new AssessError(
      "bad-option",
      `${option("folds")} must be a whole number from 2 up, not ${folds}.`,
    );
  }
  if (rows.every(({ group }) => group === undefined)) return { seed, folds };
  return {
    seed,
    folds,
    units: rows.map(({ group }, row) => (group === undefined ? `\0${row}` : String(group))),
  };
}

function presetOf({ preset = "fast", ...scaling }: TrainGraderOptions): AnswerPreset {
  if (typeof preset === "string") return answerPreset(preset, scaling);
  const base = preset.base === undefined ? [] : answerPreset(preset.base, scaling).members;
  return { members: withMembers(base, preset) };
}
