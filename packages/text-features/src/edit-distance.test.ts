import { editDistance } from "@chalkmark/internal";
import fc from "fast-check";
import natural from "natural/lib/natural/distance/index.js";
import { expect, test } from "vitest";

test("equals natural's Levenshtein distance, with uneven costs", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "c"), maxLength: 8 });
  const property = fc.property(text, text, (from, to) => {
    const costs = { insertion_cost: 2, deletion_cost: 0.5, substitution_cost: 1.5 };
    expect(
      editDistance(from, to, { insert: () => 2, remove: () => 0.5, substitute: () => 1.5 }),
    ).toBe(natural.LevenshteinDistance(from, to, costs));
  });
  fc.assert(property, { seed: 1 });
});

test("counts code points, or whole words", () => {
  expect([editDistance("a😀", "a"), editDistance(["big", "gap"], ["small", "gap"])]).toEqual([
    1, 1,
  ]);
});
