import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import decoded from "../fixtures/decoded.json";
import { expected, fixture } from "../test/fixtures.ts";
import { createTokenizer, encoderTemplate, encodeTexts, loadTokenizer } from "./index.ts";

const open = (name, decoder) =>
  createTokenizer({
    ...JSON.parse(readFileSync(fixture(`${name}/tokenizer.json`), "utf8")),
    decoder,
  });

test.each(Object.entries(decoded.tokenizers))(
  "%s gives Python's text",
  (name, { decoder, kept, skipped }) => {
    const { decode } = open(name, decoder);
    const { texts, pairs } = expected.tokenizers[name];
    const rows = [...texts, ...pairs.map(({ ids }) => ids)];
    expect(rows.map((ids) => decode(ids))).toEqual(kept);
    expect(rows.map((ids) => decode(ids, { skipSpecialTokens: true }))).toEqual(skipped);
  },
);

test.each(Object.entries(decoded.sentencePiece))(
  "%s gives SentencePiece's text",
  async (name, texts) => {
    const { decode } = await loadTokenizer(fixture(name));
    // The library drops a byte-order mark that is spelt in bytes.
    const visible = texts.map((text) => text.replace("\uFEFF", ""));
    expect(expected.sentencePiece[name].map((ids) => decode(ids))).toEqual(visible);
  },
);

test("markers are special tokens, and any other unknown id is an error", () => {
  const tokenizer = open("wordpiece", decoded.tokenizers.wordpiece.decoder);
  const [{ ids }] = encodeTexts(tokenizer, [encoderTemplate({ response: "Good try" })]);
  expect(tokenizer.decode(ids)).toBe("[CLS] [R_START] good try [R_END] [SEP]");
  expect(tokenizer.decode(BigInt64Array.from(ids, BigInt), { skipSpecialTokens: true })).toBe(
    "good try",
  );
  expect(() => tokenizer.decode([1, 9999])).toThrow(/id 9999, at 1/);
});

test("a decoder of an unknown kind still lets the tokenizer encode", () => {
  const { encode, decode } = open("wordpiece", { type: "New" });
  expect(() => decode(encode("the gap"))).toThrow(/cannot decode.*New/);
});
