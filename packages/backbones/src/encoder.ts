import { breathe, type DenseMatrix, type JobOptions, pick, range } from "@chalkmark/internal";
import { createSession, Graph, type RuntimeOptions } from "@chalkmark/onnx-grad";
import { type Backbone, openBackbone, type PretrainedModel } from "./backbone.ts";
import type { BuildOptions } from "./build-options.ts";
import { checkOptions } from "./errors.ts";
import { checkSequences, type TokenLimits, type TokenSequence, tokenLimits } from "./feeds.ts";
import { HUB_OPTIONS, type HubOptions } from "./hub/settings.ts";

/** The most slots, padding included, that run at once. */
const BATCH_SLOTS = 1024;

const ENCODER_OPTIONS = `layer int8 device threads profile addedTokens weights lora frozenLayers
  fourBit globalToken seed ${HUB_OPTIONS}` as const;

/** A frozen model that turns tokens into hidden states. */
export interface Encoder extends PretrainedModel {
  /** One matrix [tokens, width] for each text. Texts are batched by length, and keep their order. */
  encode(sequences: readonly TokenSequence[], options?: JobOptions): Promise<DenseMatrix[]>;
  /** Frees the runtime's memory. */
  release(): Promise<void>;
}

/** Options of {@link openEncoder} and {@link hiddenStates}. */
export interface EncoderOptions
  extends HubOptions,
    RuntimeOptions,
    Pick<
      BuildOptions,
      "addedTokens" | "weights" | "lora" | "frozenLayers" | "fourBit" | "globalToken" | "seed"
    > {
  /** How many layers to run: 0 gives the embeddings. Default: all. */
  layer?: number;
  /** Multiplies in 8 bits: faster on a CPU, and less exact. Default: false. */
  int8?: boolean;
}

/**
 * Loads a model up to one layer, frozen. Its output can be cached, and fed to a build `from` there.
 *
 * @example
 * const encoder = await openEncoder("HuggingFaceTB/SmolLM2-135M-Instruct", { layer: 20 });
 * const [{ values }] = await encoder.encode([{ ids: [504, 2988, 314] }]);
 */
export async function openEncoder(
  model: string | Backbone,
  options: EncoderOptions = {},
): Promise<Encoder> {
  checkOptions("openEncoder", options, ENCODER_OPTIONS);
  const { layer: to, int8, device, threads, profile, ...loading } = options;
  const { addedTokens, weights, lora, frozenLayers, fourBit, globalToken, seed, ...hub } = loading;
  const build = { to, addedTokens, weights, lora, frozenLayers, fourBit, globalToken, seed };
  const job = { onProgress: hub.onProgress, signal: hub.signal };
  const backbone = typeof model === "string" ? await openBackbone(model, hub) : model;
  const { hidden, feeds } = await backbone.build(new Graph(), { ...build, ...job });
  const session = await createSession({ outputs: { hidden }, int8, device, threads, profile });
  const { source, revision, tokenizerFolder, config } = backbone;
  async function run(batch: readonly TokenSequence[]): Promise<DenseMatrix[]> {
    const { data } = (await session.run(feeds(batch))).hidden;
    let row = 0;
    return batch.map(({ ids }) => {
      row += ids.length;
      return rowsOf(data, row - ids.length, ids.length, config.width);
    });
  }
  const encode = inBatches(run, tokenLimits(config, options.addedTokens));
  return { source, revision, tokenizerFolder, encode, release: session.release };
}

/**
 * The hidden states of some tokenised texts at one layer, in one call.
 *
 * @example
 * const [{ rows, columns, values }] = await hiddenStates(name, [{ ids: [101, 7592, 102] }], { layer: 4 });
 */
export async function hiddenStates(
  model: string | Backbone,
  sequences: readonly TokenSequence[],
  options: EncoderOptions = {},
): Promise<DenseMatrix[]> {
  checkOptions("hiddenStates", options, ENCODER_OPTIONS);
  const encoder = await openEncoder(model, options);
  try {
    return await encoder.encode(sequences, {
      onProgress: options.onProgress,
      signal: options.signal,
    });
  } finally {
    await encoder.release();
  }
}

/** All texts are checked first, so that a bad one is reported at once and by its own number. */
export function inBatches(
  run: (batch: readonly TokenSequence[]) => Promise<DenseMatrix[]>,
  limits: TokenLimits,
): Encoder["encode"] {
  return async (
    sequences: readonly TokenSequence[],
    job: JobOptions = {},
  ): Promise<DenseMatrix[]> => {
    checkOptions("encode", job, "onProgress signal");
    checkSequences(sequences, limits);
    const lengthOf = (index: number): number => sequences[index].ids.length;
    const order = range(sequences.length).sort((a, b) => lengthOf(b) - lengthOf(a));
    const results = new Array<DenseMatrix>(sequences.length);
    for (let done = 0; done < order.length; ) {
      await breathe(job.signal);
      const count = Math.max(1, Math.floor(BATCH_SLOTS / lengthOf(order[done])));
      const indices = order.slice(done, done + count);
      const states = await run(pick(sequences, indices));
      for (const [place, index] of indices.entries()) results[index] = states[place];
      done += indices.length;
      job.onProgress?.({ stage: "Computing hidden states", done, total: order.length });
    }
    return results;
  };
}

/** A copy of some rows of a matrix. */
export function rowsOf(
  data: Float32Array,
  first: number,
  rows: number,
  columns: number,
): DenseMatrix {
  return { rows, columns, values: data.slice(first * columns, (first + rows) * columns) };
}
