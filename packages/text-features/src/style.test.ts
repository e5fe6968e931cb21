import { expect, test } from "vitest";
import { STYLE_FEATURES, styleFeatures } from "./index.ts";

function named(text: string) {
  const { values } = styleFeatures(["Another row.", text]);
  return Object.fromEntries(
    STYLE_FEATURES.map((name, at) => [name, values[STYLE_FEATURES.length + at]]),
  );
}

test("counts words, marks and maths", () => {
  expect(STYLE_FEATURES).toHaveLength(31);
  expect(named("Good try, Sam! What is (1/2 + 0.25)?\nIt = $3.")).toMatchObject({
    sentences: 3,
    lines: 2,
    capitalisedWords: 4,
    commas: 1,
    fullStops: 1,
    brackets: 2,
    fractions: 1,
    decimals: 1,
    operations: 2,
    equalsSigns: 1,
    digits: 6,
    currencySigns: 1,
    questionWords: 1,
  });
});

test("an empty text gives zeros, and other scripts count", () => {
  expect(new Set(Object.values(named("")))).toEqual(new Set([0]));
  expect(named("为什么？好😀")).toMatchObject({
    characters: 6,
    words: 4,
    sentences: 2,
    questionMarks: 1,
  });
});
