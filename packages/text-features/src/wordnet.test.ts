import { expect, test } from "vitest";
import { loadWordNet } from "./wordnet.ts";

const wordNet = await loadWordNet();

test.each([
  ["Batteries", "battery", "noun"],
  ["connected", "connect", "verb"],
  ["stopped", "stop", "verb"],
  ["heavier", "heavy", "adjective"],
  ["quickly", "quickly", "adverb"],
  ["aah", "aah", "verb"],
  ["zyrian", "zyrian", "noun"],
  ["in", "in", "preposition"],
  ["1.5", "1.5", "number"],
  ["zzzz", "zzzz", "unknown"],
  ["__proto__", "__proto__", "unknown"],
  ["水", "水", "unknown"],
  ["", "", "unknown"],
])("%j is a form of %j (%s)", (word, lemma, partOfSpeech) => {
  expect(wordNet.lookUp(word)).toMatchObject({ lemma, partOfSpeech });
});

test("similarity falls from synonyms to kinds to strangers", () => {
  expect(
    ["automobiles", "truck", "democracy"].map((word) => wordNet.similarity("car", word)),
  ).toEqual([1, 1 / 3, 0]);
  expect(wordNet.lookUp("car").synonyms).toContain("auto");
});

test("knows antonyms", () => {
  expect([wordNet.areAntonyms("hot", "colder"), wordNet.areAntonyms("hot", "warm")]).toEqual([
    true,
    false,
  ]);
});
