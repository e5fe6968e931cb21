import { breathe, type DenseMatrix, type JobOptions, pick, range } from "@chalkmark/internal";
import {
  chooseDevice,
  createSession,
  type Feed,
  Graph,
  type Output,
  type RuntimeOptions,
} from "@chalkmark/onnx-grad";
import { ARCHITECTURES } from "./architectures/index.ts";
import type { PretrainedModel } from "./backbone.ts";
import { buildBackbone } from "./build.ts";
import { checkWhole, planBuild } from "./build-options.ts";
import { type ModelConfig, parseConfig, readJson } from "./config.ts";
import { convertedCheckpoint, isConverted, neededBy } from "./converted.ts";
import { rowsOf } from "./encoder.ts";
import { BackboneError, badOption, checkOptions } from "./errors.ts";
import { gigabytes, limitOf, weightCount } from "./estimate.ts";
import { checkSequences, tokenLimits } from "./feeds.ts";
import type { FetchedModel } from "./hub/fetch-model.ts";
import { openRepository, type Repository } from "./hub/repository.ts";
import { HUB_OPTIONS, type HubOptions } from "./hub/settings.ts";
import { fetchTokenizer } from "./hub/tokenizer-files.ts";
import { batchInputs } from "./layers/batch.ts";
import { openCheckpoint } from "./weights/checkpoint.ts";

/** The most tokens that run at once. A run cannot be interrupted, so this bounds the wait to stop. */
const RUN_TOKENS = 256;
/** Node, the runtime, a tokenizer and one run's values. */
const WORKING_BYTES = 1e9;

/** Tokens that a decoder has read, so that many texts can continue them: its key-value cache. */
export interface Prefix {
  readonly length: number;
  /** Each layer's keys and values, [length × width]. */
  readonly cache: ReadonlyMap<string, Float32Array>;
}

/** The hidden states of one text. */
export interface DecodedText {
  /** Its place among the texts that were given. */
  index: number;
  /** [tokens, width], for each of the decoder's `layers`. */
  states: DenseMatrix[];
}

/** Options of a decoder's `readPrefix` and `read`. */
export interface ReadOptions extends Pick<JobOptions, "signal"> {
  /** What comes before the tokens. Default: nothing. */
  prefix?: Prefix;
}

/** A frozen decoder on the CPU, which reads a shared prefix once. It generates nothing. */
export interface Decoder extends PretrainedModel {
  readPrefix(ids: readonly number[], options?: ReadOptions): Promise<Prefix>;
  /** Reads each text as if it alone followed the prefix, and yields it when done, the shortest first. */
  read(texts: readonly (readonly number[])[], options?: ReadOptions): AsyncGenerator<DecodedText>;
  /** Frees the runtime's memory. */
  release(): Promise<void>;
}

/** Options of {@link openDecoder}. */
export interface DecoderOptions extends HubOptions, Omit<RuntimeOptions, "device"> {
  /** The layers whose outputs are wanted, counted from 1. Higher ones are neither fetched nor run. Default: the last. */
  layers?: readonly number[];
  /** Multiplies in 8 bits, from a copy of the weights that is converted once and cached. Default: false. */
  int8?: boolean;
  /** Bytes that the process may use. Default: the machine's memory, or its container's limit. */
  memoryLimit?: number;
}

const NO_PREFIX: Prefix = { length: 0, cache: new Map() };

/**
 * Loads a decoder up to its highest wanted layer.
 *
 * @example
 * const decoder = await openDecoder("HuggingFaceTB/SmolLM3-3B", { layers: [20], int8: true });
 * const prefix = await decoder.readPrefix(questionIds);
 * for await (const { index, states } of decoder.read(answerIds, { prefix })) use(index, states[0]);
 */
