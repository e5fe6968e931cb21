import { expect, test } from "vitest";
import { looksEnglish } from "./index.ts";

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
