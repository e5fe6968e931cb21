import { argmax, breathe, type JobOptions } from "@chalkmark/internal";
import { checkOptions } from "../engine/errors.ts";
import { countKnown } from "../engine/fingerprints.ts";
import type { OwnKinds, Probabilities } from "../engine/member.ts";
import { type Committee, openMembers, withKinds } from "../engine/members.ts";
import type { StoredModel } from "../engine/model-file.ts";
import { findBundledModel, readModel, writeModel } from "../node/model-file.ts";
import { applyHead, checkHead, type Head, type HeadPredictions } from "./head.ts";
import {
  cleanHistory,
  cleanText,
  dialoguesOf,
  readsRivals,
  rowKey,
  type TutorInput,
  toInputs,
} from "./input.ts";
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
  Prediction,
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
  const committee = await open(model, options);
  return {
    preset: model.preset,
    dimensions: model.heads.map(({ name, labels }) => ({ name, labels })),
    async assess(responses: readonly TutorResponse[], job: JobOptions = {}): Promise<Assessment[]> {
      checkOptions("assess", job, "onProgress signal");
      const read = readsRivals(model.members) ? responses : responses.map(alone);
      const verdicts = await predictHeads(model, committee, toInputs(read), dialoguesOf(read), job);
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
    trainedOn: (responses: readonly TutorResponse[]): number => trainedOn(model, responses),
    save: (path: string): Promise<void> => writeModel(path, model),
    close: committee.close,
  };
}

export async function openIdentifier(
  model: StoredTutorModel,
  options: OpenOptions,
): Promise<Identifier> {
  const committee = await open(model, options);
  const [head] = model.heads;
  const isOutOfDistribution = outOfDistributionTest(model.members, model.strangeAbove);
  return {
    preset: model.preset,
    tutors: head.labels,
    async identify(
      responses: readonly TutorResponse[],
      identifyOptions: IdentifyOptions = {},
    ): Promise<Identification[]> {
      checkOptions("identify", identifyOptions, "constrain onProgress signal");
      const { constrain = true, ...job } = identifyOptions;
      const dialogues = constrain ? dialoguesOf(responses) : responses.map((_, row) => row);
      const inputs = toInputs(responses);
      const [verdicts] = await predictHeads(model, committee, inputs, dialogues, job);
      return verdicts.constrained.map((constrained, row) => {
        const named = toPrediction(head.labels, verdicts.probabilities[row], verdicts.classes[row]);
        const unknown = isOutOfDistribution({ ...inputs[row] }) && {
          label: UNKNOWN,
          confidence: 0,
        };
        return { ...named, ...unknown, closest: named.label, constrained };
      });
    },
    trainedOn: (responses: readonly TutorResponse[]): number => trainedOn(model, responses),
    save: (path: string): Promise<void> => writeModel(path, model),
    close: committee.close,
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

function open(model: StoredTutorModel, options: OpenOptions): Promise<Committee<TutorInput>> {
  for (const head of model.heads) checkHead(head);
  return openMembers(withKinds(KINDS, options.kinds), model.members, {
    ...options,
    seed: model.seed,
  });
}

async function predictHeads(
  { heads, members }: StoredTutorModel,
  committee: Committee<TutorInput>,
  inputs: readonly TutorInput[],
  dialogues: readonly number[],
  { signal, onProgress }: JobOptions,
): Promise<HeadPredictions[]> {
  const probabilities: Probabilities[][] = heads.map(() => members.map(() => []));
  for (let start = 0; start < inputs.length; start += BATCH) {
    if (start > 0) await breathe(signal);
    // Copies, so that the features remembered for each input go when the batch is done.
    const batch = inputs.slice(start, start + BATCH).map((input) => ({ ...input }));
    for (const [target, byMember] of (await committee.predict(batch, { signal })).entries()) {
      for (const [member, rows] of byMember.entries()) probabilities[target][member].push(...rows);
    }
    onProgress?.({ stage: "Reading responses", done: start + batch.length, total: inputs.length });
  }
  return heads.map((head, at) =>
    applyHead(head, { inputs, dialogues, members: probabilities[at] }),
  );
}

function trainedOn({ trained }: StoredTutorModel, responses: readonly TutorResponse[]): number {
  return responses.filter((one, row) => {
    const history = cleanHistory(one?.history, row);
    const key = rowKey({ history, response: cleanText(one.response, "response", row) });
    return countKnown(trained, [[key]]) > 0;
  }).length;
}

function alone(response: TutorResponse): TutorResponse {
  return { ...response, dialogueId: undefined };
}

function toPrediction(labels: readonly string[], chances: number[], chosen: number): Prediction {
  return {
    label: labels[chosen],
    confidence: chances[chosen],
    probabilities: Object.fromEntries(labels.map((label, at) => [label, chances[at]])),
  };
}
