import { deriveSeed, pick, range } from "@chalkmark/internal";
import { checkWhole } from "./checks.ts";
import { checkOptions, SplitError } from "./errors.ts";
import type { Fold, FoldOptions, Key } from "./fold.ts";
import { groupKFold, stratifiedGroupKFold } from "./group-k-fold.ts";
import { kFold, stratifiedKFold } from "./k-fold.ts";

/** The data to split: stratified if it has `labels`, grouped if it has `groups`, else `rows` rows. */
export interface SplitOptions extends FoldOptions {
  rows?: number;
  labels?: ArrayLike<Key>;
  groups?: ArrayLike<Key>;
}

/** A fold, and which repeat it belongs to, from 0. */
export interface RepeatedFold extends Fold {
  repeat: number;
}

/** A fold, and the folds of its training rows. All indices refer to the whole data. */
export interface NestedFold extends Fold {
  inner: Fold[];
}

/**
 * Several rounds of folds, each shuffled anew.
 *
 * @example
 * repeatedKFold({ labels, groups, folds: 5, repeats: 3 }).length; // 15
 */
export function repeatedKFold(options: SplitOptions & { repeats: number }): RepeatedFold[] {
  checkOptions("repeatedKFold", options, "rows labels groups folds seed repeats");
  const { repeats, seed = 0 } = options;
  checkWhole("repeats", repeats, 1);
  return range(repeats).flatMap((repeat) =>
    split({ ...options, seed: deriveSeed(seed, repeat) }).map((fold) => ({ ...fold, repeat })),
  );
}

/**
 * Outer folds to score on, each with inner folds to choose settings on. The outer folds are the
 * plain splitter's for the same seed. `innerFolds` defaults to `folds`.
 *
 * @example
 * for (const { train, test, inner } of nestedKFold({ labels, groups, innerFolds: 3 })) { … }
 */
export function nestedKFold(options: SplitOptions & { innerFolds?: number }): NestedFold[] {
  checkOptions("nestedKFold", options, "rows labels groups folds seed innerFolds");
  const { labels, groups, innerFolds = options.folds, seed = 0 } = options;
  return split(options).map(({ train, test }, index) => {
    const inner = split({
      rows: train.length,
      labels: labels && pick(labels, train),
      groups: groups && pick(groups, train),
      folds: innerFolds,
      seed: deriveSeed(seed, index),
    }).map((fold) => ({ train: pick(train, fold.train), test: pick(train, fold.test) }));
    return { train, test, inner };
  });
}

function split({ rows, labels, groups, folds, seed }: SplitOptions): Fold[] {
  if (labels && groups) return stratifiedGroupKFold({ labels, groups, folds, seed });
  if (labels) return stratifiedKFold({ labels, folds, seed });
  if (groups) return groupKFold({ groups, folds, seed });
  if (rows !== undefined) return kFold({ rows, folds, seed });
  throw new SplitError("bad-option", "There is nothing to split. Pass rows, labels or groups.");
}
