import { chooseDevice, createTrainer, type Trainer } from "@chalkmark/onnx-grad";
import {
  beganOnEvenLevels,
  identifyRun,
  type RunIdentity,
  type RunProgress,
  readCheckpoint,
  writeCheckpoint,
} from "./checkpoint.ts";
import { type Classifier, createClassifier } from "./classifier.ts";
import { checkOptions } from "./errors.ts";
import { feedersOf } from "./feeders.ts";
import { type FrozenLayers, openFrozenLayers } from "./frozen-layers.ts";
import { buildNetwork, type Network } from "./network.ts";
import { objectiveOf } from "./objective.ts";
import { sequencesOf, tokensOf } from "./passages.ts";
import {
  FINE_TUNE_OPTIONS,
  type FineTuneOptions,
  type KeepOptions,
  planTraining,
  type TrainingPlan,
} from "./plan.ts";
import { storeWeights } from "./stored-weights.ts";
import { type Run, runEpochs } from "./training-loop.ts";

const CHECKPOINT_SECONDS = 300;

/**
 * Fine-tunes a pretrained transformer to classify texts, pairs or templated inputs.
 *
 * @example
 * const classifier = await fineTune({ model: "sentence-transformers/all-MiniLM-L6-v2", texts, labels });
 * const [{ label, confidence }] = await classifier.classify(["Check your second step."]);
 */
export async function fineTune(options: FineTuneOptions): Promise<Classifier> {
  checkOptions("fineTune", options, FINE_TUNE_OPTIONS);
  const { device, threads, onProgress, signal } = options;
  // A missing runtime or device should fail before anything is downloaded.
  await chooseDevice({ device });
  const even = options.fourBit === true && (await beganOnEvenLevels(options.checkpoint));
  const plan = await planTraining(even ? { ...options, fourBit: "even" } : options);
  const { reader, design, passages, workload } = plan;
  const identity = identifyRun(plan);

  const network = await buildNetwork(reader, design, { ...workload, onProgress, signal });
  const { trainer, progress } = await startTrainer(network, plan, identity, options);
  let frozen: FrozenLayers | undefined;
  try {
    // A dialogue is never read twice in the same order, so there is nothing to keep of it.
    const fixed = [...passages.train, ...passages.heldOut, ...passages.watched].filter(
      ({ reorder }) => !reorder,
    );
    frozen = await openFrozenLayers(reader, design, sequencesOf(fixed), options);
    const run: Run = {
      ...feedersOf(plan, network, frozen, trainer),
      settings: design.settings,
      trainer,
      lengths: passages.train.map(tokensOf),
      save: checkpointer(options, identity, trainer),
      onProgress,
      signal,
    };
    await runEpochs(run, progress);
    const weights = progress.best ?? storeWeights(await trainer.weights());
    const state = { ...design, heads: [...design.heads], history: progress.history, weights };
    return createClassifier(state, reader, { device, threads });
  } finally {
    await trainer.release();
    await frozen?.release();
  }
}

/** A function of its own, so that a checkpoint's arrays are let go once the trainer has them. */
async function startTrainer(
  network: Network,
  plan: TrainingPlan,
  identity: RunIdentity,
  { checkpoint, device, threads }: FineTuneOptions,
): Promise<{ trainer: Trainer; progress: RunProgress }> {
  const saved = checkpoint === undefined ? undefined : await readCheckpoint(checkpoint, identity);
  const objective = objectiveOf(network, plan);
  const trainer = await createTrainer({ ...objective, state: saved?.trainer, device, threads });
  return { trainer, progress: saved?.progress ?? { history: [], losses: [] } };
}

function checkpointer(
  { checkpoint: path, checkpointSeconds = CHECKPOINT_SECONDS }: KeepOptions,
  run: RunIdentity,
  trainer: Trainer,
): Run["save"] {
  let due = performance.now() + 1000 * checkpointSeconds;
  return async (progress: RunProgress, urgent: boolean): Promise<void> => {
    if (path === undefined || (!urgent && performance.now() < due)) return;
    await trainer.withState((state) => writeCheckpoint(path, { run, progress, trainer: state }));
    due = performance.now() + 1000 * checkpointSeconds;
  };
}
