import { checkCombiner } from "@chalkmark/ensemble-optimize";
import { argmax, breathe, type JobOptions } from "@chalkmark/internal";
import { checkOptions } from "../engine/errors.ts";
import { countKnown } from "../engine/fingerprints.ts";
import type { OwnKinds, Predictor, Probabilities } from "../engine/member.ts";
import { openMember, withKinds } from "../engine/members.ts";
import type { StoredModel } from "../engine/model-file.ts";
import { toPrediction } from "../engine/prediction.ts";
import { findBundledModel, readModel, writeModel } from "../node/model-file.ts";
import { applyHead, type Head, type HeadPredictions } from "./head.ts";
import { dialoguesOf, readsRivals, rowKey, type TutorInput, toInputs } from "./input.ts";
import { KINDS } from "./members/kinds.ts";
import { outOfDistributionTest } from "./out-of-distribution.ts";
import { BUNDLED_BACKBONE } from "./presets/judge.ts";
import type {
  Assessment,
  Assessor,
  Identification,
  Identifier,
  IdentifyOptions,
  LoadTutorOptions,
  TutorResponse,
} from "./types.ts";

export interface StoredTutorModel extends StoredModel {
  heads: Head[];
  /** For an identifier, the novelty above which a text is out of distribution. Files store this name. */
  strangeAbove?: number;
}

type OpenOptions = Omit<LoadTutorOptions, "preset"> & OwnKinds<TutorInput>;

/** Responses are read this many at a time, which bounds memory and lets progress show. */
const BATCH = 500;
const UNKNOWN = "unknown";
const LOAD_OPTIONS = "preset kinds judge device threads onNotice onProgress signal";

/**
 * Opens a model that assesses tutors' responses: the one saved at `path`, or else a bundled one.
 * With the local judge, that is the one which has it as a member.
 *
 * @example
 * const assessor = await loadAssessor();
 * const [{ actionability }] = await assessor.assess([{ history, response }]);
 */
export async function loadAssessor(
  path?: string,
  options: LoadTutorOptions & OwnKinds<TutorInput> = {},
): Promise<Assessor> {
  checkOptions("loadAssessor", options, LOAD_OPTIONS);
  const preset = options.judge?.backbone === BUNDLED_BACKBONE ? "judge" : options.preset;
  const file = path ?? findBundledModel("dimensions", preset);
  return readModel(file, "dimensions", async (model: StoredTutorModel) =>
    openAssessor(await whole(model), options),
  );
}

/**
 * Opens a model that tells who wrote each response: the one saved at `path`, or else a bundled one.
 *
 * @example
 * const identifier = await loadIdentifier();
 * const [{ label, confidence }] = await identifier.identify([{ history, response }]);
 */
export async function loadIdentifier(
  path?: string,
  options: LoadTutorOptions & OwnKinds<TutorInput> = {},
): Promise<Identifier> {
  checkOptions("loadIdentifier", options, LOAD_OPTIONS);
  const file = path ?? findBundledModel("identity", options.preset);
  return readModel(file, "identity", async (model: StoredTutorModel) =>
    openIdentifier(await whole(model), options),
  );
}

export async function openAssessor(
  model: StoredTutorModel,
  options: OpenOptions,
): Promise<Assessor> {
  const members = await openMembers(model, options);
  return {
    ...commonPart(model, members),
    dimensions: model.heads.map(({ name, labels }) => ({ name, labels })),
    async assess(responses: readonly TutorResponse[], job: JobOptions = {}): Promise<Assessment[]> {
      checkOptions("assess", job, "onProgress signal");
      const read = readsRivals(model.members) ? responses : responses.map(alone);
      const verdicts = await predictHeads(model, members, toInputs(read), dialoguesOf(read), job);
      return responses.map((_, row) =>
        Object.fromEntries(
          model.heads.map(({ name, labels }, at) => {
            const { classes, probabilities } = verdicts[at];
            const likeliest = toPrediction(labels, probabilities[row], argmax(probabilities[row]));
            return [name, { ...likeliest, tuned: labels[classes[row]] }];
          }),
        ),
      );
    },
  };
}

