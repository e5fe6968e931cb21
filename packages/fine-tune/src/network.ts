import type { BuiltBackbone, Workload } from "@chalkmark/backbones";
import type { JobOptions } from "@chalkmark/internal";
import { type Feeds, Graph, type Output, type Tensor, unpack } from "@chalkmark/onnx-grad";
import { multiSampleHead, pool, twoLayerHead } from "@chalkmark/pooling-heads";
import type { Encoded } from "@chalkmark/tokenize-augment";
import { batchFeeds, mapInBatches, poolingMaskInput, type Row, rowOf } from "./batches.ts";
import type { Head } from "./heads.ts";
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
  const { frozenLayers, lora, fourBit } = settings;
  return { frozenLayers, lora, fourBit, addedTokens: markers ? reader.markerIds : [] };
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

/** Logits by head, row and class. */
export async function logitsOf(
  names: readonly string[],
  rows: readonly Encoded[],
  run: (batch: Encoded[]) => Promise<Record<string, Output>>,
  job: JobOptions,
): Promise<number[][][]> {
  async function runBatch(batch: Encoded[]): Promise<number[][][]> {
    const outputs = await run(batch);
    return batch.map((_, row) => names.map((name) => Array.from(rowOf(outputs[name], row))));
  }
  const byRow = await mapInBatches(rows, runBatch, { ...job, stage: "Classifying" });
  return names.map((_, head) => byRow.map((row) => row[head]));
}

function poolTokens(reader: Reader, built: BuiltBackbone, { settings, masked }: Design): Tensor {
  const { hidden, packing } = built; // [tokens, width]
  const mask = masked ? poolingMaskInput(hidden.graph) : packing.mask; // [batch, length]
  const method = settings.pooling ?? (reader.backbone.config.decoder ? "last" : "mean");
  return pool(unpack(hidden, packing), mask, { method }); // [batch, width]
}

function newHeads(pooled: Tensor, { settings, heads }: Design, names: string[]): Tensor[] {
  const { head, dropout, seed } = settings;
  return heads.map(({ classes }, index) => {
    const options = { name: names[index], classes: classes.length, dropout, seed };
    if (head === "two-layer") return twoLayerHead(pooled, options);
    return multiSampleHead(pooled, head === "linear" ? { ...options, rates: [] } : options);
  });
}
