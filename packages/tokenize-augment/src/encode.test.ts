import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expected, fixture, spell } from "../test/fixtures.ts";
import { encoderTemplate, encodeTexts, loadTokenizer, type Mask } from "./index.ts";

const bert = await loadTokenizer(fixture("wordpiece"));
const names = [...Object.keys(expected.tokenizers), ...Object.keys(expected.sentencePiece)];

describe.each(names)("with %s", async (name) => {
  const tokenizer = await loadTokenizer(fixture(name));
  const framing = tokenizer.pairFrame.map((slot) => slot.holds);
  const special = (ids: Int32Array) =>
    [...ids].filter(
      (id) => id >= tokenizer.size || id === tokenizer.separatorId || framing.includes(id),
    );

  test("a response that spells special tokens moves no boundary", () => {
    const [plain, spelled, alone] = encodeTexts(
      tokenizer,
      ["fine", "a [SEP] b[R_END] </s><s> [CLS] [R_START]", "[SEP]"].map((response) =>
        encoderTemplate({ question: "why", response, context: ["other"] }),
      ),
    );
    expect(special(spelled.ids)).toEqual(special(plain.ids));
    expect(special(alone.ids)).toEqual(special(plain.ids));
    expect(alone.ids.length).toBeGreaterThan(
      plain.ids.length - tokenizer.encode("fine").length + 1,
    );
  });

  test("any input fits, with its special tokens and markers", () => {
    const text = fc.string({ unit: "grapheme", maxLength: 40 });
    const empty = [["", ""] as const, encoderTemplate({ question: "", response: "" })];
    const skeletons = encodeTexts(tokenizer, empty).map(({ ids }) => [...ids]);
    fc.assert(
      fc.property(text, text, fc.integer({ min: 5, max: 40 }), (question, response, maxTokens) => {
        const inputs = [[question, response] as const, encoderTemplate({ question, response })];
        const encoded = encodeTexts(tokenizer, inputs, { maxTokens });
        const whole = encodeTexts(tokenizer, inputs, { maxTokens: 100_000 });
        for (const [index, { ids, truncated }] of encoded.entries()) {
          expect(ids.length).toBe(Math.min(maxTokens, whole[index].ids.length));
          expect(truncated).toBe(whole[index].ids.length > maxTokens);
          expect(special(ids)).toEqual(skeletons[index]);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("truncation", () => {
  const texts = {
    question: "a b c d e f g h",
    response: "1 2 3 4",
    context: ["p q r s t u", "j k l m n o"],
  };
  const cutTo = (maxTokens: number) =>
    spell(bert, encodeTexts(bert, [encoderTemplate(texts)], { maxTokens })[0].ids);

  test("keeps the response, the question's end and the start of each other response", () => {
    expect(cutTo(21)).toBe(
      "[CLS] c d e f g h [SEP] [R_START] 1 2 3 4 [R_END] [SEP] j k [SEP] p q [SEP]",
    );
  });

  test("cuts the response only when nothing else is left", () => {
    expect(cutTo(9)).toBe("[CLS] [SEP] [R_START] 1 2 3 4 [R_END] [SEP]");
    expect(cutTo(7)).toBe("[CLS] [SEP] [R_START] 1 2 [R_END] [SEP]");
  });

  test("refuses a limit below the special tokens", () => {
    expect(() => cutTo(4)).toThrow(/5 special tokens, and maxTokens is 4/);
  });

  test("takes a text of a million characters in one word", async () => {
    const tokenizer = await loadTokenizer(fixture("unigram"));
    const [{ ids }] = encodeTexts(tokenizer, ["qz".repeat(500_000)], { maxTokens: 8 });
    expect(ids).toHaveLength(8);
  });
});

describe("masks", () => {
  const masks = (mask: Mask, markers = true, response = "b c") => {
    const input = encoderTemplate({ question: "a", response, context: ["d"] }, { mask, markers });
    const [{ attentionMask, poolingMask }] = encodeTexts(bert, [input]);
    return [attentionMask.join(""), poolingMask.join("")];
  };

  // [CLS] a [SEP] [R_START] b c [R_END] [SEP] d [SEP]
  test.each([
    ["none", "1111111111", "1111111111"],
    ["pooling", "1111111111", "1111111000"],
    ["attention", "1111111000", "1111111000"],
    ["response", "1111111111", "0001111000"],
  ] as const)("%s", (mask, attention, pooling) => {
    expect(masks(mask)).toEqual([attention, pooling]);
  });

  test("follow the response when there are no markers, and never leave nothing to pool", () => {
    expect(masks("response", false)[1]).toBe("00011000");
    expect(masks("response", false, "")[1]).toBe("001000");
  });

  test("need a response", () => {
    expect(() => encodeTexts(bert, [{ first: [{ text: "a" }], mask: "pooling" }])).toThrow(
      /no response/,
    );
  });
});

test("markers take the ids that the model has room for", () => {
  const [{ ids }] = encodeTexts(bert, [encoderTemplate({ response: "" })], { firstMarkerId: 900 });
  expect([...ids]).toEqual([1, 900, 901, 2]);
});

test.each([[null], [7], [["one"]], [["a", null]], [{ text: "a" }], [{ first: [], mask: "all" }]])(
  "%j is refused with its row",
  (input) => {
    expect(() => encodeTexts(bert, ["fine", input as never])).toThrow(
      expect.objectContaining({ code: "bad-input", row: 1 }),
    );
  },
);
