import { expect, test } from "vitest";
import { softCardinality } from "./soft-cardinality.ts";

test("lies between one and the number of distinct items", () => {
  const sizes = [0, 0.5, 1].map((alike) => softCardinality(["a", "b"], () => alike));
  expect(sizes).toEqual([2, 4 / 3, 1]);
  expect(softCardinality(["a", "a", "b"], () => 0)).toBe(2);
});

test("takes a power and weights", () => {
  expect(
    softCardinality(["a", "bb"], () => 0.5, { power: 2, weight: (item) => item.length }),
  ).toBeCloseTo(3 / 1.25);
});
