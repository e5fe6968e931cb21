import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { findLeaks, nestedKFold, repeatedKFold, stratifiedGroupKFold } from "./index.ts";

const labels = range(90).map((row) => row % 2);
const groups = range(90).map((row) => Math.floor(row / 3));

test("each repeat is a different set of folds", () => {
  const folds = repeatedKFold({ labels, groups, folds: 2, repeats: 3 });
  expect(folds.map(({ repeat }) => repeat)).toEqual([0, 0, 1, 1, 2, 2]);
  expect(new Set(folds.map(({ test }) => test.join())).size).toBe(6);
  expect(findLeaks(folds, { groups })).toEqual([]);
});

test("inner folds divide the outer training rows and nothing else", () => {
  const folds = nestedKFold({ labels, groups, innerFolds: 3, seed: 7 });
  expect(folds).toMatchObject(stratifiedGroupKFold({ labels, groups, seed: 7 }));
  for (const { train, inner } of folds) {
    expect(inner).toHaveLength(3);
    expect(findLeaks(inner, { groups })).toEqual([]);
    for (const fold of inner)
      expect([...fold.train, ...fold.test].sort((a, b) => a - b)).toEqual(train);
  }
});

test("needs something to split", () => {
  expect(() => nestedKFold({})).toThrow(/rows, labels or groups/);
});
