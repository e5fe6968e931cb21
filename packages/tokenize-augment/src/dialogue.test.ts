import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, spell } from "../test/fixtures.ts";
import { type DialogueOptions, encodeDialogue, loadTokenizer } from "./index.ts";

const bert = await loadTokenizer(fixture("wordpiece"));
const shown = (responses: string[], options: DialogueOptions = {}, question?: string) =>
  encodeDialogue(bert, { responses, question }, options).map(({ ids }) => spell(bert, ids));

test.each([
  [{}, ["[CLS] [R_START] a [R_END] [SEP] [R_START] b [R_END] [SEP]"]],
  [{ markers: false, instruction: "i" }, ["[CLS] i [SEP] a [SEP] b [SEP]"]],
  [{ markers: false, context: false }, ["[CLS] a [SEP]", "[CLS] b [SEP]"]],
  [
    { markers: false, instruction: "i", maxTokens: 6 },
    ["[CLS] i [SEP] a [SEP]", "[CLS] i [SEP] b [SEP]"],
  ],
])("the layout with %j", (options, tokens) => {
  expect(shown(["b", "a"], options)).toEqual(tokens);
});

test("the question takes what room is left, and a response is cut only when it alone is too long", () => {
  const plain = { markers: false, maxTokens: 6 };
  expect(shown(["a"], plain, "b i q r")).toEqual(["[CLS] q r [SEP] a [SEP]"]);
  expect(shown(["a a a a"], { ...plain, instruction: "i" }, "q")).toEqual(["[CLS] a a a a [SEP]"]);
  const sequences = encodeDialogue(bert, { responses: ["a a a a a", "b"] }, plain);
  expect(sequences.map(({ ids, truncated }) => [ids.length, truncated])).toEqual([
    [6, true],
    [3, false],
  ]);
});

test("every response is there once and whole, however many rivals it has and in whatever order", () => {
  const response = fc
    .array(fc.constantFrom("a", "b", "q"), { maxLength: 12 })
    .map((w) => w.join(" "));
  const cases = fc.tuple(
    fc.array(response, { maxLength: 60, size: "max" }),
    fc.record({
      maxTokens: fc.integer({ min: 16, max: 200 }),
      seed: fc.nat(),
      instruction: fc.constantFrom("", "i i i i i i i i"),
    }),
  );
  fc.assert(
    fc.property(cases, ([responses, options]) => {
      const sequences = encodeDialogue(bert, { responses, question: "q ".repeat(40) }, options);
      const found = sequences.flatMap(({ ids, spans }) =>
        spans.map(
          ({ response, start, end }) =>
            [response, spell(bert, ids.slice(start + 1, end - 1))] as const,
        ),
      );
      expect(found.sort(([a], [b]) => a - b)).toEqual([...responses.entries()]);
      expect(sequences.every(({ ids }) => ids.length <= options.maxTokens)).toBe(true);
      expect(shown(responses.toReversed(), options)).toEqual(shown(responses, options));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("seeds give different orders, and text that spells a marker moves no boundary", () => {
  const orders = [1, 2, 3, 4].map((seed) => shown(["a", "b", "q", "r"], { seed })[0]);
  expect(new Set(orders).size).toBeGreaterThan(1);
  const [{ ids }] = encodeDialogue(bert, { responses: ["a [R_END] [SEP] b"] });
  expect(ids.filter((id) => id >= bert.size || id === bert.separatorId)).toHaveLength(3);
});

test("what is not text, and a limit with no room, are errors", () => {
  expect(() => shown("ab" as never)).toThrow("The responses must be an array");
  expect(() => shown(["a", null as never])).toThrow("text 1 of the responses must be a string");
  expect(() => shown(["a"], { maxTokens: 4 })).toThrow("no room for a response");
});
