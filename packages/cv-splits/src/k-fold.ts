import { createRandom, indicesByKey, type Random, range, shuffle } from "@chalkmark/internal";
import { checkColumns, checkFolds, checkWhole } from "./checks.ts";
import { checkOptions } from "./errors.ts";
import { DEFAULT_FOLDS, type Fold, type FoldOptions, foldsFrom, type Key } from "./fold.ts";

/**
 * Shuffled folds whose sizes differ by at most one row.
 *
 * @example
 * for (const { train, test } of kFold({ rows: 100, folds: 5, seed: 42 })) evaluate(train, test);
 */
export function kFold(options: FoldOptions & { rows: number }): Fold[] {
  checkOptions("kFold", options, "rows folds seed", {
    labels: "stratifiedKFold",
    groups: "groupKFold",
  });
  const { rows, folds = DEFAULT_FOLDS, seed = 0 } = options;
  checkWhole("rows", rows, 0);
  return deal(shuffle(range(rows), createRandom(seed)), folds);
}

/**
 * Shuffled folds whose sizes, and counts of each class, differ by at most one row.
 *
 * @example
 * const folds = stratifiedKFold({ labels: ["a", "a", "b", "b"], folds: 2 }); // one of each in each
 */
export function stratifiedKFold(options: FoldOptions & { labels: ArrayLike<Key> }): Fold[] {
  checkOptions("stratifiedKFold", options, "labels folds seed", { groups: "stratifiedGroupKFold" });
  const { labels, folds = DEFAULT_FOLDS, seed = 0 } = options;
  checkColumns({ labels });
  return deal(shuffleByClass(labels, createRandom(seed)), folds);
}

/** The rows in a random order in which those of each class lie together. */
export function shuffleByClass(labels: ArrayLike<Key>, random: Random): number[] {
  return shuffle([...indicesByKey(labels).values()], random).flatMap((rows) =>
    shuffle(rows, random),
  );
}

/** Deals the rows round the folds like cards, so that any run of them is spread evenly. */
function deal(order: readonly number[], folds: number): Fold[] {
  checkFolds(folds, order.length, "rows");
  const foldOfRow = new Int32Array(order.length);
  order.forEach((row, position) => {
    foldOfRow[row] = position % folds;
  });
  return foldsFrom(foldOfRow, folds);
}
