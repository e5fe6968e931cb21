import type { JobOptions } from "@chalkmark/internal";
import type { FourBitLevels } from "@chalkmark/onnx-grad";
import type { BackboneConfig } from "./config.ts";
import { badOption } from "./errors.ts";

/** A linear layer by its part in a block, whatever a checkpoint calls it. Only decoders have a gate. */
export type Projection = "query" | "key" | "value" | "output" | "gate" | "up" | "down";

const PROJECTIONS: readonly Projection[] = [
  "query",
  "key",
  "value",
  "output",
  "gate",
  "up",
  "down",
];

/** Low-rank adapters (Hu et al., 2021): `W x + (alpha / rank) B A x`, with `W` frozen. */
export interface LoraOptions {
  rank: number;
  /** Default: twice the rank. */
  alpha?: number;
  /** On an adapter's input. Default: 0. */
  dropout?: number;
  /** Default: query and value. */
  targets?: readonly Projection[];
}

/** Dropout inside the layers. A rate that is left out is that of `config.json`. */
export interface DropoutRates {
  hidden?: number;
  attention?: number;
}

/** Which part of a model to build, and which of its weights to train. */
export interface BuildOptions extends JobOptions {
  /** The first layer. Above 0, the graph starts from the hidden states of the layers below. */
  from?: number;
  /** The layer to stop before; those above are never read. Default: all. 0 gives the embeddings. */
  to?: number;
  /** Whether any weight is trainable. Default: false. */
  train?: boolean;
  /** Trains the token, position and relative-position tables too. Default: false. */
  trainEmbeddings?: boolean;
  /** Keeps the embeddings and this many layers fixed and without dropout. Default: `from`. */
  frozenLayers?: number;
  /** Adds adapters to the layers that are not frozen, and trains them instead of the layers. */
  lora?: LoraOptions;
  /** Rounds the matrices of the layers to 4 bits: NF4, unless `"even"`. Training then needs `lora`. */
  fourBit?: boolean | FourBitLevels;
  /** Whether Longformer's first token attends to all, and all to it. Default: true. */
  globalToken?: boolean;
  /** Ids of tokens that get new rows. These train with the first layer, even in a frozen table. */
  addedTokens?: readonly number[];
  /** Rates in place of the model's own. False turns off dropout, and BigBird's random blocks. */
  dropout?: boolean | DropoutRates;
  /** Fine-tuned values, by parameter name. Those of parts that are not built are ignored. */
  weights?: ReadonlyMap<string, Float32Array>;
  /** Fixes new rows and adapters. Default: 0. */
  seed?: number;
}

/** Options that have been checked, with their defaults. */
export interface BuildPlan extends Required<Omit<BuildOptions, keyof JobOptions | "lora">> {
  lora: Required<LoraOptions> | undefined;
}

export function planBuild(config: BackboneConfig, options: BuildOptions): BuildPlan {
  const { from = 0, to = config.layers, frozenLayers = from, addedTokens = [] } = options;
  const { train = false, trainEmbeddings = false, fourBit = false, dropout = true } = options;
  const { weights = new Map(), globalToken = true, seed = 0 } = options;
  checkWhole("to", to, 0, config.layers);
  checkWhole("from", from, 0, to);
  checkWhole("frozenLayers", frozenLayers, from, config.layers);
  for (const id of addedTokens) checkWhole("addedTokens", id, 0, 2 ** 31 - 1);
  if (new Set(addedTokens).size < addedTokens.length)
    throw badOption("addedTokens", "repeats an id");
  if (trainEmbeddings && (frozenLayers > 0 || !train)) {
    throw badOption("trainEmbeddings", "needs train, and no frozen layers");
  }
  if (fourBit && train && !options.lora && frozenLayers < to) {
    throw badOption("fourBit", "freezes the weights, so training needs lora");
  }
  for (const [name, rate = 0] of Object.entries(dropout)) {
    if (!(rate >= 0 && rate < 1)) throw badOption(`dropout.${name}`, "must be from 0 to below 1");
  }
  const lora = options.lora && planLora(config, options.lora);
  const training = { train, trainEmbeddings, frozenLayers, lora, dropout };
  return { from, to, ...training, fourBit, globalToken, addedTokens, weights, seed };
}

function planLora({ decoder }: BackboneConfig, options: LoraOptions): Required<LoraOptions> {
  const { rank, alpha = 2 * rank, dropout = 0, targets = ["query", "value"] } = options;
  checkWhole("lora.rank", rank, 1, 4096);
  if (!(alpha > 0 && Number.isFinite(alpha))) throw badOption("lora.alpha", "must be above 0");
  if (!(dropout >= 0 && dropout < 1)) throw badOption("lora.dropout", "must be from 0 to below 1");
  const adaptsSomething = targets.some((target) => decoder || target !== "gate");
  if (!adaptsSomething || !targets.every((target) => PROJECTIONS.includes(target))) {
    throw badOption(
      "lora.targets",
      `must name some of ${PROJECTIONS.join(", ")}, not [${targets}]`,
    );
  }
  return { rank, alpha, dropout, targets };
}

export function checkWhole(option: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw badOption(option, `must be a whole number from ${least} to ${most}, not ${value}`);
}
