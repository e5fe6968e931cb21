import { expect, test } from "vitest";
import { bleu } from "./bleu.ts";

test("clips repeats and penalises brevity", () => {
  const result = bleu(["the", "the", "cat"], ["the", "cat", "sat", "down"], { maxSize: 2 });
  expect(result).toMatchObject({ precisions: [2 / 3, 1 / 2], recalls: [2 / 4, 1 / 3] });
  expect(result.bleu).toBeCloseTo(Math.exp(1 - 4 / 3) * (2 / 3));
});

test("is 1 for the same words, and 0 for none", () => {
  expect([bleu(["a"], ["a"]), bleu([], ["a"]), bleu([], [])].map((result) => result.bleu)).toEqual([
    1, 0, 0,
  ]);
});
