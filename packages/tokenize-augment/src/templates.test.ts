import { describe, expect, test } from "vitest";
import { fixture, spell } from "../test/fixtures.ts";
import {
  ACTIONABILITY_INSTRUCTION,
  answerTemplate,
  encoderTemplate,
  encodeTexts,
  loadTokenizer,
  qwenTemplate,
  type TextInput,
  withCrossResponseContext,
  zephyrTemplate,
} from "./index.ts";

const bert = await loadTokenizer(fixture("wordpiece"));
const shown = (input: TextInput, maxTokens?: number) =>
  spell(bert, encodeTexts(bert, [input], { maxTokens })[0].ids);

describe("the encoder template", () => {
  const texts = { question: "q", response: "r", context: ["b", "a"] };

  test.each([
    [{}, "[CLS] q [SEP] [R_START] r [R_END] [SEP] a [SEP] b [SEP]"],
    [{ context: false }, "[CLS] q [SEP] [R_START] r [R_END] [SEP]"],
    [{ markers: false }, "[CLS] q [SEP] r [SEP] a [SEP] b [SEP]"],
    [{ instruction: "i", context: false }, "[CLS] i [SEP] q [SEP] [R_START] r [R_END] [SEP]"],
  ])("with %j", (options, tokens) => {
    expect(shown(encoderTemplate(texts, options))).toBe(tokens);
  });

  test("does not show in which order the responses came", () => {
    const [first] = withCrossResponseContext("q", ["r", "a", "b"]);
    const last = withCrossResponseContext("q", ["b", "a", "r"])[2];
    expect(first.context).toEqual(["a", "b"]);
    expect(encoderTemplate(first)).toEqual(encoderTemplate(last));
  });
});

describe.each(["byte-level", "spm-bpe"])("with %s, the ids are the joined text's", async (name) => {
  const tokenizer = await loadTokenizer(fixture(name));
  const texts = { question: "What is 7 times 8", response: "Try again", context: ["It is 56"] };
  const start = "Question: What is 7 times 8;";

  test.each([
    [qwenTemplate(texts), `${start} Answer: Try again; Context: It is 56`],
    [zephyrTemplate(texts), `${start} Answer: Try again`],
    [
      qwenTemplate(texts, { track: "actionability", instruction: ACTIONABILITY_INSTRUCTION }),
      `${ACTIONABILITY_INSTRUCTION}\n${start} Response: Try again`,
    ],
  ])("template %#", (input, joined) => {
    const [templated, plain] = encodeTexts(tokenizer, [input, joined]);
    expect(templated).toEqual(plain);
  });
});

test("an answer's pair loses its question first, and stays a pair when the answer is empty", () => {
  const texts = { question: "p q", answer: "a b", reference: "r" };
  expect(shown(answerTemplate(texts))).toBe("[CLS] p q a b [SEP] r [SEP]");
  expect(shown(answerTemplate(texts), 7)).toBe("[CLS] q a b [SEP] r [SEP]");
  expect(shown(answerTemplate({ answer: "", reference: "r" }))).toBe("[CLS] [SEP] r [SEP]");
});

test.each([encoderTemplate, qwenTemplate, zephyrTemplate])(
  "%o spells out no missing text",
  (template) => {
    for (const [texts, message] of [
      [{ response: null }, "The response must be a string, and is null"],
      [{ question: "q" }, "The response must be a string, and is undefined"],
      [{ response: "r", question: null }, "The question must be a string"],
      [{ response: "r", context: ["a", undefined] }, "text 1 of the context"],
      [{ response: "r", context: "ab" }, "The context must be an array"],
    ] as const) {
      expect(() => template(texts as never)).toThrow(message);
    }
  },
);

test("nor does the answer template, and one string is not a list of inputs", () => {
  expect(() => answerTemplate({ question: "q", answer: null as never, reference: "r" })).toThrow(
    "The answer must be a string, and is null",
  );
  expect(() => withCrossResponseContext("q", "ab" as never)).toThrow("must be an array");
  expect(() => encodeTexts(bert, "one text" as never)).toThrow("Give the inputs as an array");
});
