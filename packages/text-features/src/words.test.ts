import { expect, test } from "vitest";
import { isStopWord, splitWords, stem } from "./index.ts";

test("splits any script, and keeps marks with their letters", () => {
  expect(splitWords("It's 水分, नमस्ते!", { punctuation: true })).toEqual([
    "It",
    "'",
    "s",
    "水",
    "分",
    ",",
    "नमस्ते",
    "!",
  ]);
  expect(splitWords("x_1 = 2.5")).toEqual(["x_1", "2", "5"]);
});

test("stems English and leaves the rest", () => {
  expect(["Connected", "batteries", "Вода", "constructor", "__proto__"].map(stem)).toEqual([
    "connect",
    "batteri",
    "вода",
    "constructor",
    "__proto__",
  ]);
  expect(["The", "gap", "constructor"].map(isStopWord)).toEqual([true, false, false]);
});
