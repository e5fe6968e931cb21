import { sum } from "@chalkmark/internal";
import { createSession, type Device, Graph, linear } from "@chalkmark/onnx-grad";
import { checkOptions } from "./errors.ts";
import { DEFAULT_CACHE_BYTES } from "./frozen-layers.ts";
import { type Passage, sequencesOf, tokensOf } from "./passages.ts";
import {
  FINE_TUNE_OPTIONS,
  type FineTuneOptions,
  planTraining,
  type TrainingPlan,
} from "./plan.ts";
import type { RunOptions } from "./reader.ts";

/** What a run would cost if it took all its epochs. Time and memory are rough. */
export interface TrainingEstimate {
  device: Device;
  seconds: number;
  /** The peak, with the cache of the frozen layers. */
  memoryBytes: number;
  trainableParameters: number;
  /** The tokens that one epoch trains on. */
  tokens: number;
  steps: number;
  /** How many of the texts are cut to `maxTokens`. */
  truncatedRows: number;
  /** Whether a batch must run in pieces, to fit in memory. */
  inPieces: boolean;
}

const PROBE = { rows: 512, width: 768, layers: 8, runs: 3 } as const;
/** The share of a step's time that goes to matrix products at full speed. */
const EFFICIENCY = 0.6;

/**
 * Estimates what `fineTune` would take with the same options. It fetches the model's config and
 * tokenizer but not its weights, and times a few matrix products on the device. Like `fineTune`,
 * it throws if even one text at a time would not fit in memory.
 *
 * @example
 * const { seconds, memoryBytes } = await estimateFineTune({ model, texts, labels, epochs: 3 });
 */
export async function estimateFineTune(options: FineTuneOptions): Promise<TrainingEstimate> {
  checkOptions("estimateFineTune", options, FINE_TUNE_OPTIONS);
  const plan = await planTraining(options);
  const { reader, design, passages, workload } = plan;
  const { frozenLayers, epochs, batchSize, accumulate } = design.settings;
  const tokens = sum(passages.train.map(tokensOf));
  const allTokens = tokens + sum([...passages.heldOut, ...passages.watched].map(tokensOf));
  const hiddenBytes = allTokens * reader.backbone.config.width * Float32Array.BYTES_PER_ELEMENT;
  const room = passages.train[0].reorder ? 0 : (options.cache?.maxBytes ?? DEFAULT_CACHE_BYTES);
  const cacheBytes = Math.min(hiddenBytes, room);
  const { memoryBytes, trainableParameters } = reader.backbone.estimate(workload);
  const { device, flopsPerSecond } = await measureSpeed(options);
  return {
    device,
    seconds: countFlops(plan, cacheBytes / hiddenBytes) / (flopsPerSecond * EFFICIENCY),
    memoryBytes: memoryBytes + (frozenLayers > 0 ? cacheBytes : 0),
    trainableParameters,
    tokens,
    steps: epochs * Math.ceil(Math.ceil(passages.train.length / batchSize) / accumulate),
    truncatedRows: sum(
      sequencesOf(passages.all).map((row) => (row.truncated ? row.texts.length : 0)),
    ),
    inPieces: plan.inPieces,
  };
}

function countFlops(
  { reader, design, passages, workload }: TrainingPlan,
  cachedShare: number,
): number {
  const { epochs, frozenLayers } = design.settings;
  const frozen = { train: false, trainEmbeddings: false };
  const over = (read: Passage[], changes: typeof workload): number =>
    sum(
      sequencesOf(read).map(
        ({ ids: { length } }) =>
          reader.backbone.estimate({ ...workload, ...changes, batchSize: 1, length }).flops,
      ),
    );
  const scored = [...passages.heldOut, ...passages.watched];
  const lower = over([...passages.train, ...scored], { ...frozen, from: 0, to: frozenLayers });
  const upper = over(passages.train, {}) + over(scored, frozen);
  return lower * (cachedShare + epochs * (1 - cachedShare)) + epochs * upper;
}

async function measureSpeed({
  device,
  threads,
}: RunOptions): Promise<{ device: Device; flopsPerSecond: number }> {
  const { rows, width, layers, runs } = PROBE;
  const graph = new Graph();
  const weight = graph.input("weight", "float32", [width, width]);
  let y = graph.input("x", "float32", [rows, width]);
  for (let layer = 0; layer < layers; layer++) y = linear(y, weight);
  const feeds = { x: new Float32Array(rows * width), weight: new Float32Array(width * width) };
  const session = await createSession({ outputs: { y }, device, threads });
  let fastest = Number.POSITIVE_INFINITY;
  try {
    for (let run = 0; run < runs; run++) {
      const start = performance.now();
      await session.run(feeds);
      fastest = Math.min(fastest, (performance.now() - start) / 1000);
    }
  } finally {
    await session.release();
  }
  return { device: session.device, flopsPerSecond: (2 * rows * width * width * layers) / fastest };
}
