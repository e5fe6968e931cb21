import { sum } from "@chalkmark/internal";
import type { Feed } from "@chalkmark/onnx-grad";
import type { BackboneConfig } from "./config.ts";
import { BackboneError } from "./errors.ts";

/** One tokenised text, without padding. */
export interface TokenSequence {
  ids: ArrayLike<number>;
  /** The segment of each token. Default: 0. Models with no segments ignore it. */
  typeIds?: ArrayLike<number>;
  /** 0 hides a token from attention. It still gets a hidden state. Default: all 1. */
  attentionMask?: ArrayLike<number>;
  /** [tokens × width]: the output of the layers below, for a model built with `from` above 0. */
  hidden?: Float32Array;
}

/** What a model can be fed. */
export interface TokenLimits {
  maxTokens: number;
  tokenTypes: number;
  hasToken(id: number): boolean;
}

export function tokenLimits(
  config: BackboneConfig,
  addedTokens: readonly number[] = [],
): TokenLimits {
  const { maxTokens, tokenTypes, vocabularySize } = config;
  const added = new Set(addedTokens);
  const hasToken = (id: number): boolean => isIndex(id, vocabularySize) || added.has(id);
  return { maxTokens, tokenTypes, hasToken };
}

/** In `attention_mask`, a token that is computed but not attended to. 0 is padding. */
const HIDDEN_TOKEN = -1;

/** `input_ids`, `attention_mask` and `token_type_ids`, each [batch, length] and padded on the right. */
export function tokenFeeds(
  sequences: readonly TokenSequence[],
  limits: TokenLimits,
  hiddenToken: number = HIDDEN_TOKEN,
): Record<string, Feed> {
  if (sequences.length === 0) throw new BackboneError("bad-tokens", "batch", "The batch is empty.");
  checkSequences(sequences, limits);
  const length = sequences.reduce((longest, { ids }) => Math.max(longest, ids.length), 0);
  const shape = [sequences.length, length];
  const [ids, mask, types] = [0, 1, 2].map(() => new Int32Array(sequences.length * length));
  for (const [row, sequence] of sequences.entries()) {
    ids.set(sequence.ids, row * length);
    if (sequence.typeIds && limits.tokenTypes > 1) types.set(sequence.typeIds, row * length);
    for (let column = 0; column < sequence.ids.length; column++) {
      mask[row * length + column] = sequence.attentionMask?.[column] === 0 ? hiddenToken : 1;
    }
  }
  return {
    input_ids: { data: ids, shape },
    attention_mask: { data: mask, shape },
    token_type_ids: { data: types, shape },
  };
}

/** [tokens, width]: the cached hidden states of a batch, end to end. */
export function hiddenFeed(sequences: readonly TokenSequence[], width: number): Feed {
  const tokens = sum(sequences.map(({ ids }) => ids.length));
  const data = new Float32Array(tokens * width);
  let offset = 0;
  for (const [row, { ids, hidden }] of sequences.entries()) {
    if (hidden?.length !== ids.length * width) {
      const needed = `${ids.length} × ${width} hidden values from the layers below`;
      throw badTokens(row, `needs ${needed}, and has ${hidden?.length ?? "none"}`);
    }
    data.set(hidden, offset);
    offset += hidden.length;
  }
  return { data, shape: [tokens, width] };
}

export function checkSequences(sequences: readonly TokenSequence[], limits: TokenLimits): void {
  for (const [row, sequence] of sequences.entries()) checkSequence(sequence, row, limits);
}

function checkSequence(sequence: TokenSequence, row: number, limits: TokenLimits): void {
  const { ids, typeIds, attentionMask } = sequence;
  if (ids.length === 0 || ids.length > limits.maxTokens) {
    throw badTokens(
      row,
      `has ${ids.length} tokens, and the model reads from 1 to ${limits.maxTokens}`,
    );
  }
  for (const [name, values] of Object.entries({ typeIds, attentionMask })) {
    if (values && values.length !== ids.length) {
      throw badTokens(row, `has ${ids.length} ids, but its ${name} has ${values.length} entries`);
    }
  }
  if (attentionMask && sum(attentionMask) === 0) throw badTokens(row, "has every token masked");
  for (let column = 0; column < ids.length; column++) {
    if (!limits.hasToken(ids[column])) {
      const advice = "Use the model's own tokenizer, and list new tokens in addedTokens";
      throw badTokens(row, `has the unknown id ${ids[column]} at position ${column}. ${advice}`);
    }
    const type = typeIds?.[column] ?? 0;
    if (limits.tokenTypes > 1 && !isIndex(type, limits.tokenTypes)) {
      throw badTokens(row, `has the type id ${type}, and the model has ${limits.tokenTypes} types`);
    }
  }
}

export function isIndex(value: number, count: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < count;
}

function badTokens(row: number, problem: string): BackboneError {
  return new BackboneError("bad-tokens", `text ${row}`, `Text ${row} ${problem}.`);
}
