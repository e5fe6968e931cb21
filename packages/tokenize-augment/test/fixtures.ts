import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { encodeTexts, type Tokenizer } from "../src/index.ts";

interface Recorded {
  texts: number[][];
  pairs: { ids: number[]; typeIds: number[] }[];
  cutTo16: number[][];
}

export const fixture = (name: string) =>
  fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

/** What Python gave; see `scripts/make-fixtures.py`. */
export const expected: {
  texts: string[];
  pairs: [string, string][];
  longPairs: [string, string][];
  tokenizers: Record<string, Recorded>;
  sentencePiece: Record<string, number[][]>;
  hub: Record<string, Recorded>;
} = JSON.parse(readFileSync(fixture("expected.json"), "utf8"));

export function expectIds(tokenizer: Tokenizer, ids: number[][]) {
  for (const [index, text] of expected.texts.entries()) {
    expect.soft(tokenizer.encode(text), JSON.stringify(text)).toEqual(ids[index]);
  }
}

export function expectPairs(tokenizer: Tokenizer, recorded: Recorded) {
  const pairs = encodeTexts(tokenizer, expected.pairs);
  expect(pairs.map(({ ids, typeIds }) => ({ ids: [...ids], typeIds: [...typeIds] }))).toEqual(
    recorded.pairs,
  );
  const cut = encodeTexts(tokenizer, expected.longPairs, { maxTokens: 16 });
  expect(cut.map(({ ids }) => [...ids])).toEqual(recorded.cutTo16);
}

/** The tokens as text, in which the two ids past the vocabulary are the markers. */
export function spell(tokenizer: Tokenizer, ids: ArrayLike<number>) {
  const markers = ["[R_START]", "[R_END]"];
  return Array.from(ids, (id) => tokenizer.tokenOf(id) ?? markers[id - tokenizer.size]).join(" ");
}
