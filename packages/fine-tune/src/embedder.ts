import { openOnnxEncoder } from "@chalkmark/backbones";
import type { DenseMatrix, JobOptions } from "@chalkmark/internal";
import { concat, createSession, Graph, unpack } from "@chalkmark/onnx-grad";
import { type PoolingMethod, pool, poolArrays } from "@chalkmark/pooling-heads";
import { type Encoded, loadTokenizer, type TextInput } from "@chalkmark/tokenize-augment";
import { z } from "zod";
import { batchFeeds, mapInBatches, poolingMaskInput, rowOf } from "./batches.ts";
import { badOption, checkOptions } from "./errors.ts";
import { sequencesOf } from "./passages.ts";
import { encodeRows, hubOptions, openReader, RUN_OPTIONS, type RunOptions } from "./reader.ts";
import { COUNT, POOLING, parseOptions } from "./settings.ts";

/** Which vectors to make of texts. Plain data, and all but `model` optional. */
export interface EmbeddingSettings {
  /** A name on the model hub, or a folder. */
  model: string;
  revision?: string;
  /** The layers whose pooled outputs are joined, from 1; 0 is the embeddings. Default: the last. */
  layers?: readonly number[];
  /** Default `mean`. */
  pooling?: PoolingMethod;
  /** Longer inputs are cut. Default 512, or the model's limit if that is lower. */
  maxTokens?: number;
  /** Runs the model's ready-made ONNX file, of any architecture: `true`, or the file's name. */
  onnx?: boolean | string;
}

/** A frozen model that turns each text into one vector. */
export interface Embedder {
  /** The hub commit that was opened. A folder has none. */
  readonly revision: string | undefined;
  /** A row for each text. */
  embed(texts: readonly TextInput[], options?: JobOptions): Promise<DenseMatrix>;
  /** Frees the runtime's memory. */
  close(): Promise<void>;
}

type Checked = EmbeddingSettings & { pooling: PoolingMethod };

interface Source extends Omit<Embedder, "embed"> {
  encode(texts: readonly TextInput[]): Encoded[];
  run(batch: Encoded[]): Promise<ArrayLike<number>[]>;
}

const schema: z.ZodType<Checked> = z.strictObject({
  model: z.string().min(1),
  revision: z.string().optional(),
  layers: z.array(z.int().min(0)).min(1).optional(),
  pooling: POOLING.default("mean"),
  maxTokens: COUNT.optional(),
  onnx: z.union([z.boolean(), z.string()]).optional(),
});

/**
 * Opens a model to embed texts, without training it. Layers above the highest one asked for are
 * neither loaded nor run.
 *
 * @example
 * const embedder = await openEmbedder({ model: "HuggingFaceTB/SmolLM2-135M-Instruct", layers: [20] });
 * const { rows, columns, values } = await embedder.embed(["Check your second step."]);
 */
export async function openEmbedder(options: EmbeddingSettings & RunOptions): Promise<Embedder> {
  checkOptions(
    "openEmbedder",
    options,
    `model revision layers pooling maxTokens onnx ${RUN_OPTIONS}`,
  );
  const { device, threads, hub, onProgress, signal, ...given } = options;
  const settings = parseOptions(schema, given);
  const open = settings.onnx ? openReadyMade : openBuilt;
  const { revision, encode, run, close } = await open(settings, options);
  async function embed(texts: readonly TextInput[], job: JobOptions = {}): Promise<DenseMatrix> {
    checkOptions("embed", job, "onProgress signal");
    const stage = `Embedding with ${settings.model}`;
    const vectors = await mapInBatches(encode(texts), run, { ...job, stage });
    const columns = vectors[0]?.length ?? 0;
    const values = new Float32Array(vectors.length * columns);
    for (const [row, vector] of vectors.entries()) values.set(vector, row * columns);
    return { rows: vectors.length, columns, values };
  }
  return { revision, embed, close };
}

async function openBuilt(settings: Checked, options: RunOptions): Promise<Source> {
  const { backbone, read, markerIds } = await openReader(settings, options);
  const encode = (texts: readonly TextInput[]): Encoded[] => sequencesOf(read(texts));
  const { layers = [backbone.config.layers], pooling: method } = settings;
  const to = Math.max(...layers);
  if (to > backbone.config.layers) {
    throw badOption("layers", `names layer ${to}, and the model has ${backbone.config.layers}`);
  }
  const graph = new Graph();
  const built = await backbone.build(graph, { to, addedTokens: markerIds });
  const mask = poolingMaskInput(graph);
  const pooled = layers.map((layer, index) =>
    pool(unpack(built.hiddenStates[layer], built.packing), mask, {
      method,
      name: `pooling.${index}`,
    }),
  ); // each [batch, width]
  const { device, threads } = options;
  const session = await createSession({ outputs: { vectors: concat(pooled, 1) }, device, threads });
  async function run(batch: Encoded[]): Promise<Float32Array[]> {
    const { vectors } = await session.run(batchFeeds(built, batch));
    return batch.map((_, row) => rowOf(vectors, row));
  }
  return { revision: backbone.revision, encode, run, close: session.release };
}

async function openReadyMade(settings: Checked, options: RunOptions): Promise<Source> {
  const { model, revision, layers, pooling: method, maxTokens, onnx } = settings;
  if (layers)
    throw badOption("layers", "has no use with onnx, whose file gives its last layer only");
  const { device, threads } = options;
  const file = typeof onnx === "string" ? onnx : undefined;
  const encoder = await openOnnxEncoder(model, {
    ...hubOptions(revision, options),
    file,
    device,
    threads,
  });
  const tokenizer = await encoder
    .tokenizerFolder()
    .then(loadTokenizer)
    .catch(async (error: unknown) => {
      await encoder.release();
      throw error;
    });
  async function run(batch: Encoded[]): Promise<number[][]> {
    const hidden = await encoder.encode(batch);
    return poolArrays(hidden, { method, mask: batch.map((row) => row.poolingMask) });
  }
  return {
    revision: encoder.revision,
    encode: (texts: readonly TextInput[]): Encoded[] => encodeRows(tokenizer, texts, { maxTokens }),
    run,
    close: encoder.release,
  };
}
