import { range } from "@chalkmark/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { kFold, stratifiedKFold } from "./index.ts";

test("sizes and class counts differ by at most one, which no splitter can better", () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(3), { minLength: 6, maxLength: 60 }),
      fc.integer({ min: 2, max: 6 }),
      fc.nat(),
      (labels, count, seed) => {
        const tests = stratifiedKFold({ labels, folds: count, seed }).map(({ test }) => test);
        expect(tests.flat().sort((a, b) => a - b)).toEqual(range(labels.length));
        for (const label of [undefined, ...range(4)]) {
          const sizes = tests.map(
            (rows) => rows.filter((row) => label === undefined || labels[row] === label).length,
          );
          expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
        }
      },
    ),
    { seed: 1 },
  );
});

test("plain folds are even and follow the seed", () => {
  expect(kFold({ rows: 12 }).map(({ train, test }) => [train.length, test.length])).toEqual([
    [9, 3],
    [9, 3],
    [10, 2],
    [10, 2],
    [10, 2],
  ]);
  expect(kFold({ rows: 12, seed: 1 })).toEqual(kFold({ rows: 12, seed: 1 }));
  expect(kFold({ rows: 12, seed: 1 })).not.toEqual(kFold({ rows: 12, seed: 2 }));
  expect(() => kFold({ rows: 3 })).toThrow(/5 folds from 3 rows/);
});
