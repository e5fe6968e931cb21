import { readFileSync } from "node:fs";
import { Tokenizer as Library } from "@huggingface/tokenizers";
import { expect, test } from "vitest";
import { fixture } from "../test/fixtures.ts";
import { correctNormalizer, correctPreTokenizer } from "./corrections.ts";

const build = (steps) =>
  new Library(
    {
      normalizer: null,
      pre_tokenizer: null,
      post_processor: null,
      decoder: null,
      added_tokens: [],
      model: { type: "WordPiece", vocab: {} },
      ...steps,
    },
    {},
  );
const unigram = JSON.parse(readFileSync(fixture("unigram/tokenizer.json"), "utf8"));
const bert = { type: "BertNormalizer", handle_chinese_chars: true, lowercase: true };

// Each step lies in a sequence, which also checks where the library keeps a sequence's members.
test.each([
  ["a table of characters", unigram.normalizer.normalizers[1], "7×8", "7*8"],
  ["a final sigma", { type: "Lowercase" }, "ΟΔΟΣ", "οδοσ"],
  ["BERT's final sigma", bert, "ΟΔΟΣ", "οδοσ"],
  ["a rare ideograph", bert, "a𠀀", "a 𠀀 "],
])("the normaliser needs and takes the correction for %s", (_, step, text, expected) => {
  const sequence = { type: "Sequence", normalizers: [step] };
  const { normalizer } = build({ normalizer: sequence });
  expect(normalizer(text)).not.toBe(expected);
  correctNormalizer(normalizer, sequence);
  expect(normalizer(text)).toBe(expected);
});

test.each([
  [{ type: "Metaspace" }, "a b", ["▁a", "▁b"]],
  [{ type: "Whitespace" }, "café!", ["café", "!"]],
  [{ type: "Digits", individual_digits: true }, "a²3", ["a", "²", "3"]],
  [{ type: "ByteLevel" }, "!\u0085!", ["!", "Âħ", "!"]],
])("the pre-tokenizer %j needs and takes its correction", (step, text, expected) => {
  const sequence = { type: "Sequence", pretokenizers: [step] };
  const { pre_tokenizer: split } = build({ pre_tokenizer: sequence });
  expect(split(text, {})).not.toEqual(expected);
  correctPreTokenizer(split, sequence);
  expect(split(text, {})).toEqual(expected);
});

test("the library's fusing of unknown tokens can be switched off", () => {
  const { model } = build({ model: { type: "Unigram", vocab: [["<unk>", 0]], unk_id: 0 } });
  expect(model(["x", "y"])).toHaveLength(1);
  model.fuse_unk = false;
  expect(model(["x", "y"])).toEqual(["x", "y"]);
});
