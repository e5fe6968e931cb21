import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { rocAuc } from "./index.ts";

const { gold, values, sampleWeights, areas, weightedAreas } = reference.weighted;
const scores = values.map((row) => row[1]);

test.each([
  [{}, areas],
  [{ sampleWeights }, weightedAreas],
])("equals scikit-learn's, with ties %#", (options, [binary, macro]) => {
  expect(
    rocAuc(
      gold.map((label) => label === 1),
      scores,
      options,
    ),
  ).toBeCloseTo(binary, 12);
  expect(rocAuc(gold, scores, { ...options, positive: 1 })).toBeCloseTo(binary, 12);
  expect(rocAuc(gold, values, options)).toBeCloseTo(macro, 12);
});

test("the positive class of names must be given", () => {
  const named = ["correct", "irrelevant"];
  expect(() => rocAuc(named, [0.9, 0.1])).toThrow(/positive must name/);
  expect(() => rocAuc(named, [0.9, 0.1], { positive: "right" })).toThrow(/positive must name/);
  expect(rocAuc(named, [0.9, 0.1], { positive: "Correct", way: 2 })).toBe(1);
});

test("one class alone has no area, and a score must be a number", () => {
  expect([rocAuc([1, 1], [0.1, 0.2]), rocAuc([0, 0], [0.1, 0.2])]).toEqual([NaN, NaN]);
  expect(() => rocAuc([0, 1], [0.1, NaN])).toThrow(/Row 1 of scores/);
});
