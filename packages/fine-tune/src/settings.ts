import type { DropoutRates, LoraOptions } from "@chalkmark/backbones";
import type { FourBitLevels } from "@chalkmark/onnx-grad";
import type { PoolingMethod } from "@chalkmark/pooling-heads";
import { z } from "zod";
import { badOption } from "./errors.ts";

/** How the responses to a dialogue are read together. */
export interface DialogueSettings {
  /** A prediction is the mean of the logits over this many orders of the responses. Default 3. */
  orders?: number;
  /** Starts each sequence. Default: none. */
  instruction?: string;
  /** Puts `[R_START]` and `[R_END]` around each response. Default true. */
  markers?: boolean;
  /** False gives each response a sequence of its own, in the same batch. Default true. */
  context?: boolean;
}

/** Everything that decides what is learnt. Plain data, and all but `model` optional. */
export interface FineTuneSettings {
  /** A name on the model hub, or a folder. */
  model: string;
  /** A branch, tag or commit on the hub. Default `main`. */
  revision?: string;
  /** Longer inputs are cut. Default 512, or the model's limit if that is lower. */
  maxTokens?: number;
  /**
   * Reads all the responses to a dialogue in one sequence, in a new order at each epoch, and pools
   * each over its own span. A text is then `{ response, context, question }`, and `batchSize`
   * counts dialogues.
   */
  dialogue?: DialogueSettings;
  /** Keeps only this many of the model's layers, from the lowest. Default: all. */
  layers?: number;
  /** Default: `mean` for an encoder, and `last` for a decoder. A pretrained head has its own. */
  pooling?: PoolingMethod;
  /** Default `linear`. `pretrained` starts from the model's own classification head. */
  head?: "linear" | "multi-sample" | "two-layer" | "pretrained";
  /** For a pretrained head: pairs of your class and the pretrained class that it starts from. */
  pretrainedClasses?: readonly (readonly [string, string])[];
  /** Puts a layer norm between the pooling and the head's dropout. Default false. */
  normalize?: boolean;
  /** Dropout before the head. Default 0.1. */
  dropout?: number;
  /** Dropout inside the layers. Default: the model's own rates. */
  layerDropout?: DropoutRates;
  /** `used` updates only the rows that a batch looks up. Default `frozen`. */
  embeddings?: "frozen" | "used" | "all";
  /** The lowest layers, which are not trained and are computed once for each text. Default 0. */
  frozenLayers?: number;
  /** Trains low-rank adapters in place of the layers' own weights. */
  lora?: LoraOptions;
  /** Keeps the weights under the adapters in 4 bits: NF4, unless `"even"`. Needs `lora`. */
  fourBit?: boolean | FourBitLevels;
  /** Whether Longformer's first token attends to all, and all to it. Default true. */
  globalToken?: boolean;
  /** The length of the schedule, which early stopping may cut short. Default 10. */
  epochs?: number;
  /** Default 16. */
  batchSize?: number;
  /** How many batches make one step. Default 1. */
  accumulate?: number;
  /** The peak rate. Default 5e-5. */
  learningRate?: number;
  /** The peak rate of the head and of GeM's exponent. Default 1e-3. */
  headLearningRate?: number;
  /** Not applied to biases and norms. Default 0.003. */
  weightDecay?: number;
  /** Default `one-cycle`, which peaks at 30% of the steps. */
  schedule?: "one-cycle" | "cosine" | "constant";
  /** The largest norm of the gradient. Default 1. */
  clip?: number;
  /** `balanced` gives each class of a head the same total weight. Default `none`. */
  classWeights?: "none" | "balanced";
  /** Default 0. */
  labelSmoothing?: number;
  /**
   * Holds out about `share` of the rows (default 0.1), stops when their macro F1 has not risen for
   * `patience` epochs (default 3), and keeps the best epoch. `false` trains on every row.
   */
  earlyStopping?: false | { patience?: number; share?: number };
  /** Default 0. */
  seed?: number;
}

type ModelSetting = "revision" | "maxTokens" | "layers" | "pooling" | "layerDropout";
type OpenSetting = ModelSetting | "dialogue" | "normalize" | "lora" | "globalToken";

