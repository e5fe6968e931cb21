import { createRandom, encodeKeys } from "@chalkmark/internal";
import { balanceGroups } from "./balance.ts";
import { checkColumns, checkFolds } from "./checks.ts";
import { SplitError } from "./errors.ts";
import { DEFAULT_FOLDS, type Fold, type FoldOptions, foldsFrom, type Key } from "./fold.ts";

/** The most groups times classes: their table of counts is held whole. */
const MAX_CELLS = 100_000_000;

/**
 * Folds that keep each group whole and spread each class as evenly as they can.
 *
 * @example
 * const folds = stratifiedGroupKFold({ labels, groups: dialogueIds, folds: 5, seed: 42 });
 */
export function stratifiedGroupKFold({
  labels,
  groups,
  folds = DEFAULT_FOLDS,
  seed = 0,
}: FoldOptions & { labels: ArrayLike<Key>; groups: ArrayLike<Key> }): Fold[] {
  checkColumns({ labels, groups });
  const group = encodeKeys(groups);
  const label = encodeKeys(labels);
  checkFolds(folds, group.keys.length, "groups");
  const classes = label.keys.length;
  if (group.keys.length * classes > MAX_CELLS) {
    throw new SplitError(
      "bad-value",
      `${classes} different labels are too many to stratify ${group.keys.length} groups by. ` +
        "Bin the labels, or use groupKFold.",
    );
  }
  const counts = new Int32Array(group.keys.length * classes); // [groups, classes]
  for (let row = 0; row < groups.length; row++) {
    counts[group.codes[row] * classes + label.codes[row]]++;
  }
  const foldOfGroup = balanceGroups(counts, classes, folds, createRandom(seed));
  return foldsFrom(
    group.codes.map((code) => foldOfGroup[code]),
    folds,
  );
}

/**
 * Folds that keep each group whole and are as equal in size as they can be.
 *
 * @example
 * const folds = groupKFold({ groups: questionIds, folds: 5, seed: 42 });
 */
export function groupKFold(options: FoldOptions & { groups: ArrayLike<Key> }): Fold[] {
  return stratifiedGroupKFold({ ...options, labels: new Int32Array(options.groups.length) });
}
