import type { Decoder, Prefix } from "@chalkmark/backbones";
import { type DenseMatrix, indicesByKey, type JobOptions, range } from "@chalkmark/internal";
import type { Judge, JudgeOptions, Passage, Readout } from "../../engine/judge.ts";
import { resultCache } from "./results.ts";
import { type ChatTokenizer, chatTokenizer } from "./tokens.ts";

/** A frozen decoder: its hub name or folder, its commit, and how many of its layers are run. */
export interface JudgeModel {
  model: string;
  revision?: string;
  depth: number;
}

interface Loaded {
  decoder: Decoder;
  tokens: ChatTokenizer;
  /** Each instruction that has been read. */
  instructions: Map<string, Prefix>;
}

/** A longer context would take the key-value cache past the memory of a small laptop. */
const MOST_CONTEXT_TOKENS = 3000;

/** Reads passages with the local model, which is loaded only for one that the cache lacks. */
export function openStateReader(
  { model, revision, depth }: JudgeModel,
  { folder, threads, onNotice, onProgress: onLoading }: JudgeOptions,
): Required<Pick<Judge, "states" | "close">> {
  const cache = resultCache(folder);
  let loading: Promise<Loaded> | undefined;

  async function load({ onProgress, signal }: JobOptions): Promise<Loaded> {
    const [{ openDecoder }, { loadTokenizer }] = await Promise.all([
      import("@chalkmark/backbones"),
      import("@chalkmark/tokenize-augment"),
    ]);
    const layers = range(depth).map((index) => index + 1);
    const decoder = await openDecoder(model, {
      revision,
      layers,
      int8: true,
      threads,
      onProgress: onLoading ?? onProgress,
      signal,
    });
    const tokens = chatTokenizer(await loadTokenizer(await decoder.tokenizerFolder()));
    return { decoder, tokens, instructions: new Map() };
  }

  async function* read(
    readout: Readout,
    passages: Passage[],
    job: JobOptions,
  ): AsyncGenerator<[number, Float32Array?]> {
    loading ??= load(job).catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    const { decoder, tokens, instructions } = await loading;
    const { signal } = job;
    const instruction =
      instructions.get(readout.instruction) ??
      (await decoder.readPrefix(tokens.markup(readout.instruction), { signal }));
    instructions.set(readout.instruction, instruction);
    const tail = tokens.markup(readout.tail);
    for (const [context, rows] of indicesByKey(passages.map(({ context }) => context))) {
      const ids = tokens.text(context);
      if (ids.length > MOST_CONTEXT_TOKENS) {
        onNotice?.(
          `"${context.slice(0, 50)}…" has ${ids.length} tokens with its references, and the judge reads ${MOST_CONTEXT_TOKENS}. Its answers are marked without the judge.`,
          "judge-too-long",
        );
        yield* rows.map((row): [number] => [row]);
        continue;
      }
      const prefix =
        ids.length > 0
          ? await decoder.readPrefix(ids, { prefix: instruction, signal })
          : instruction;
      const texts = rows.map((row) => [...tokens.text(passages[row].text), ...tail]);
      for await (const { index, states } of decoder.read(texts, { prefix, signal }))
        yield [rows[index], pool(states, readout, tail.length)];
    }
  }

  return {
    states(
      readout: Readout,
      passages: readonly Passage[],
      job: JobOptions = {},
    ): Promise<(Float32Array | undefined)[]> {
      const { instruction, tail, layers, tokens } = readout;
      return cache(
        [model, revision, instruction, tail, layers, tokens],
        passages.map(({ context, text }) => ({ context, text })),
        job,
        (missing) => read(readout, missing, job),
      );
    },
    async close(): Promise<void> {
      const loaded = await loading?.catch(() => undefined);
      loading = undefined;
      await loaded?.decoder.release();
    },
  };
}

/** [layers × tokens × width]: the states that a readout keeps, end to end. */
export function pool(
  states: DenseMatrix[],
  { layers, tokens }: Readout,
  tailLength: number,
): Float32Array {
  const [{ rows, columns }] = states;
  const pooled = new Float32Array(layers.length * tokens.length * columns);
  let offset = 0;
  for (const layer of layers) {
    const { values } = states[layer - 1];
    for (const token of tokens) {
      const [first, count] = token === "mean" ? [0, rows - tailLength] : [rows + token, 1];
      for (let at = 0; at < count * columns; at++)
        pooled[offset + (at % columns)] += values[first * columns + at] / count;
      offset += columns;
    }
  }
  return pooled;
}
