import { breathe, deriveSeed, type JobOptions, mean, range } from "@chalkmark/internal";
import { cosine, type Feeds, oneCycle, oneCycleMomentum, type Trainer } from "@chalkmark/onnx-grad";
import { batchByLength } from "@chalkmark/tokenize-augment";
import type { RunProgress } from "./checkpoint.ts";
import { bestEpoch, isOutOfPatience } from "./early-stopping.ts";
import type { Settings } from "./settings.ts";
import type { EpochRecord } from "./state.ts";
import { storeWeights } from "./stored-weights.ts";

/** What goes through the model at once, and how many labelled texts it holds. */
export interface Piece {
  feeds: Feeds;
  texts: number;
}

/** What the loop works with. It knows nothing of texts or models. */
export interface Run extends JobOptions {
  settings: Settings;
  trainer: Trainer;
  /** The number of tokens in each passage to train on. */
  lengths: readonly number[];
  /** A batch of passages, in one piece or several. */
  piecesOf(batch: readonly number[], epoch: number): Promise<Piece[]>;
  measure(): Promise<Omit<EpochRecord, "loss">>;
  /** Called between steps. `urgent` is at the end of an epoch, or of the job. */
  save(progress: RunProgress, urgent: boolean): Promise<void>;
}

/** Trains from wherever `progress` stands, and keeps it up to date. */
export async function runEpochs(run: Run, progress: RunProgress): Promise<void> {
  const { settings, trainer } = run;
  while (!isFinished(progress.history, settings)) {
    await runEpoch(run, progress);
    const measured = await run.measure();
    progress.history.push({ loss: mean(progress.losses), ...measured });
    progress.losses = [];
    if (measured.heldOut && bestEpoch(progress.history) === progress.history.length - 1) {
      progress.best = storeWeights(await trainer.weights());
    }
    await run.save(progress, true);
  }
}

async function runEpoch(run: Run, progress: RunProgress): Promise<void> {
  const { settings, trainer, signal } = run;
  const epoch = progress.history.length;
  const steps = stepsOf(run, epoch);
  const total = steps.length * settings.epochs;
  for (const batches of steps.slice(progress.losses.length)) {
    const step = epoch * steps.length + progress.losses.length;
    const pieces: Piece[] = [];
    for (const batch of batches) pieces.push(...(await run.piecesOf(batch, epoch)));
    const { loss } = await trainer.step(
      pieces.map(({ feeds }) => feeds),
      { ...scheduleAt(settings, step, total), batchWeights: pieces.map(({ texts }) => texts) },
    );
    progress.losses.push(loss);
    run.onProgress?.({ stage: `Fine-tuning ${settings.model}`, done: step + 1, total });
    await breathe();
    await run.save(progress, signal?.aborted === true);
    signal?.throwIfAborted();
  }
}

function isFinished(history: readonly EpochRecord[], { epochs, earlyStopping }: Settings): boolean {
  if (history.length >= epochs) return true;
  return earlyStopping !== false && isOutOfPatience(history, earlyStopping.patience);
}

/** An epoch's passages, by step and by batch within the step. They depend on nothing but the seed. */
function stepsOf({ settings, lengths }: Run, epoch: number): number[][][] {
  const { batchSize, accumulate, seed } = settings;
  const batches = batchByLength(lengths, { batchSize, seed: deriveSeed(seed, epoch) });
  return range(Math.ceil(batches.length / accumulate)).map((step) =>
    batches.slice(step * accumulate, (step + 1) * accumulate),
  );
}

function scheduleAt(
  { schedule }: Settings,
  step: number,
  total: number,
): { rateScale: number; beta1?: number } {
  if (schedule === "constant") return { rateScale: 1 };
  if (schedule === "cosine") return { rateScale: cosine(step, total) };
  return { rateScale: oneCycle(step, total), beta1: oneCycleMomentum(step, total) };
}
