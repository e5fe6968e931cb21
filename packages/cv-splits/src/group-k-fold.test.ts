import { indicesByKey, mean, pick, range } from "@chalkmark/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { type Fold, findLeaks, groupKFold, stratifiedGroupKFold } from "./index.ts";

function imbalance(folds: Fold[], labels: number[]) {
  return mean(
    [...indicesByKey(labels)].map(([label, { length }]) => {
      const shares = folds.map(
        ({ test }) => test.filter((row) => labels[row] === label).length / length,
      );
      return Math.sqrt(mean(shares.map((share) => (share - 1 / folds.length) ** 2)));
    }),
  );
}

test.each(reference)(
  "is at least as well balanced as scikit-learn %#",
  ({ counts, folds, stratified, sizes }) => {
    const rows = counts.flatMap((row, group) =>
      row.flatMap((count, label) => Array(count).fill({ group, label })),
    );
    const labels = rows.map(({ label }) => label);
    const groups = rows.map(({ group }) => group);
    for (const seed of range(5)) {
      expect(
        imbalance(stratifiedGroupKFold({ labels, groups, folds, seed }), labels),
      ).toBeLessThanOrEqual(stratified + 1e-12);
      expect(
        imbalance(
          groupKFold({ groups, folds, seed }),
          labels.map(() => 0),
        ),
      ).toBeLessThanOrEqual(sizes + 1e-12);
    }
  },
);

test("shuffling does not spoil stratification", () => {
  const groups = [..."abbccd"];
  for (const seed of range(100)) {
    const folds = stratifiedGroupKFold({ labels: [1, 1, 0, 0, 2, 2], groups, folds: 2, seed });
    expect(folds.map(({ test }) => pick(groups, test).join("")).sort()).toEqual(["acc", "bbd"]);
  }
});

test("tests each row once, splits no group and leaves no fold empty", () => {
  const row = fc.tuple(fc.nat(3), fc.constantFrom("__proto__", "constructor", ..."abcdef"));
  fc.assert(
    fc.property(
      fc.array(row, { maxLength: 40 }),
      fc.integer({ min: 2, max: 6 }),
      fc.nat(),
      (rows, count, seed) => {
        const groups = rows.map(([, group]) => group);
        fc.pre(new Set(groups).size >= count);
        const folds = stratifiedGroupKFold({
          labels: rows.map(([label]) => label),
          groups,
          folds: count,
          seed,
        });
        expect(folds.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual(range(rows.length));
        expect(findLeaks(folds, { groups })).toEqual([]);
        for (const { train, test } of folds) {
          expect(test.length).toBeGreaterThan(0);
          expect(train.length + test.length).toBe(rows.length);
        }
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test("as many equal groups as folds gives one to each", () => {
  const folds = stratifiedGroupKFold({
    labels: [0, 0, 1, 1, 2, 2],
    groups: [..."aabbcc"],
    folds: 3,
  });
  expect(folds.map(({ test }) => test.length)).toEqual([2, 2, 2]);
});

test("the seed fixes the folds, and matters even when all sizes differ", () => {
  const groups = range(30).flatMap((group) => Array(group + 1).fill(group));
  const mates = (seed: number) => groupKFold({ groups, seed }).find(({ test }) => test.includes(0));
  expect(mates(1)).toEqual(mates(1));
  expect(mates(1)).not.toEqual(mates(2));
});

test("refuses too few groups with both numbers, and other bad input", () => {
  expect(() => groupKFold({ groups: [..."aabc"], folds: 5 })).toThrow(
    expect.objectContaining({
      found: 3,
      needed: 5,
      message: expect.stringMatching(/5 folds from 3 groups/),
    }),
  );
  expect(() => groupKFold({ groups: [..."ab"], folds: 1 })).toThrow(/at least 2/);
  expect(() => groupKFold({ groups: ["a", undefined as never] })).toThrow(/Row 1 of groups/);
  expect(() => stratifiedGroupKFold({ labels: [0], groups: [..."ab"] })).toThrow(
    /labels has 1 rows and groups has 2/,
  );
});
