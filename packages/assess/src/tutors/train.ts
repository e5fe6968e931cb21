import { pick, range } from "@chalkmark/internal";
import { announceCost } from "../engine/cost.ts";
import { checkOptions } from "../engine/errors.ts";
import { fingerprintsOf } from "../engine/fingerprints.ts";
import { fitAll, fitCostly } from "../engine/fit.ts";
import { withJudge } from "../engine/judge-member.ts";
import type { Context, Training, TrainingPlan } from "../engine/member.ts";
import { presetName, withKinds, withMembers } from "../engine/members.ts";
import { FOLDS, type HeldOut } from "../engine/trial.ts";
import type { HeadPredictions, Recipe } from "./head.ts";
import { readsRivals, rowKey, type TutorInput } from "./input.ts";
import { KINDS } from "./members/kinds.ts";
import { openAssessor, openIdentifier, type StoredTutorModel } from "./model.ts";
import { fitNoveltyLimit } from "./out-of-distribution.ts";
import { JUDGE_SETTINGS } from "./presets/judge.ts";
import { resolvePreset } from "./presets/resolve.ts";
import { dimensionRows, foldsOf, identityRows, type TutorRows } from "./rows.ts";
import { crossFitHeads, finalHead, runTutorTrials } from "./trials.ts";
import type {
  AssessedResponse,
  Assessor,
  AttributedResponse,
  Identifier,
  TrainAssessorOptions,
  Trained,
  TrainTutorOptions,
} from "./types.ts";

const PSEUDOLABEL_ABOVE = 0.85;
export const TRAIN_OPTIONS =
  `preset kinds judge folds seed folder unlabelled backbone epochs maxTokens
  device threads onNotice onProgress signal` as const;

/**
 * Trains one model for every dimension that the responses have labels on.
 *
 * @example
 * const assessor = await trainAssessor([{ history, response, labels: { actionability: "Yes" } }, …]);
 * await assessor.save("assessor.chalkmark");
 */
export async function trainAssessor(
  responses: readonly AssessedResponse[],
  options: TrainAssessorOptions = {},
): Promise<Trained<Assessor>> {
  checkOptions("trainAssessor", options, `dimensions ${TRAIN_OPTIONS}` as const);
  const rows = dimensionRows(responses, options.dimensions);
  const { model, heldOut } = await trainModel(rows, options);
  return { ...(await openAssessor(model, options)), heldOut };
}

/**
 * Trains a model that tells which of these tutors wrote a response.
 *
 * @example
 * const identifier = await trainIdentifier([{ dialogueId, history, response, tutor: "Expert" }, …]);
 */
export async function trainIdentifier(
  responses: readonly AttributedResponse[],
  options: TrainTutorOptions = {},
): Promise<Trained<Identifier>> {
  checkOptions("trainIdentifier", options, TRAIN_OPTIONS);
  const { model, heldOut } = await trainModel(identityRows(responses), options);
  return { ...(await openIdentifier(model, options)), heldOut };
}

/** The rows as a preset's members are to see them, with those members and the preset's recipe. */
export async function planOf(
  rows: TutorRows,
  { preset, ...options }: TrainTutorOptions,
): Promise<TutorRows & TrainingPlan<TutorInput> & { recipe: Recipe }> {
  const { family, training } = rows;
  const own = typeof preset === "object" ? preset : undefined;
  const base = await resolvePreset(family, {
    ...options,
    preset: own ? own.base : (preset as string | undefined),
  });
  const named = own ? withMembers(own.base ? base.members : [], own) : base.members;
  const members = withJudge(named, options, JUDGE_SETTINGS[family]);
  // An assessor's members see no rivals, unless one of them reads them.
  const inputs =
    family === "identity" || readsRivals(members)
      ? training.inputs
      : training.inputs.map((input) => ({ ...input, others: [] }));
  return {
    ...rows,
    training: { ...training, inputs },
    members,
    kinds: withKinds(KINDS, options.kinds),
    recipe: own?.recipe ?? base.recipe,
  };
}

export async function trainModel(
  given: TutorRows,
  options: TrainTutorOptions,
): Promise<{ model: StoredTutorModel; heldOut: HeldOut[] }> {
  const { seed = 0, unlabelled = [] } = options;
  const context: Context = { ...options, seed };
  let plan = await planOf(given, options);
  const { family, members, recipe } = plan;
  const isIdentity = family === "identity";
  let folds = foldsOf(plan.training, options.folds ?? FOLDS, seed);
  const strangeAbove = isIdentity
    ? fitNoveltyLimit(members, plan.training.inputs, folds)
    : undefined;
  if (options.folds === undefined && members.some(({ costly }) => costly)) {
    folds = folds.slice(0, 1);
    plan = { ...plan, ...(await fitCostly(plan, folds[0].train, context)) };
  } else await announceCost(plan, folds.length, context);
  const trials = await runTutorTrials({ ...plan, folds }, unlabelled, context);
  const heldOut = trials.map(
    (trial) => crossFitHeads(trial, recipe, { ...context, likeliest: !isIdentity }).heldOut,
  );
  const finals = trials.map((trial) => finalHead(trial, recipe, context));
  const guesses = finals.map((final) => final.guesses);
  const training = withPseudolabels(plan.training, trials[0].unlabelled.inputs, guesses);
  const model: StoredTutorModel = {
    family: family,
    preset: presetName(options.preset),
    seed,
    members: await fitAll({ ...plan, training }, context),
    heads: finals.map(({ head }) => head),
    strangeAbove,
    trained: fingerprintsOf(training.inputs.map(rowKey)),
  };
  return { model, heldOut };
}

/** Adds the unlabelled responses that a head is sure of, with the labels that it gave them. */
function withPseudolabels(
  training: Training<TutorInput>,
  inputs: readonly TutorInput[],
  verdicts: readonly HeadPredictions[],
): Training<TutorInput> {
  const guesses = verdicts.map(({ classes, probabilities }) =>
    classes.map((label, row) => (probabilities[row][label] > PSEUDOLABEL_ABOVE ? label : -1)),
  );
  const rows = range(inputs.length).filter((row) => guesses.some((classes) => classes[row] >= 0));
  return {
    inputs: [...training.inputs, ...pick(inputs, rows)],
    groups: [...training.groups, ...rows.map((row) => inputs[row].history)],
    targets: training.targets.map((target, at) => ({
      ...target,
      classes: [...target.classes, ...pick(guesses[at], rows)],
    })),
  };
}
