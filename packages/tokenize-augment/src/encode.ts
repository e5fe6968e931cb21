import { checkCount, checkOptions, TokenizeError } from "./errors.ts";
import {
  MASKS,
  type Part,
  type Segment,
  type TemplatedText,
  type TextInput,
  toTemplated,
} from "./text-input.ts";
import type { Frame, Tokenizer } from "./tokenizer.ts";
import { divideRoom } from "./truncate.ts";

/** One input, ready for a model. The four arrays have an entry for each token. */
export interface Encoded {
  ids: Int32Array;
  typeIds: Uint8Array;
  /** 1 where the model may attend. */
  attentionMask: Uint8Array;
  /** 1 where hidden states are pooled. At least one entry is 1. */
  poolingMask: Uint8Array;
  /** Whether any text was cut to fit. */
  truncated: boolean;
}

/** Options of `encodeTexts`. */
export interface EncodeOptions {
  /** The most tokens in one input, special tokens and markers included. Default 512. */
  maxTokens?: number;
  /** The id of `[R_START]`; `[R_END]` has the next. Default: the tokenizer's size. */
  firstMarkerId?: number;
}

/** Tokens that stay together. Only those that come from a segment can be cut. */
interface Run {
  ids: readonly number[];
  typeId: number;
  segment?: Segment;
  response?: boolean;
}

interface Encoder extends Required<EncodeOptions> {
  tokenizer: Tokenizer;
  /** Ids by text, for segments that begin afresh and for those that continue another. */
  known: { fresh: Map<string, number[]>; continued: Map<string, number[]> };
}

/** Text this far past what could fit is not even tokenised, which bounds the time for any input. */
const READ_CHARACTERS = { least: 50_000, perToken: 12 } as const;

/**
 * Turns texts, pairs and templated inputs into token ids and masks that fit `maxTokens`.
 * Special tokens and markers are always kept, and text that spells one stays plain text.
 *
 * @example
 * const [text, pair] = encodeTexts(tokenizer, ["A text.", ["A premise.", "A hypothesis."]]);
 */
export function encodeTexts(
  tokenizer: Tokenizer,
  inputs: readonly TextInput[],
  options: EncodeOptions = {},
): Encoded[] {
  checkOptions("encodeTexts", options, "maxTokens firstMarkerId");
  const { maxTokens = 512, firstMarkerId = tokenizer.size } = options;
  checkCount("maxTokens", maxTokens);
  checkCount("firstMarkerId", firstMarkerId);
  if (typeof inputs !== "object" || inputs === null || !(Symbol.iterator in inputs)) {
    throw new TokenizeError("bad-input", "Give the inputs as an array, even if there is only one.");
  }
  const known = { fresh: new Map(), continued: new Map() };
  const encoder: Encoder = { tokenizer, maxTokens, firstMarkerId, known };
  return Array.from(inputs, (input, row) => {
    const templated = toTemplated(input);
    if (!templated) {
      const message =
        `Input ${row} is not a string, a pair of strings or the result of a template ` +
        `(whose mask is one of ${MASKS.join(", ")}).`;
      throw new TokenizeError("bad-input", message, { row });
    }
    return encodeOne(encoder, templated, row);
  });
}

function encodeOne(encoder: Encoder, input: TemplatedText, row: number): Encoded {
  const { tokenizer, maxTokens } = encoder;
  const frame: Frame = input.second ? tokenizer.pairFrame : tokenizer.singleFrame;
  const whole = frame.flatMap(({ holds, typeId }): Run[] =>
    typeof holds === "number"
      ? [{ ids: [holds], typeId }]
      : toRuns(encoder, input[holds] ?? [], typeId),
  );
  const fixed = countTokens(whole.filter((run) => !run.segment));
  if (fixed > maxTokens) {
    const message = `Input ${row} has ${fixed} special tokens, and maxTokens is ${maxTokens}. Raise it.`;
    throw new TokenizeError("bad-option", message, { row, option: "maxTokens" });
  }
  const truncated = countTokens(whole) > maxTokens;
  const runs = truncated ? cutRuns(whole, maxTokens - fixed) : whole;
  // A decoder adds no special tokens, and a model needs at least one token to read.
  if (countTokens(runs) === 0) runs.push({ ids: [tokenizer.separatorId], typeId: 0 });
  const ids = Int32Array.from(runs.flatMap((run) => run.ids));
  const typeIds = Uint8Array.from(runs.flatMap((run) => run.ids.map(() => run.typeId)));
  return { ids, typeIds, ...buildMasks(runs, input, row), truncated };
}

