import { pick, range } from "@chalkmark/internal";
import { announceCost } from "../engine/cost.ts";
import type { Context, FittedMember, Training } from "../engine/member.ts";
import { fitMember } from "../engine/members.ts";
import { crossFitHeads } from "./cross-fit.ts";
import { applyHead, type Evidence, fitHead, type Head } from "./head.ts";
import { dialoguesOf, type TutorInput, toInputs } from "./input.ts";
import { KINDS } from "./members/kinds.ts";
import { openAssessor, openIdentifier, type StoredTutorModel } from "./model.ts";
import type { Preset } from "./presets/preset.ts";
import { resolvePreset } from "./presets/resolve.ts";
import { dimensionRows, identityRows, type TutorRows } from "./rows.ts";
import { FOLDS, foldTrials, holdOutTrials, meanOverFolds } from "./trials.ts";
import type {
  AssessedResponse,
  Assessor,
  AttributedResponse,
  HeldOut,
  Identifier,
  TrainAssessorOptions,
  Trained,
  TrainTutorOptions,
} from "./types.ts";

const PSEUDOLABEL_ABOVE = 0.85;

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
  const rows = dimensionRows(responses, options.dimensions);
  const { model, heldOut } = await trainModel(
    rows,
    await resolvePreset(rows.family, options),
    options,
  );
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
  const rows = identityRows(responses);
  const { model, heldOut } = await trainModel(
    rows,
    await resolvePreset(rows.family, options),
    options,
  );
  return { ...(await openIdentifier(model, options)), heldOut };
}

export async function trainModel(
  rows: TutorRows,
  { members, recipe }: Preset,
  { preset = "fast", seed = 0, unlabelled: extra = [], ...options }: TrainTutorOptions,
): Promise<{ model: StoredTutorModel; heldOut: HeldOut[] }> {
  const context: Context = { ...options, seed };
  await announceCost(KINDS, members, rows.training, 1 - 1 / FOLDS, context);
  const run = members.some(({ costly }) => costly) ? holdOutTrials : foldTrials;
  const unread = { inputs: toInputs(extra), dialogues: dialoguesOf(extra) };
  const { trials, unlabelled, kept } = await run(rows, members, unread, context);
  const heldOut = trials.map(
    (trial, at) => crossFitHeads(trial, recipe, { ...context, unlabelled: unlabelled[at] }).heldOut,
  );
  const averaged = unlabelled.map(meanOverFolds);
  const heads = trials.map((trial, at) =>
    fitHead(trial, recipe, trial.evidence, { ...context, unlabelled: averaged[at] }),
  );
  const training = withPseudolabels(rows.training, heads, averaged);
  const fitted: FittedMember[] = [];
  for (const spec of members) {
    context.onProgress?.({ stage: "Training", done: fitted.length, total: members.length });
    const ready = kept.find(({ name }) => name === spec.name);
    fitted.push(ready ?? (await fitMember(KINDS, spec, training, context)));
  }
  context.onProgress?.({ stage: "Training", done: fitted.length, total: members.length });
  return { model: { family: rows.family, preset, seed, members: fitted, heads }, heldOut };
}

/** Adds the unlabelled responses that a head is sure of, with the labels that it gave them. */
function withPseudolabels(
  training: Training<TutorInput>,
  heads: readonly Head[],
  unlabelled: readonly Evidence[],
): Training<TutorInput> {
  const { inputs } = unlabelled[0];
  const guesses = heads.map((head, at) => {
    const { classes, probabilities } = applyHead(head, unlabelled[at]);
    return classes.map((label, row) =>
      probabilities[row][label] > PSEUDOLABEL_ABOVE ? label : -1,
    );
  });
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
