import { mean, pick, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { findLeaks, stratifiedKFold, trainTestSplit } from "./index.ts";

const cases = reference.map((one) => {
  const rows = one.counts.flatMap((own, group) =>
    own.flatMap((count, label) => range(count).map(() => ({ group, label }))),
  );
  return { ...one, labels: rows.map(({ label }) => label), groups: rows.map(({ group }) => group) };
});
const count = (labels, label) => labels.filter((other) => other === label).length;

test("has scikit-learn's size, and each class's share to within a row", () => {
  for (const { labels, testRows } of cases) {
    const { train, test } = trainTestSplit({ labels, testSize: 0.3 });
    expect([test.length, train.length]).toEqual([testRows, labels.length - testRows]);
    for (const label of new Set(labels)) {
      const wanted = (count(labels, label) * testRows) / labels.length;
      expect(Math.abs(count(pick(labels, test), label) - wanted)).toBeLessThan(1);
    }
  }
});

test("keeps groups whole, and is as even as a fold of scikit-learn's StratifiedGroupKFold", () => {
  for (const { labels, groups, folds, firstFoldError } of cases) {
    const split = trainTestSplit({ labels, groups, testSize: 1 / folds });
    expect(findLeaks([split], { groups })).toEqual([]);
    const errors = [...new Set(labels)].map((label) =>
      Math.abs(count(pick(labels, split.test), label) / count(labels, label) - 1 / folds),
    );
    expect.soft(mean(errors)).toBeLessThanOrEqual(firstFoldError + 1e-12);
  }
});

test("the seed chooses the rows", () => {
  const groups = range(100).map((row) => row >> 1);
  const [one, same, other] = [1, 1, 2].map((seed) =>
    trainTestSplit({ groups, testSize: 0.34, seed }),
  );
  expect([one.test.length, same]).toEqual([34, one]);
  expect(other).not.toEqual(one);
});

test("neither side is ever empty", () => {
  expect(trainTestSplit({ groups: ["a", "a", "b"], testSize: 0.01 }).test).toEqual([2]);
  expect(trainTestSplit({ rows: 3, testSize: 0.99 }).train).toHaveLength(1);
  expect(() => trainTestSplit({ groups: ["a", "a"] })).toThrow(/at least 2 groups/);
  expect(() => trainTestSplit({ rows: 30, testSize: 10 })).toThrow(/between 0 and 1/);
});

test("a splitter that would leak groups names the one that keeps them whole", () => {
  expect(() => stratifiedKFold({ labels: [0, 1], groups: [0, 0] })).toThrow(
    /Use stratifiedGroupKFold/,
  );
});
