import { expect, test } from "vitest";
import { isForeign, looksEnglish } from "./index.ts";

test.each([
  "",
  "42",
  "π",
  "Δx = 5 μm",
  "mitochondria",
  "Rio de Janeiro",
  "Leonardo da Vinci",
  "Émile Zola",
  "cells die",
  "The word 水 means water.",
])("%j passes", (text) => {
  expect(looksEnglish(text)).toBe(true);
});

test.each([
  "Porque el agua se evapora",
  "Parce que la glace est moins dense",
  "Weil das Eis leichter ist",
  "水会蒸发",
  "вода",
  "Το νερό εξατμίζεται",
])("%j does not", (text) => {
  expect(looksEnglish(text)).toBe(false);
});

test.each([
  ["Eis ist leichter als Wasser.", "Eis ist nicht leichter als Wasser.", true],
  ["Het ijs is lichter dan water.", "lichter", true],
  ["Jää on kevyempää kuin vesi.", "Jää on painavampaa.", true],
  ["Ice is lighter than water.", "Parce que la glace est moins dense", true],
  ["Ice is lighter than water.", "becos ise is liter", false],
  ["By using lower()", "s = str.lower(); print(s)", false],
  ["Homo sapiens", "homo erectus", false],
])("a row with %j and %j is foreign: %s", (reference, answer, foreign) => {
  expect(isForeign({ references: [reference], answer })).toBe(foreign);
});
