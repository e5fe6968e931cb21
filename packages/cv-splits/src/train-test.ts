import { createRandom, type Encoded, encodeKeys, indicesByKey } from "@chalkmark/internal";
import { checkColumns, checkWhole } from "./checks.ts";
import type { SplitOptions } from "./compound.ts";
import { checkOptions, SplitError } from "./errors.ts";
import { type Fold, foldsFrom, type Key, pickEvenly } from "./fold.ts";
import { placeGroups } from "./group-k-fold.ts";
import { shuffleByClass } from "./k-fold.ts";

/** Options of `trainTestSplit`. */
export interface TrainTestOptions extends Omit<SplitOptions, "folds"> {
  /** The share of the rows to test on. Default 0.2. */
  testSize?: number;
}

const TEST = 0;
const TRAIN = 1;

/**
 * One split into training and test rows. With `labels`, each class is divided in the same
 * proportion. With `groups`, each group stays whole, so the proportions are approximate.
 *
 * @example
 * const { train, test } = trainTestSplit({ labels, groups: studentIds, testSize: 0.3, seed: 42 });
 */
export function trainTestSplit(options: TrainTestOptions): Fold {
  checkOptions("trainTestSplit", options, "rows labels groups testSize seed");
  const { groups, testSize = 0.2, seed = 0 } = options;
  if (!(testSize > 0 && testSize < 1)) {
    throw new SplitError("bad-option", `testSize must lie between 0 and 1, not ${testSize}.`);
  }
  const rows = (options.labels ?? groups)?.length ?? (options.rows as number);
  checkWhole("rows", rows, 0);
  const { labels = new Int32Array(rows) } = options;
  checkColumns({ labels, groups });
  const group = groups && encodeKeys(groups);
  const found = group?.keys.length ?? rows;
  if (found < 2) {
    const message = `A split needs at least 2 ${group ? "groups" : "rows"}, and there are ${found}.`;
    throw new SplitError("too-few", message, { found, needed: 2 });
  }
  const sides = group
    ? splitGroups(group, labels, testSize, seed)
    : splitRows(labels, testSize, seed);
  return foldsFrom(sides, 1)[TEST];
}

function splitRows(labels: ArrayLike<Key>, testSize: number, seed: number): Int32Array {
  const random = createRandom(seed);
  // Rounded up, as in scikit-learn, but not for the error of a binary fraction.
  const count = Math.min(labels.length - 1, Math.ceil(testSize * labels.length * (1 - 1e-12)));
  const sides = new Int32Array(labels.length).fill(TRAIN);
  for (const row of pickEvenly(shuffleByClass(labels, random), count, random)) sides[row] = TEST;
  return sides;
}

function splitGroups(
  group: Encoded<Key>,
  labels: ArrayLike<Key>,
  testSize: number,
  seed: number,
): Int32Array {
  const sides = placeGroups(group, labels, [2 * testSize, 2 * (1 - testSize)], seed);
  const empty = [TEST, TRAIN].find((side) => !sides.includes(side));
  if (empty === undefined) return sides;
  // Every group is too large for that side, so it gets the smallest.
  const smallest = [...indicesByKey(group.codes).values()].reduce((a, b) =>
    b.length < a.length ? b : a,
  );
  for (const row of smallest) sides[row] = empty;
  return sides;
}
