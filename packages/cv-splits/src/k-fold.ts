import { createRandom, indicesByKey, range, shuffle } from "@chalkmark/internal";
import { checkColumns, checkFolds, checkWhole } from "./checks.ts";
import { DEFAULT_FOLDS, type Fold, type FoldOptions, foldsFrom, type Key } from "./fold.ts";

/**
 * Shuffled folds whose sizes differ by at most one row.
 *
 * @example
 * for (const { train, test } of kFold({ rows: 100, folds: 5, seed: 42 })) evaluate(train, test);
 */
export function kFold({
  rows,
  folds = DEFAULT_FOLDS,
  seed = 0,
}: FoldOptions & { rows: number }): Fold[] {
  checkWhole("rows", rows, 0);
  return deal(shuffle(range(rows), createRandom(seed)), folds);
}

/**
 * Shuffled folds whose sizes, and counts of each class, differ by at most one row.
 *
 * @example
 * const folds = stratifiedKFold({ labels: ["a", "a", "b", "b"], folds: 2 }); // one of each in each
 */
export function stratifiedKFold({
  labels,
  folds = DEFAULT_FOLDS,
  seed = 0,
}: FoldOptions & { labels: ArrayLike<Key> }): Fold[] {
  checkColumns({ labels });
  const random = createRandom(seed);
  const classes = shuffle([...indicesByKey(labels).values()], random);
  return deal(
    classes.flatMap((rows) => shuffle(rows, random)),
    folds,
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