function toRuns(encoder: Encoder, parts: readonly Part[], typeId: number): Run[] {
  const { tokenizer, firstMarkerId } = encoder;
  return parts.map((part, index): Run => {
    if ("token" in part) {
      if (part.token === "[SEP]") return { ids: [tokenizer.separatorId], typeId };
      return { ids: [firstMarkerId + (part.token === "[R_END]" ? 1 : 0)], typeId, response: true };
    }
    const continued = index > 0 && "text" in parts[index - 1] && !part.separated;
    const text = textIds(encoder, part, continued);
    const ids = part.separated && text.length > 0 ? [tokenizer.separatorId, ...text] : text;
    return { ids, typeId, segment: part, response: part.response };
  });
}

export function readablePart({ text, cut }: Segment, maxTokens: number): string {
  const limit = Math.max(READ_CHARACTERS.least, READ_CHARACTERS.perToken * maxTokens);
  return cut === "start" ? text.slice(-limit) : text.slice(0, limit);
}

function textIds(encoder: Encoder, segment: Segment, continued: boolean): number[] {
  const text = readablePart(segment, encoder.maxTokens);
  const known = continued ? encoder.known.continued : encoder.known.fresh;
  let ids = known.get(text);
  if (!ids) {
    ids = continued ? continuationIds(encoder.tokenizer, text) : encoder.tokenizer.encode(text);
    known.set(text, ids);
  }
  return ids;
}

/** SentencePiece puts a space before every text; behind a throwaway word, this one gets none. */
function continuationIds(tokenizer: Tokenizer, text: string): number[] {
  if (/^[\p{L}\p{N}]/u.test(text)) return tokenizer.encode(text);
  const word = tokenizer.encode("a");
  const joined = tokenizer.encode(`a${text}`);
  const separable = word.every((id, index) => joined[index] === id);
  return separable ? joined.slice(word.length) : tokenizer.encode(text);
}

function cutRuns(runs: readonly Run[], room: number): Run[] {
  const claims = runs.flatMap(({ ids, segment }) =>
    segment
      ? [{ tokens: ids.length, priority: segment.priority ?? 0, share: segment.share ?? 1 }]
      : [],
  );
  const kept = divideRoom(claims, room).values();
  return runs.map((run) =>
    run.segment ? { ...run, ids: cutIds(run.ids, run.segment, kept.next().value ?? 0) } : run,
  );
}

function cutIds(ids: readonly number[], { cut, separated }: Segment, kept: number): number[] {
  const lead = separated ? 1 : 0;
  if (kept <= lead) return [];
  if (cut !== "start") return ids.slice(0, kept);
  return [...ids.slice(0, lead), ...ids.slice(lead - kept)];
}

function buildMasks(
  runs: readonly Run[],
  { mask = "none" }: TemplatedText,
  row: number,
): Pick<Encoded, "attentionMask" | "poolingMask"> {
  const length = countTokens(runs);
  const ones = (start: number, end: number): Uint8Array =>
    new Uint8Array(length).fill(1, start, end);
  if (mask === "none") return { attentionMask: ones(0, length), poolingMask: ones(0, length) };
  const first = runs.findIndex((run) => run.response);
  if (first < 0) {
    const message = `Input ${row} has the mask "${mask}" but no response. Set "response" on a segment.`;
    throw new TokenizeError("bad-input", message, { row });
  }
  const last = runs.findLastIndex((run) => run.response);
  // An empty response without markers still leaves one token to pool: the one before it.
  const end = Math.max(1, countTokens(runs.slice(0, last + 1)));
  const start = Math.min(end - 1, countTokens(runs.slice(0, first)));
  return {
    attentionMask: ones(0, mask === "attention" ? end : length),
    poolingMask: ones(mask === "response" ? start : 0, end),
  };
}

function countTokens(runs: readonly Run[]): number {
  return runs.reduce((total, run) => total + run.ids.length, 0);
}
