import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { chooseClass, levelsOf } from "./marks.ts";

test("marks give their median, and names or codes the likeliest", () => {
  const probabilities = [0.3, 0.1, 0.25, 0.2, 0.15];
  expect(chooseClass(probabilities, [4, 3, 2, 1, 0])).toBe(2);
  expect(chooseClass(probabilities, [0, 1, 2, 3, 4])).toBe(0);
  expect(chooseClass(probabilities)).toBe(0);
});

test("a few marks are a class each, and of many the lowest and the highest stand alone", () => {
  expect(levelsOf([2, 0.5, 2, 0])).toEqual([[3], [1], [0, 2]]);
  const levels = levelsOf(range(100));
  expect([levels.length, levels[0], levels.at(-1)]).toEqual([9, [0], [99]]);
  expect(levels.flat()).toEqual(range(100));
});
