import type { BuiltBackbone, Workload } from "@chalkmark/backbones";
import { type JobOptions, mean } from "@chalkmark/internal";
import { type Feeds, Graph, type Output, type Tensor, unpack } from "@chalkmark/onnx-grad";
import { multiSampleHead, pool, poolSpans, twoLayerHead } from "@chalkmark/pooling-heads";
import {
  batchFeeds,
  mapInBatches,
  poolingMaskInput,
  type Row,
  rowOf,
  spansInput,
} from "./batches.ts";
import type { Head } from "./heads.ts";
import type { Sequence } from "./passages.ts";
import { pretrainedHeads } from "./pretrained-head.ts";
import type { Reader } from "./reader.ts";
import type { Settings } from "./settings.ts";

/** What decides the shape of a classifier's graph. */
export interface Design {
  settings: Settings;
  heads: readonly Head[];
  markers: boolean;
  /** Whether the graph takes `pooling_mask`. Without it, every token is pooled. */
  masked: boolean;
}

/** A backbone, pooling and heads, as one graph. */
export interface Network {
  graph: Graph;
  /** Each head's logits [batch, classes]: `logits` for one head, else `logits_0`, `logits_1`, … */
  outputs: Record<string, Tensor>;
  feeds(rows: readonly Row[]): Feeds;
}

/** The parameters that start from nothing, and so learn at the head's rate. */
export const HEAD_PARAMETERS: RegExp = /^(heads|pooling)\./;

/** What every build of a design has in common, for training and for inference. */
export function workloadOf(reader: Reader, { settings, markers }: Design): Workload {
  const { frozenLayers, lora, fourBit, globalToken, layers: to, layerDropout: dropout } = settings;
  return {
    to,
    frozenLayers,
    lora,
    fourBit,
    globalToken,
    dropout,
    addedTokens: markers ? reader.markerIds : [],
  };
}

export async function buildNetwork(
  reader: Reader,
  design: Design,
  workload: Workload,
): Promise<Network> {
  const { settings, heads } = design;
  const graph = new Graph();
  const built = await reader.backbone.build(graph, { ...workloadOf(reader, design), ...workload });
  const names = heads.map((_, index) => `heads.${index}`);
  const logits =
    settings.head === "pretrained"
      ? pretrainedHeads(reader.backbone, built, design, names)
      : newHeads(poolTokens(reader, built, design), design, names);
  return {
    graph,
    outputs: Object.fromEntries(
      logits.map((tensor, index) => [heads.length === 1 ? "logits" : `logits_${index}`, tensor]),
    ),
    feeds: (rows: readonly Row[]): Feeds => batchFeeds(built, rows),
  };
}

/** Logits by head, text and class, for the texts `rows`: a mean where several sequences hold one. */
export async function logitsOf(
  names: readonly string[],
  sequences: readonly Sequence[],
  rows: readonly number[],
  run: (batch: Sequence[]) => Promise<Record<string, Output>>,
  job: JobOptions,
): Promise<number[][][]> {
  const found = new Map(rows.map((row): [number, number[][][]] => [row, []])); // [reading][head]
  async function runBatch(batch: Sequence[]): Promise<Sequence[]> {
    const outputs = await run(batch);
    for (const [at, text] of batch.flatMap(({ texts }) => texts).entries()) {
      found.get(text)?.push(names.map((name) => Array.from(rowOf(outputs[name], at))));
    }
    return batch;
  }
  await mapInBatches(sequences, runBatch, { ...job, stage: "Classifying" });
  return names.map((_, head) =>
    Array.from(found.values(), (readings) =>
      readings[0][head].map((_, at) => mean(readings.map((reading) => reading[head][at]))),
    ),
  );
}

function poolTokens(reader: Reader, built: BuiltBackbone, { settings, masked }: Design): Tensor {
  const { hidden, packing } = built; // [tokens, width]
  const padded = unpack(hidden, packing); // [batch, length, width]
  const method = settings.pooling ?? (reader.backbone.config.decoder ? "last" : "mean");
  if (settings.dialogue) return poolSpans(padded, spansInput(hidden.graph), { method });
  const mask = masked ? poolingMaskInput(hidden.graph) : packing.mask; // [batch, length]
  return pool(padded, mask, { method }); // [texts, width]
}

function newHeads(pooled: Tensor, { settings, heads }: Design, names: string[]): Tensor[] {
  const { head, dropout, normalize, seed } = settings;
  return heads.map(({ classes }, index) => {
    const options = { name: names[index], classes: classes.length, dropout, normalize, seed };
    if (head === "two-layer") return twoLayerHead(pooled, options);
    return multiSampleHead(pooled, head === "linear" ? { ...options, rates: [] } : options);
  });
}
