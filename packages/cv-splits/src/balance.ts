import { type Random, range, sum } from "@chalkmark/internal";
import { NONE, Packing } from "./packing.ts";

/** About how many class counts one sweep of exchanges may read. It bounds the time on large data. */
const SWEEP_WORK = 400_000;
const MAX_SWEEPS = 8;
const MAX_STARTS = 24;
/** A smaller gain is rounding. */
const LEAST_GAIN = 1e-12;

/**
 * The fold of each group, given `counts` [groups, classes]. Places large groups first, as
 * scikit-learn does, then moves and exchanges groups while that helps. Few groups leave few good
 * packings, so they get several starts.
 */
export function balanceGroups(
  counts: Int32Array,
  classes: number,
  foldSizes: readonly number[],
  random: Random,
): Int32Array {
  const groups = counts.length / classes;
  const sizes = range(groups).map((at) => sum(counts.subarray(at * classes, (at + 1) * classes)));
  const partners = Math.min(groups, Math.ceil(SWEEP_WORK / counts.length));
  const starts = Math.min(MAX_STARTS, Math.ceil(SWEEP_WORK / (counts.length * groups)));
  const packings = range(starts).map(() => {
    const packing = new Packing(counts, classes, foldSizes);
    // The noise lets the seed matter even where no two groups have the same size.
    const priority = sizes.map((size) => size * (1 + random() / 2));
    const order = range(groups).sort((one, other) => priority[other] - priority[one]);
    for (const group of order) packing.move(group, packing.bestFoldFor(group));
    for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++)
      if (!sweep(packing, partners, random)) break;
    return packing;
  });
  return packings.reduce((best, next) => (next.imbalance() < best.imbalance() ? next : best))
    .foldOf;
}

/** Offers each group every other fold and a run of partners, and says whether any took one. */
function sweep(packing: Packing, partners: number, random: Random): boolean {
  const { foldOf, folds } = packing;
  const before = packing.imbalance();
  let now = before;
  const offer = (group: number, fold: number, partner: number): void => {
    const from = foldOf[group];
    if (fold === from || packing.imbalanceAfter(group, fold, partner) > now - LEAST_GAIN) return;
    packing.move(group, fold);
    if (partner !== NONE) packing.move(partner, from);
    now = packing.imbalance();
  };
  for (let group = 0; group < foldOf.length && now > 0; group++) {
    for (let fold = 0; fold < folds; fold++) offer(group, fold, NONE);
    const first = Math.floor(random() * foldOf.length);
    for (let step = 0; step < partners; step++) {
      const partner = (first + step) % foldOf.length;
      offer(group, foldOf[partner], partner);
    }
  }
  return now < before;
}
