import type { Workload } from "@chalkmark/backbones";
import { mean, pick } from "@chalkmark/internal";
import type { Encoded, TextInput } from "@chalkmark/tokenize-augment";
import { badOption, FineTuneError } from "./errors.ts";
import type { LayerCache } from "./frozen-layers.ts";
import { type Labels, type Target, toTargets } from "./heads.ts";
import { type HoldOutOptions, type Split, splitRows } from "./hold-out.ts";
import { type Design, workloadOf } from "./network.ts";
import { hasMarkers, openReader, type Reader, type RunOptions } from "./reader.ts";
import { type FineTuneSettings, resolveSettings } from "./settings.ts";

/** What a run keeps along the way. None of it changes the result. */
export interface KeepOptions {
  /** A file that the run saves itself to, and carries on from if it is there. */
  checkpoint?: string;
  /** The time between checkpoints within an epoch. Each epoch ends with one. Default 300. */
  checkpointSeconds?: number;
  /** Shares the output of `frozenLayers` between runs. Default: a cache of 1 GB for this run. */
  cache?: LayerCache;
}

/** Texts, their labels, settings, and where to run. */
export type FineTuneOptions = { texts: readonly TextInput[] } & Labels &
  HoldOutOptions &
  FineTuneSettings &
  KeepOptions &
  RunOptions;

/** All that is settled before any weight is read. */
export interface TrainingPlan {
  reader: Reader;
  design: Design;
  rows: Encoded[];
  targets: Target[];
  split: Split;
  /** The trained part of the model, with the largest batch that it can meet. */
  workload: Workload;
}

export async function planTraining(options: FineTuneOptions): Promise<TrainingPlan> {
  const { texts, labels, classes, heads, groups, heldOut, ...withoutData } = options;
  const { checkpoint, checkpointSeconds = 0, cache, ...withoutKeeping } = withoutData;
  const { device, threads, hub, onProgress, signal, ...given } = withoutKeeping;
  const asked = resolveSettings(given);
  if (!(checkpointSeconds >= 0)) throw badOption("checkpointSeconds", "must be at least 0");
  if (!Array.isArray(texts) || texts.length === 0) {
    throw new FineTuneError("bad-input", "texts", "There are no texts to train on.");
  }
  const targets = toTargets(options, texts.length);
  const split = splitRows(targets, options, asked);

  const reader = await openReader(asked, options);
  const { revision, config } = reader.backbone;
  const settings = { ...asked, revision };
  const { frozenLayers, batchSize, embeddings, seed } = settings;
  if (frozenLayers > config.layers) {
    throw badOption(
      "frozenLayers",
      `is ${frozenLayers}, and the model has ${config.layers} layers`,
    );
  }
  const rows = reader.encode(texts);
  const design: Design = {
    settings,
    heads: targets.map((target) => ({ name: target.name, classes: target.classes })),
    markers: rows.some((row) => hasMarkers(row, reader)),
    masked: rows.some((row) => row.poolingMask.includes(0)),
  };
  const longest = lengthsOf(rows, split.train)
    .sort((a, b) => b - a)
    .slice(0, batchSize);
  const workload: Workload = {
    ...workloadOf(reader, design),
    train: true,
    from: frozenLayers,
    trainEmbeddings: embeddings !== "frozen",
    seed,
    batchSize: longest.length,
    length: Math.ceil(mean(longest)),
  };
  return { reader, design, rows, targets, split, workload };
}

export function lengthsOf(rows: readonly Encoded[], indices: readonly number[]): number[] {
  return pick(rows, indices).map(({ ids }) => ids.length);
}
