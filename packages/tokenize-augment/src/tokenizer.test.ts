import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mutate, scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, test } from "vitest";
import { expected, expectIds, expectPairs, fixture } from "../test/fixtures.ts";
import { createTokenizer, encodeTexts, loadTokenizer, TokenizeError } from "./index.ts";

describe.each(Object.entries(expected.tokenizers))("%s", (name, recorded) => {
  test("gives the ids of Python's tokenizers", async () => {
    expectIds(await loadTokenizer(fixture(name)), recorded.texts);
  });

  test("frames and cuts pairs as Python does, even with an empty text", async () => {
    expectPairs(await loadTokenizer(fixture(name)), recorded);
  });
});

describe("SentencePiece models", () => {
  test.each(Object.entries(expected.sentencePiece))("%s gives Python's ids", async (name, ids) => {
    expectIds(await loadTokenizer(fixture(name)), ids);
  });

  test("an encoder's model frames pairs as its tokenizer.json does", async () => {
    expectPairs(await loadTokenizer(fixture("spm-unigram")), expected.tokenizers.unigram);
  });

  test("a decoder's text follows <s>, unless its config says not", async () => {
    const folder = scratchFolder();
    writeFileSync(
      join(folder, "tokenizer.model"),
      readFileSync(fixture("spm-bpe/tokenizer.model")),
    );
    const tokenizer = await loadTokenizer(folder);
    const words = tokenizer.encode("the gap");
    expect([...encodeTexts(tokenizer, ["the gap"])[0].ids]).toEqual([1, ...words]);
    writeFileSync(join(folder, "tokenizer_config.json"), '\uFEFF{"add_bos_token": false}');
    const bare = await loadTokenizer(folder);
    const [text, pair, empty] = encodeTexts(bare, ["the gap", ["the gap", "the gap"], ""]);
    expect([...text.ids]).toEqual(words);
    expect([...pair.ids]).toEqual([...words, 2, ...words]);
    expect([...empty.ids]).toEqual([2]);
  });
});

describe("BERT's vocab.txt", () => {
  const { vocab } = JSON.parse(readFileSync(fixture("wordpiece/tokenizer.json"), "utf8")).model;
  const pieces = Object.keys(vocab).sort((a, b) => vocab[a] - vocab[b]);
  const load = (content: string | Buffer, config = {}) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "vocab.txt"), content);
    writeFileSync(join(folder, "tokenizer_config.json"), JSON.stringify(config));
    return loadTokenizer(folder);
  };

  test.each([
    ["plain lines", `${pieces.join("\n")}\n`],
    ["a byte order mark, trailing spaces and CRLF", `\uFEFF${pieces.join(" \r\n")}`],
  ])("with %s, it gives the ids of its tokenizer.json", async (_, content) => {
    const tokenizer = await load(content);
    expectIds(tokenizer, expected.tokenizers.wordpiece.texts);
    expectPairs(tokenizer, expected.tokenizers.wordpiece);
  });

  test("a cased model keeps capitals", async () => {
    const content = "[UNK]\n[CLS]\n[SEP]\nice\nIce";
    expect((await load(content)).encode("Ice")).toEqual([3]);
    expect((await load(content, { do_lower_case: false })).encode("Ice")).toEqual([4]);
  });

  test.each([
    ["", {}, /vocab\.txt.*no line of it holds \[UNK\]/],
    [Buffer.from([0xff, 0xfe, 0x41, 0]), {}, /vocab\.txt.*utf-8/],
    [pieces.join("\n"), { tokenizer_class: "MPNetTokenizer" }, /needs a tokenizer\.json/],
  ])("a faulty or foreign one is refused: case %#", async (content, config, message) => {
    await expect(load(content, config)).rejects.toThrow(message);
  });
});

describe("faulty files", () => {
  test("a folder without a tokenizer says which files would do", async () => {
    await expect(loadTokenizer(scratchFolder())).rejects.toThrow(/tokenizer\.json, spm\.model/);
  });

  test("an object that is no tokenizer is refused", () => {
    expect(() => createTokenizer({ version: "1.0" })).toThrow(TokenizeError);
  });

  test.each(["spm-unigram/spm.model", "spm-bpe/tokenizer.model", "unigram/tokenizer.json"])(
    "a mutated %s gives a tokenizer or an error that names the file",
    async (path) => {
      const bytes = readFileSync(fixture(path));
      const folder = scratchFolder();
      const file = join(folder, path.split("/")[1]);
      let refused = 0;
      for (let seed = 0; seed < 100; seed++) {
        writeFileSync(file, mutate(bytes, seed));
        const result = await loadTokenizer(folder).catch((error: TokenizeError) => error);
        if (result instanceof Error) {
          expect(result).toMatchObject({ code: "bad-tokenizer", file });
          refused++;
        } else {
          expect(result.encode(expected.texts.join(" ")).every(Number.isInteger)).toBe(true);
        }
      }
      expect(refused).toBeGreaterThan(10);
    },
  );
});
