import { chooseDevice, deviceMemory } from "@chalkmark/onnx-grad";
import { badOption, FineTuneError } from "./errors.ts";
import type { LayerCache } from "./frozen-layers.ts";
import { type Labels, type Target, toTargets } from "./heads.ts";
import { type HoldOutOptions, type Split, splitRows } from "./hold-out.ts";
import { type Fit, fitToMemory } from "./memory.ts";
import { type Design, workloadOf } from "./network.ts";
import { type Passage, passagesOf, sequencesOf, type Text } from "./passages.ts";
import { hasMarkers, openReader, type Reader, RUN_OPTIONS, type RunOptions } from "./reader.ts";
import { type FineTuneSettings, resolveSettings } from "./settings.ts";

/** What a run keeps along the way. None of it changes what a step learns from. */
export interface KeepOptions {
  /** A file that the run saves itself to, and carries on from if it is there. */
  checkpoint?: string;
  /** The time between checkpoints within an epoch. Each epoch ends with one. Default 300. */
  checkpointSeconds?: number;
  /** Shares the output of `frozenLayers` between runs. Default: a cache of 1 GB for this run. */
  cache?: LayerCache;
  /** Texts to classify after every epoch, into `history`. They take no part in training. */
  watch?: readonly Text[];
  /** The bytes that training may use. A batch that needs more runs in pieces. Default: all there is. */
  memoryLimit?: number;
}

/** Texts, their labels, settings, and where to run. */
export type FineTuneOptions = { texts: readonly Text[] } & Labels &
  HoldOutOptions &
  FineTuneSettings &
  KeepOptions &
  RunOptions;

export const FINE_TUNE_OPTIONS = `texts labels classes heads groups heldOut model revision maxTokens
  dialogue layers pooling head pretrainedClasses normalize dropout layerDropout embeddings
  frozenLayers lora fourBit globalToken epochs batchSize accumulate learningRate headLearningRate
  weightDecay schedule clip classWeights labelSmoothing earlyStopping seed checkpoint
  checkpointSeconds cache watch memoryLimit ${RUN_OPTIONS}` as const;

/** All that is settled before any weight is read. */
export interface TrainingPlan extends Fit {
  reader: Reader;
  design: Design;
  targets: Target[];
  split: Split;
  /** Of all the texts, of the two parts of the split, and of the texts to watch. */
  passages: Record<"all" | keyof Split | "watched", Passage[]>;
}

export async function planTraining(options: FineTuneOptions): Promise<TrainingPlan> {
  const { texts, labels, classes, heads, groups, heldOut, ...withoutData } = options;
  const {
    checkpoint,
    checkpointSeconds = 0,
    cache,
    watch = [],
    memoryLimit,
    ...withoutKeeping
  } = withoutData;
  const { device, threads, hub, onProgress, signal, ...given } = withoutKeeping;
  const asked = resolveSettings(given);
  if (!(checkpointSeconds >= 0)) throw badOption("checkpointSeconds", "must be at least 0");
  if (memoryLimit !== undefined && !(memoryLimit > 0)) {
    throw badOption("memoryLimit", "must be above 0");
  }
  if (!Array.isArray(texts) || texts.length === 0) {
    throw new FineTuneError("bad-input", "texts", "There are no texts to train on.");
  }
  const targets = toTargets(options, texts.length);
  const split = splitRows(targets, options, asked);

  const reader = await openReader(asked, options);
  const { revision, config } = reader.backbone;
  const settings = { ...asked, revision };
  const { frozenLayers, batchSize, embeddings, seed } = settings;
  const { layers = config.layers } = settings;
  if (layers > config.layers) {
    throw badOption("layers", `is ${layers}, and the model has ${config.layers}`);
  }
  if (frozenLayers > layers) {
    throw badOption("frozenLayers", `is ${frozenLayers}, and the model has ${layers} layers`);
  }
  const all = reader.read(texts);
  const sequences = sequencesOf(all);
  const design: Design = {
    settings,
    heads: targets.map((target) => ({ name: target.name, classes: target.classes })),
    markers: sequences.some((row) => hasMarkers(row, reader)),
    masked: !settings.dialogue && sequences.some((row) => row.poolingMask.includes(0)),
  };
  const [train, held] = [split.train, split.heldOut].map((rows) => passagesOf(all, rows));
  const passages = { all, train, heldOut: held, watched: reader.read(watch) };
  const trained = { train: true, from: frozenLayers, trainEmbeddings: embeddings !== "frozen" };
  const { device: chosen } = await chooseDevice({ device });
  const deviceBytes = await deviceMemory(chosen);
  const workload = { ...workloadOf(reader, design), ...trained, seed, memoryLimit, deviceBytes };
  const fit = fitToMemory(reader.backbone, workload, train, { batchSize, device: chosen });
  return { reader, design, targets, split, passages, ...fit };
}
