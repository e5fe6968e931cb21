import fc from "fast-check";
import { expect, test } from "vitest";
import { overlap } from "./index.ts";

test("the four measures, worked by hand", () => {
  // The shared phrases are "b c d" and "a", and the second list's other "a" is left over.
  expect(overlap([..."abcdx"], [..."bcdaya"])).toEqual({
    count: 4,
    f1: 8 / 11,
    lesk: 10 / 30,
    cosine: 5 / Math.sqrt(5 * 8),
  });
  expect(overlap([], ["a"])).toEqual({ count: 0, f1: 0, lesk: 0, cosine: 0 });
});

test("only Lesk minds the order", () => {
  expect(overlap([..."abc"], [..."cba"])).toEqual({ count: 3, f1: 1, lesk: 3 / 9, cosine: 1 });
});

test("Lesk uses each shared word once, and is 1 for equal lists", () => {
  const words = fc.array(fc.constantFrom("a", "b", "__proto__"), { minLength: 1, maxLength: 15 });
  fc.assert(
    fc.property(words, words, (first, second) => {
      const { count, lesk } = overlap(first, second);
      const squares = Math.round(lesk * first.length * second.length);
      expect(squares).toBeGreaterThanOrEqual(count);
      expect(squares).toBeLessThanOrEqual(count ** 2);
      expect(squares % 2).toBe(count % 2); // A number and its square have the same parity.
      expect(overlap(first, first).lesk).toBe(1);
    }),
    { seed: 1 },
  );
});