export async function openDecoder(source: string, options: DecoderOptions = {}): Promise<Decoder> {
  checkOptions("openDecoder", options, `layers int8 memoryLimit threads profile ${HUB_OPTIONS}`);
  const { repository, config, layers, to } = await describe(source, options);
  const { int8, threads, profile, signal } = options;
  // A machine that cannot run the model should learn so before a download of gigabytes.
  checkMemory(source, config, to, options);
  await chooseDevice({ device: "cpu" });
  const checkpoint = int8
    ? await convertedCheckpoint(repository, config, to, options)
    : await openCheckpoint(repository, options, neededBy(config, to));
  const graph = new Graph();
  const batch = batchInputs(graph, true);
  const site = { graph, source, config, checkpoint, plan: planBuild(config, { to }) };
  const architecture = ARCHITECTURES[config.architecture](config);
  const { hiddenStates, feeds } = await buildBackbone(site, architecture, { signal }, batch);
  const cached = Object.keys(batch.prefix?.outputs ?? {});
  const wanted = layers.map((layer) => [`hidden.${layer}`, hiddenStates[layer]]);
  const outputs = { ...batch.prefix?.outputs, ...Object.fromEntries(wanted) };
  const session = await createSession({ outputs, device: "cpu", threads, profile });

  async function run(
    texts: readonly (readonly number[])[],
    { prefix = NO_PREFIX, signal }: ReadOptions,
  ): Promise<Record<string, Output>> {
    await breathe(signal);
    const shape = [prefix.length, config.keyHeads, 1, config.headWidth];
    const cache = cached.map((name): [string, Feed] => [
      `prefix ${name}`,
      { data: prefix.cache.get(name) ?? [], shape },
    ]);
    return session.run({
      ...feeds(texts.map((ids) => ({ ids }))),
      ...Object.fromEntries(cache),
      prefix_length: [prefix.length],
    });
  }

  /** Reads a text of any length in pieces, each of which extends the prefix of the next. */
  async function readAlone(
    ids: readonly number[],
    { prefix = NO_PREFIX, signal }: ReadOptions,
  ): Promise<{ prefix: Prefix; states: DenseMatrix[] }> {
    let states: Float32Array[] = layers.map(() => new Float32Array());
    for (let start = 0; start < ids.length; start += RUN_TOKENS) {
      const piece = ids.slice(start, start + RUN_TOKENS);
      const result = await run([piece], { prefix, signal });
      const { length, cache } = prefix;
      const longer = cached.map(
        (name) => [name, joined(cache.get(name), result[name].data)] as const,
      );
      prefix = { length: length + piece.length, cache: new Map(longer) };
      states = layers.map((layer, at) => joined(states[at], result[`hidden.${layer}`].data));
    }
    const columns = config.width;
    return { prefix, states: states.map((values) => ({ rows: ids.length, columns, values })) };
  }

  function check(texts: readonly (readonly number[])[], options: ReadOptions): void {
    checkOptions("A decoder", options, "prefix signal");
    const { prefix = NO_PREFIX } = options;
    const limits = { ...tokenLimits(config), maxTokens: config.maxTokens - prefix.length };
    checkSequences(
      texts.map((ids) => ({ ids })),
      limits,
    );
  }

  return {
    source,
    revision: repository.revision,
    tokenizerFolder: (job: JobOptions = options): Promise<string> =>
      fetchTokenizer(repository, job),
    async readPrefix(ids: readonly number[], job: ReadOptions = {}): Promise<Prefix> {
      check([ids], job);
      return (await readAlone(ids, job)).prefix;
    },
    async *read(
      texts: readonly (readonly number[])[],
      job: ReadOptions = {},
    ): AsyncGenerator<DecodedText> {
      check(texts, job);
      for (const indices of runsOf(texts.map(({ length }) => length))) {
        if (texts[indices[0]].length > RUN_TOKENS) {
          yield { index: indices[0], states: (await readAlone(texts[indices[0]], job)).states };
          continue;
        }
        const result = await run(pick(texts, indices), job);
        let row = 0;
        for (const index of indices) {
          const { length } = texts[index];
          const states = layers.map((layer) =>
            rowsOf(result[`hidden.${layer}`].data, row, length, config.width),
          );
          yield { index, states };
          row += length;
        }
      }
    },
    release: session.release,
  };
}

/**
 * Downloads and converts what `openDecoder` needs with `int8`, without loading it or the runtime.
 *
 * @example
 * const { folder } = await fetchDecoder("HuggingFaceTB/SmolLM3-3B", { layers: [20] });
 */
export async function fetchDecoder(
  source: string,
  options: Pick<DecoderOptions, keyof HubOptions | "layers"> = {},
): Promise<FetchedModel> {
  checkOptions("fetchDecoder", options, `layers ${HUB_OPTIONS}`);
  const { repository, config, to } = await describe(source, options);
  await fetchTokenizer(repository, options);
  await convertedCheckpoint(repository, config, to, options);
  return { source, revision: repository.revision, folder: repository.folder };
}

/**
 * Whether `openDecoder` with `int8` would find its converted weights. It uses no network.
 *
 * @example
 * await hasDecoder("HuggingFaceTB/SmolLM3-3B", { layers: [20] }); // false until it is fetched
 */
export async function hasDecoder(
  source: string,
  options: Pick<DecoderOptions, keyof HubOptions | "layers"> = {},
): Promise<boolean> {
  checkOptions("hasDecoder", options, `layers ${HUB_OPTIONS}`);
  try {
    const { repository, to } = await describe(source, { ...options, offline: true });
    return isConverted(repository, to, options);
  } catch (error) {
    if (error instanceof BackboneError && error.code === "model-not-found") return false;
    throw error;
  }
}

async function describe(
  source: string,
  options: DecoderOptions,
): Promise<{ repository: Repository; config: ModelConfig; layers: readonly number[]; to: number }> {
  const repository = await openRepository(source, options);
  const path = await repository.need(["config.json"], options);
  const config = parseConfig(await readJson(path), path);
  if (!config.decoder) {
    const message = `${source} is not a decoder: its tokens see those after them, so it cannot share a prefix.`;
    throw new BackboneError("bad-config", source, message);
  }
  const { layers = [config.layers] } = options;
  if (layers.length === 0) throw badOption("layers", "must name at least one layer");
  for (const layer of layers) checkWhole("layers", layer, 1, config.layers);
  return { repository, config, layers, to: Math.max(...layers) };
}

function checkMemory(
  source: string,
  config: ModelConfig,
  to: number,
  options: DecoderOptions,
): void {
  const needed = WORKING_BYTES + weightCount(config, to) * (options.int8 ? 1 : 4);
  if (needed <= limitOf(options)) return;
  const message = `Running ${source} needs about ${gigabytes(needed)} of memory, and there is ${gigabytes(limitOf(options))}.`;
  throw new BackboneError("too-little-memory", source, message);
}

/** Texts of like lengths go together, since attention is padded to a run's longest. */
function runsOf(lengths: readonly number[]): number[][] {
  const runs: number[][] = [];
  let tokens = Number.POSITIVE_INFINITY;
  for (const index of range(lengths.length).sort((a, b) => lengths[a] - lengths[b])) {
    tokens += lengths[index];
    if (tokens > RUN_TOKENS) {
      runs.push([]);
      tokens = lengths[index];
    }
    runs[runs.length - 1].push(index);
  }
  return runs;
}

function joined(first: Float32Array | undefined, second: Float32Array): Float32Array {
  if (!first?.length) return second;
  const whole = new Float32Array(first.length + second.length);
  whole.set(first);
  whole.set(second, first.length);
  return whole;
}