export async function openIdentifier(
  model: StoredTutorModel,
  options: OpenOptions,
): Promise<Identifier> {
  const members = await openMembers(model, options);
  const [head] = model.heads;
  const isOutOfDistribution = outOfDistributionTest(model.members, model.strangeAbove);
  return {
    ...commonPart(model, members),
    tutors: head.labels,
    async identify(
      responses: readonly TutorResponse[],
      identifyOptions: IdentifyOptions = {},
    ): Promise<Identification[]> {
      checkOptions("identify", identifyOptions, "constrain onProgress signal");
      const { constrain = true, ...job } = identifyOptions;
      const dialogues = constrain ? dialoguesOf(responses) : responses.map((_, row) => row);
      const inputs = toInputs(responses);
      const [verdicts] = await predictHeads(model, members, inputs, dialogues, job);
      return verdicts.constrained.map((constrained, row) => {
        const named = toPrediction(head.labels, verdicts.probabilities[row], verdicts.classes[row]);
        const unknown = isOutOfDistribution({ ...inputs[row] }) && {
          label: UNKNOWN,
          confidence: 0,
        };
        return { ...named, ...unknown, closest: named.label, constrained };
      });
    },
  };
}

/** A bundled `accurate` model leaves out the members and the rest that the bundled `fast` one already holds. */
async function whole(model: StoredTutorModel): Promise<StoredTutorModel> {
  if (model.members.every(({ state }) => state !== undefined)) return model;
  return readModel(findBundledModel(model.family), model.family, async (fast: StoredTutorModel) => {
    const shared = new Map(fast.members.map((member) => [member.name, member]));
    const members = model.members.map((own) => (own.state ? own : (shared.get(own.name) ?? own)));
    return { ...fast, ...model, members };
  });
}

async function openMembers(
  model: StoredTutorModel,
  options: OpenOptions,
): Promise<Predictor<TutorInput>[]> {
  for (const { combiner, thresholds } of model.heads) {
    checkCombiner(combiner);
    if (thresholds) checkCombiner(thresholds);
  }
  const [kinds, context] = [withKinds(KINDS, options.kinds), { ...options, seed: model.seed }];
  const members: Predictor<TutorInput>[] = [];
  for (const fitted of model.members) members.push(await openMember(kinds, fitted, context));
  return members;
}

/** What assessors and identifiers both have. */
function commonPart(
  model: StoredTutorModel,
  members: readonly Predictor<TutorInput>[],
): Omit<Assessor, "dimensions" | "assess"> {
  return {
    preset: model.preset,
    trainedOn: (responses: readonly TutorResponse[]): number =>
      countKnown(
        model.trained,
        toInputs(responses.map(alone)).map((input) => [rowKey(input)]),
      ),
    save: (path: string): Promise<void> => writeModel(path, model),
    async close(): Promise<void> {
      for (const member of members) await member.close?.();
    },
  };
}

async function predictHeads(
  { heads }: StoredTutorModel,
  members: readonly Predictor<TutorInput>[],
  inputs: readonly TutorInput[],
  dialogues: readonly number[],
  { signal, onProgress }: JobOptions,
): Promise<HeadPredictions[]> {
  const probabilities: Probabilities[][] = heads.map(() => members.map(() => []));
  for (let start = 0; start < inputs.length; start += BATCH) {
    if (start > 0) await breathe(signal);
    // Copies, so that the features remembered for each input go when the batch is done.
    const batch = inputs.slice(start, start + BATCH).map((input) => ({ ...input }));
    for (const [at, member] of members.entries()) {
      const byTarget = await member.predict(batch, { signal });
      for (const [target, rows] of byTarget.entries()) probabilities[target][at].push(...rows);
    }
    onProgress?.({ stage: "Reading responses", done: start + batch.length, total: inputs.length });
  }
  return heads.map((head, at) =>
    applyHead(head, { inputs, dialogues, members: probabilities[at] }),
  );
}

function alone(response: TutorResponse): TutorResponse {
  return { ...response, dialogueId: undefined };
}
