import { readFile } from "node:fs/promises";
import { messageOf } from "@chalkmark/internal";
import { z } from "zod";
import { BackboneError } from "./errors.ts";

/** The architectures that can be built and trained. */
export type ArchitectureName =
  | "bert"
  | "roberta"
  | "mpnet"
  | "deberta"
  | "longformer"
  | "bigbird"
  | "llama"
  | "qwen2"
  | "mistral"
  | "smollm3";

/** The outline of a model, known before its weights are downloaded. */
export interface BackboneConfig {
  architecture: ArchitectureName;
  /** Whether a token sees only those before it, so that the last one sums up the text. */
  decoder: boolean;
  layers: number;
  /** The size of a hidden state. */
  width: number;
  heads: number;
  /** The rows of the embedding table, which may be more than the tokenizer uses. */
  vocabularySize: number;
  /** The longest text that the model has positions for. DeBERTa has no limit. */
  maxTokens: number;
  /** How many kinds of segment have an embedding. With fewer than 2, type ids are ignored. */
  tokenTypes: number;
  /** The classes of the pretrained classification head, in order, if the model has one. */
  labels: string[] | undefined;
}

/** A parsed `config.json`: what all architectures share, and a way to read the rest. */
export interface ModelConfig extends BackboneConfig {
  headWidth: number;
  keyHeads: number;
  innerWidth: number;
  activation: Activation;
  epsilon: number;
  hiddenDropout: number;
  attentionDropout: number;
  /** The rows of the position table that come before a text's first token. */
  firstPosition: number;
  /** Reads settings of one architecture, or throws an error that names the file and setting. */
  read<Shape extends z.ZodRawShape>(shape: Shape): z.output<z.ZodObject<Shape>>;
}

export type Activation = "gelu" | "gelu_new" | "gelu_pytorch_tanh" | "relu" | "silu";

const MODEL_TYPES: ReadonlyMap<string, ArchitectureName> = new Map([
  ["bert", "bert"],
  ["roberta", "roberta"],
  ["xlm-roberta", "roberta"],
  ["mpnet", "mpnet"],
  ["deberta-v2", "deberta"],
  ["longformer", "longformer"],
  ["big_bird", "bigbird"],
  ["llama", "llama"],
  ["qwen2", "qwen2"],
  ["mistral", "mistral"],
  ["smollm3", "smollm3"],
]);
const DECODERS: readonly ArchitectureName[] = ["llama", "qwen2", "mistral", "smollm3"];
const COUNT_FROM_PADDING: readonly ArchitectureName[] = ["roberta", "mpnet", "longformer"];
const MAX_LAYERS = 1024;

export const SIZE: z.ZodInt = z.int().positive();
const RATE: z.ZodNumber = z.number().min(0).lt(1);

export function readJson(path: string): Promise<unknown> {
  return readFile(path, "utf8")
    .then((text) => JSON.parse(text.replace(/^\uFEFF/, "")))
    .catch((error: unknown) => {
      throw new BackboneError("bad-config", path, `Cannot read ${path}: ${messageOf(error)}.`);
    });
}

export function parseConfig(json: unknown, path: string): ModelConfig {
  const read = <Shape extends z.ZodRawShape>(shape: Shape): z.output<z.ZodObject<Shape>> => {
    const result = z.object(shape).safeParse(json);
    if (result.success) return result.data;
    const [issue] = result.error.issues;
    const setting = issue.path.join(".") || "its content";
    throw new BackboneError(
      "bad-config",
      path,
      `In ${path}, ${setting} cannot be used. ${issue.message}.`,
    );
  };
  const architecture = architectureOf(read({ model_type: z.string() }).model_type, path);
  const decoder = DECODERS.includes(architecture);
  const raw = read({
    num_hidden_layers: SIZE.max(MAX_LAYERS),
    hidden_size: SIZE,
    intermediate_size: SIZE,
    num_attention_heads: SIZE,
    num_key_value_heads: SIZE.nullish(),
    head_dim: SIZE.nullish(),
    vocab_size: SIZE,
    max_position_embeddings: SIZE.max(2 ** 24),
    type_vocab_size: z.int().min(0).optional(),
    pad_token_id: z.int().nullish(),
    hidden_act: z.enum(["gelu", "gelu_new", "gelu_pytorch_tanh", "relu", "silu"]),
    layer_norm_eps: z
      .number()
      .positive()
      .default(architecture === "deberta" ? 1e-7 : 1e-12),
    rms_norm_eps: z.number().positive().default(1e-6),
    hidden_dropout_prob: RATE.default(decoder ? 0 : 0.1),
    attention_probs_dropout_prob: RATE.default(0.1),
    attention_dropout: RATE.default(0),
    is_decoder: decoder ? z.unknown().optional() : z.literal(false).optional(),
    quantization_config: z.null("Use the model's unquantised weights").optional(),
  });
  const heads = raw.num_attention_heads;
  const headWidth = raw.head_dim ?? raw.hidden_size / heads;
  const keyHeads = raw.num_key_value_heads ?? heads;
  if (!Number.isInteger(headWidth) || heads % keyHeads !== 0) {
    throw new BackboneError(
      "bad-config",
      path,
      `In ${path}, ${heads} heads do not fit a width of ${raw.hidden_size} and ${keyHeads} key heads.`,
    );
  }
  const firstPosition = COUNT_FROM_PADDING.includes(architecture) ? (raw.pad_token_id ?? 1) + 1 : 0;
  const untyped = decoder || architecture === "mpnet" || architecture === "deberta";
  return {
    architecture,
    decoder,
    layers: raw.num_hidden_layers,
    width: raw.hidden_size,
    heads,
    vocabularySize: raw.vocab_size,
    maxTokens:
      architecture === "deberta"
        ? Number.POSITIVE_INFINITY
        : raw.max_position_embeddings - firstPosition,
    labels: headLabels(read),
    headWidth,
    keyHeads,
    innerWidth: raw.intermediate_size,
    activation: raw.hidden_act,
    epsilon: decoder ? raw.rms_norm_eps : raw.layer_norm_eps,
    hiddenDropout: raw.hidden_dropout_prob,
    attentionDropout: decoder ? raw.attention_dropout : raw.attention_probs_dropout_prob,
    tokenTypes: untyped ? 0 : (raw.type_vocab_size ?? 2),
    firstPosition,
    read,
  };
}

function architectureOf(modelType: string, path: string): ArchitectureName {
  const architecture = MODEL_TYPES.get(modelType);
  if (architecture) return architecture;
  throw new BackboneError(
    "unknown-architecture",
    path,
    `${path} describes a "${modelType}" model. The known types are ` +
      `${[...MODEL_TYPES.keys()].join(", ")}; another can run frozen from a ready-made ONNX file.`,
  );
}

function headLabels(read: ModelConfig["read"]): string[] | undefined {
  const { architectures, id2label } = read({
    architectures: z.array(z.string()).nullish(),
    id2label: z.record(z.string(), z.coerce.string()).nullish(),
  });
  if (!architectures?.some((name) => name.endsWith("ForSequenceClassification"))) return undefined;
  // Integer keys are listed in ascending order. `transformers` omits its default of two classes.
  return id2label ? Object.values(id2label) : ["LABEL_0", "LABEL_1"];
}
