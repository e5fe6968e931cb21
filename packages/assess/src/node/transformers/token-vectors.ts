import { openEncoder } from "@chalkmark/backbones";
import { type JobOptions, range } from "@chalkmark/internal";
import { loadTokenizer } from "@chalkmark/tokenize-augment";
import type { Context } from "../../engine/member.ts";
import { runOptionsOf } from "./runtime.ts";

/** A text as a sentence encoder reads it. Every vector has unit length. */
export interface TokenVectors {
  ids: number[];
  /** [tokens, width] */
  tokens: Float32Array;
  /** [width] */
  sentence: Float32Array;
}

export interface TokenEncoder {
  encode(texts: readonly string[], job?: JobOptions): Promise<TokenVectors[]>;
  close(): Promise<void>;
}

/** The sentence encoders were trained on 128 tokens, two of them special. */
const WINDOW = 126;
/** Matching tokens takes time in the product of two lengths. This is about six pages. */
const MOST_TOKENS: number = 32 * WINDOW;

/** Opens a frozen encoder that reads a long text in windows of equal length. */
export async function openTokenEncoder(
  { model, revision }: { model: string; revision: string },
  context: Omit<Context, "seed">,
): Promise<TokenEncoder> {
  const { device, threads, signal } = await runOptionsOf({ ...context, seed: 0 });
  const encoder = await openEncoder(model, { revision, device, threads, signal });
  const tokenizer = await loadTokenizer(await encoder.tokenizerFolder());
  const frame = tokenizer.singleFrame.map(({ holds }) => holds);
  const first = frame.indexOf("first");
  return {
    async encode(texts: readonly string[], job: JobOptions = {}): Promise<TokenVectors[]> {
      const ids = texts.map((text) => tokenizer.encode(text).slice(0, MOST_TOKENS));
      const windows = ids.map(windowsOf);
      const states = await encoder.encode(
        windows.flat().map((window) => ({
          ids: frame.flatMap((holds) => (typeof holds === "number" ? holds : window)),
        })),
        { signal: job.signal },
      );
      const width = states[0]?.columns ?? 0;
      return windows.map((own, text) => {
        const tokens = new Float32Array(ids[text].length * width);
        const sentence = new Float32Array(width);
        let filled = 0;
        for (const { values } of states.splice(0, own.length)) {
          for (let at = 0; at < values.length; at++) sentence[at % width] += values[at];
          const inner = values.subarray(
            first * width,
            values.length - (frame.length - first - 1) * width,
          );
          tokens.set(inner, filled);
          filled += inner.length;
        }
        for (let at = 0; at < filled; at += width) normalise(tokens.subarray(at, at + width));
        normalise(sentence);
        return { ids: ids[text], tokens, sentence };
      });
    },
    close: encoder.release,
  };
}

function windowsOf(ids: readonly number[]): number[][] {
  const count = Math.max(1, Math.ceil(ids.length / WINDOW));
  const size = Math.ceil(ids.length / count);
  return range(count).map((window) => ids.slice(window * size, (window + 1) * size));
}

function normalise(vector: Float32Array): void {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += vector[at] * vector[at];
  const length = Math.sqrt(squares) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
}
