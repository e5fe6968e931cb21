import { createRandom, type Encoded, encodeKeys } from "@chalkmark/internal";
import { balanceGroups } from "./balance.ts";
import { checkColumns, checkFolds } from "./checks.ts";
import { checkOptions, SplitError } from "./errors.ts";
import { DEFAULT_FOLDS, type Fold, type FoldOptions, foldsFrom, type Key } from "./fold.ts";

/** The most groups times classes: their table of counts is held whole. */
const MAX_CELLS = 100_000_000;

/**
 * Folds that keep each group whole and spread each class as evenly as they can.
 *
 * @example
 * const folds = stratifiedGroupKFold({ labels, groups: dialogueIds, folds: 5, seed: 42 });
 */
export function stratifiedGroupKFold(
  options: FoldOptions & { labels: ArrayLike<Key>; groups: ArrayLike<Key> },
): Fold[] {
  checkOptions("stratifiedGroupKFold", options, "labels groups folds seed");
  const { labels, groups, folds = DEFAULT_FOLDS, seed = 0 } = options;
  checkColumns({ labels, groups });
  const group = encodeKeys(groups);
  checkFolds(folds, group.keys.length, "groups");
  return foldsFrom(placeGroups(group, labels, new Array(folds).fill(1), seed), folds);
}

/** The fold of each row. `sizes` are the folds' wanted sizes, relative to their mean. */
export function placeGroups(
  group: Encoded<Key>,
  labels: ArrayLike<Key>,
  sizes: number[],
  seed: number,
): Int32Array {
  const label = encodeKeys(labels);
  const classes = label.keys.length;
  if (group.keys.length * classes > MAX_CELLS) {
    throw new SplitError(
      "bad-value",
      `${classes} different labels are too many to stratify ${group.keys.length} groups by. ` +
        "Bin the labels, or use groupKFold.",
    );
  }
  const counts = new Int32Array(group.keys.length * classes); // [groups, classes]
  for (let row = 0; row < labels.length; row++) {
    counts[group.codes[row] * classes + label.codes[row]]++;
  }
  const foldOfGroup = balanceGroups(counts, classes, sizes, createRandom(seed));
  return group.codes.map((code) => foldOfGroup[code]);
}

/**
 * Folds that keep each group whole and are as equal in size as they can be.
 *
 * @example
 * const folds = groupKFold({ groups: questionIds, folds: 5, seed: 42 });
 */
export function groupKFold(options: FoldOptions & { groups: ArrayLike<Key> }): Fold[] {
  checkOptions("groupKFold", options, "groups folds seed", { labels: "stratifiedGroupKFold" });
  return stratifiedGroupKFold({ ...options, labels: new Int32Array(options.groups.length) });
}