/**
 * Settings with the defaults filled in. Those that depend on the model stay open, and so do those
 * that a stored checkpoint may lack, since it is matched to a run by its settings.
 */
export type Settings = Required<Omit<FineTuneSettings, OpenSetting | "earlyStopping">> &
  Pick<FineTuneSettings, OpenSetting> & {
    earlyStopping: false | { patience: number; share: number };
  };

export const COUNT: z.ZodInt = z.int().positive();
export const POOLING: z.ZodType<PoolingMethod> = z.enum(["mean", "gem", "max", "first", "last"]);
const SHARE: z.ZodNumber = z.number().min(0).lt(1);

export const settingsSchema: z.ZodType<Settings> = z.strictObject({
  model: z.string().min(1),
  revision: z.string().optional(),
  maxTokens: COUNT.optional(),
  dialogue: z
    .strictObject({
      orders: COUNT.max(100).optional(),
      instruction: z.string().optional(),
      markers: z.boolean().optional(),
      context: z.boolean().optional(),
    })
    .optional(),
  layers: COUNT.optional(),
  pooling: POOLING.optional(),
  normalize: z.boolean().optional(),
  layerDropout: z
    .strictObject({ hidden: SHARE.optional(), attention: SHARE.optional() })
    .optional(),
  head: z.enum(["linear", "multi-sample", "two-layer", "pretrained"]).default("linear"),
  pretrainedClasses: z.array(z.tuple([z.string(), z.string()])).default([]),
  dropout: SHARE.default(0.1),
  embeddings: z.enum(["frozen", "used", "all"]).default("frozen"),
  frozenLayers: z.int().min(0).default(0),
  lora: z
    .strictObject({
      rank: COUNT,
      alpha: z.number().positive().optional(),
      dropout: SHARE.optional(),
      targets: z
        .array(z.enum(["query", "key", "value", "output", "gate", "up", "down"]))
        .optional(),
    })
    .optional(),
  fourBit: z.literal([false, true, "nf4", "even"]).default(false),
  globalToken: z.boolean().optional(),
  epochs: COUNT.default(10),
  batchSize: COUNT.default(16),
  accumulate: COUNT.default(1),
  learningRate: z.number().min(0).default(5e-5),
  headLearningRate: z.number().min(0).default(1e-3),
  weightDecay: z.number().min(0).default(0.003),
  schedule: z.enum(["one-cycle", "cosine", "constant"]).default("one-cycle"),
  clip: z.number().positive().default(1),
  classWeights: z.enum(["none", "balanced"]).default("none"),
  labelSmoothing: SHARE.default(0),
  earlyStopping: z
    .union([
      z.literal(false),
      z.strictObject({ patience: COUNT.default(3), share: SHARE.gt(0).max(0.5).default(0.1) }),
    ])
    .prefault({}),
  seed: z.int().default(0),
});

export function resolveSettings(given: FineTuneSettings): Settings {
  const settings = parseOptions(settingsSchema, given);
  const { fourBit, lora, frozenLayers, embeddings, head, pretrainedClasses } = settings;
  if (fourBit && !lora)
    throw badOption("fourBit", "needs lora, as 4-bit weights cannot be trained");
  if (frozenLayers > 0 && embeddings !== "frozen") {
    throw badOption("embeddings", "must be frozen when the layers above them are");
  }
  if (pretrainedClasses.length > 0 && head !== "pretrained") {
    throw badOption("pretrainedClasses", 'needs head: "pretrained"');
  }
  const unused = (["pooling", "normalize", "dialogue", "layers"] as const).find(
    (name) => settings[name],
  );
  if (head === "pretrained" && unused) {
    throw badOption(unused, "has no use under a pretrained head, which pools in its own way");
  }
  // Stored settings name their levels, since a stored `true` stands for the even ones.
  return fourBit === true ? { ...settings, fourBit: "nf4" } : settings;
}

/** Fills in defaults, and names the first option that is unknown or out of range. */
export function parseOptions<Options>(schema: z.ZodType<Options>, given: unknown): Options {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue.code === "unrecognized_keys") {
    throw badOption([...issue.path, issue.keys[0]].join("."), "does not exist");
  }
  throw badOption(issue.path.join("."), `cannot be used. ${issue.message}`);
}
