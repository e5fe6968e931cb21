import { mean, range } from "@chalkmark/internal";
import type { Learner } from "./learner.ts";

/** The first this many are chosen to differ from each other. */
const BATCH: number = 30;
const DENSITY_WEIGHT: number = 0.5;

/**
 * The items in the order in which marking them would teach most: by their expected error, with a bonus for
 * being like other uncertain ones, and less what the items before them will already have taught.
 * An item with no expected error is left out. `count` is how many are wanted.
 */
export function teachingOrder(
  errors: readonly number[],
  learner: Learner,
  count: number,
): number[] {
  const sums = learner.similarity.weightedSums(errors);
  const usual = mean(sums) || 1;
  const left = range(errors.length)
    .filter((item) => errors[item] > 0)
    .map((item) => {
      const alone = Math.sqrt(errors[item]) * (1 + (DENSITY_WEIGHT * sums[item]) / usual);
      return { item, alone, worth: alone };
    });
  const first: number[] = [];
  const before = learner.variancesIfMarked(first).slice();
  while (first.length < BATCH && left.length > 0) {
    const next = left.reduce((best, other) => (other.worth > best.worth ? other : best));
    if (first.push(next.item) === count) return first;
    left.splice(left.indexOf(next), 1);
    const after = learner.variancesIfMarked(first);
    for (const other of left) {
      // The power of 2.5, like DENSITY_WEIGHT, was chosen on the same questions as the learner's settings.
      const unknown = Math.max(1e-3, after[other.item] / before[other.item]);
      other.worth = other.alone * unknown * unknown * Math.sqrt(unknown);
    }
  }
  return [...first, ...left.sort((a, b) => b.worth - a.worth).map(({ item }) => item)];
}
