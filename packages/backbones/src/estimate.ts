import { totalmem } from "node:os";
import { option, sum } from "@chalkmark/internal";
import type { Architecture } from "./architectures/architecture.ts";
import { type BuildOptions, type BuildPlan, checkWhole, type Projection } from "./build-options.ts";
import type { ModelConfig } from "./config.ts";
import { BackboneError } from "./errors.ts";

/** A build, and the largest batch that it will run. */
export interface Workload extends BuildOptions {
  /** Texts in a batch. Default: 1. */
  batchSize?: number;
  /** Tokens in a text. Default: 1. */
  length?: number;
  /** Bytes that the process may use. Default: the machine's memory, or its container's limit. */
  memoryLimit?: number;
  /** The bytes of the GPU that it will run on. The estimate must be within these too. */
  deviceBytes?: number;
}

/** Approximate costs. Counts leave out biases, norms and heads. */
export interface Estimate {
  parameters: number;
  trainableParameters: number;
  /** Peak memory on the CPU: weights, one batch and, in training, gradients and AdamW's state. */
  memoryBytes: number;
  /** Floating-point operations for one batch, with the backward pass in training. */
  flops: number;
}

type Matrix = readonly [role: Projection, outputs: number, inputs: number];

const FLOAT = 4;
/** A code, and a 32nd of a scale. */
const FOUR_BIT = 0.625;
/** Node and the runtime, before any model. */
const BASE_BYTES = 150e6;
/**
 * First and current values, the best epoch's and their successors, two moments, and a gradient in
 * the runtime, as copied out, as summed over batches, and from the last step, yet to be collected.
 */
const TRAINED_COPIES = 10;
/** The runtime's arena grows by doubling, and batches of changing shapes leave gaps in it. */
const ARENA_SLACK = 1.5;
/** An NF4 matrix in use: its codes as int32, its levels, and those scaled. */
const UNPACKED = 10;
/** Up to this size the runtime repacks frozen matrices, once for each direction of the pass. */
const REPACKED_BYTES: number = 2 ** 30;

export function estimateCost(
  config: ModelConfig,
  architecture: Architecture,
  plan: BuildPlan,
  { batchSize = 1, length = 1 }: Workload,
): Estimate {
  checkWhole("batchSize", batchSize, 1, 2 ** 31);
  checkWhole("length", length, 1, Math.min(config.maxTokens, 2 ** 31));
  const { width, innerWidth, heads, headWidth } = config;
  const { from, to, lora, train } = plan;
  const perLayer = weightsPerLayer(config);
  const adapted = matricesOf(config).filter(([role]) => lora?.targets.includes(role));
  const perAdapter = sum(
    adapted.map(([, outputs, inputs]) => (lora?.rank ?? 0) * (outputs + inputs)),
  );
  const layers = to - from;
  const active = Math.max(0, to - plan.frozenLayers);
  const trainedLayers = train ? active : 0;

  const tables = from === 0 ? embeddingRows(config) * width : 0;
  const trainedTables = plan.trainEmbeddings ? tables : 0;
  const trainedPerLayer = lora ? perAdapter : perLayer;
  const trainableParameters = trainedTables + trainedLayers * trainedPerLayer;
  const frozen =
    (lora ? layers : layers - trainedLayers) * perLayer * (plan.fourBit ? FOUR_BIT : FLOAT);
  const crossedBackward = lora && !plan.fourBit ? trainedLayers * perLayer * FLOAT : 0;
  const repacked = frozen <= REPACKED_BYTES ? frozen + crossedBackward : 0;
  const weightBytes =
    frozen + repacked + (tables - trainedTables + trainableParameters * TRAINED_COPIES) * FLOAT;

  // Training keeps every trained layer's values for the backward pass; inference keeps about one's.
  const tokens = batchSize * length;
  const keys = architecture.keysPerQuery?.(length) ?? length;
  const valuesPerToken = 20 * width + 5 * innerWidth + 4 * heads * keys;
  const unpacked = plan.fourBit ? width * innerWidth * UNPACKED : 0;
  const batchBytes =
    ARENA_SLACK * ((trainedLayers + 1) * tokens * valuesPerToken * FLOAT + unpacked);

  const attention = 2 * heads * headWidth * keys;
  const forward = layers * (perLayer + attention) + active * perAdapter;
  const backward = trainedLayers * (perLayer + perAdapter + trainedPerLayer + 2 * attention);
  return {
    parameters: tables + layers * perLayer + active * perAdapter,
    trainableParameters,
    memoryBytes: Math.round(BASE_BYTES + weightBytes + batchBytes),
    flops: 2 * tokens * (forward + backward),
  };
}

export function limitOf({ memoryLimit, deviceBytes = Number.POSITIVE_INFINITY }: Workload): number {
  const host = memoryLimit ?? Math.min(totalmem(), process.constrainedMemory() || totalmem());
  return Math.min(host, deviceBytes);
}

export function checkMemory(source: string, { memoryBytes }: Estimate, workload: Workload): void {
  const memoryLimit = limitOf(workload);
  if (memoryBytes <= memoryLimit) return;
  const [needed, limit] = [memoryBytes, memoryLimit].map(gigabytes);
  const { train, batchSize = 1, length = 1 } = workload;
  const work = `${train ? "Training" : "Running"} ${source} on ${batchSize} × ${length} tokens`;
  const advice = `Lower ${batchSize > 1 ? "the batch size or " : ""}${option("maxTokens")}`;
  const message = `${work} needs about ${needed} of memory, and there is ${limit}. ${advice}, or use a smaller model or a larger machine.`;
  throw new BackboneError("too-little-memory", source, message);
}

export function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}

/** The weights of the embeddings and the first `layers` layers. */
export function weightCount(config: ModelConfig, layers: number): number {
  return embeddingRows(config) * config.width + layers * weightsPerLayer(config);
}

function weightsPerLayer(config: ModelConfig): number {
  return sum(matricesOf(config).map(([, outputs, inputs]) => outputs * inputs));
}

function matricesOf(config: ModelConfig): Matrix[] {
  const { width, innerWidth, heads, keyHeads, headWidth } = config;
  const attention: Matrix[] = [
    ["query", heads * headWidth, width],
    ["key", keyHeads * headWidth, width],
    ["value", keyHeads * headWidth, width],
  ];
  return [
    ...attention,
    ...(config.architecture === "longformer" ? attention : []),
    ...(config.decoder ? [["gate", innerWidth, width] as const] : []),
    ["output", width, heads * headWidth],
    ["up", innerWidth, width],
    ["down", width, innerWidth],
  ];
}

function embeddingRows({ decoder, architecture, vocabularySize, maxTokens }: ModelConfig): number {
  return vocabularySize + (decoder || architecture === "deberta" ? 0 : maxTokens);
}
