import { argmax, mean, range } from "@chalkmark/internal";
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
  const alone = errors.map(
    (error, item) => Math.sqrt(error) * (1 + (DENSITY_WEIGHT * sums[item]) / usual),
  );
  const worth = [...alone];
  const left = new Set(range(errors.length).filter((item) => errors[item] > 0));
  const first: number[] = [];
  const before = learner.variancesIfMarked(first).slice();
  while (first.length < BATCH && left.size > 0) {
    const next = argmax(worth);
    if (first.push(next) === count) return first;
    left.delete(next);
    const after = learner.variancesIfMarked(first);
    for (const item of left) {
      // The power of 2.5, like DENSITY_WEIGHT, was chosen on the same questions as the learner's settings.
      const unknown = Math.max(1e-3, after[item] / before[item]);
      worth[item] = alone[item] * unknown * unknown * Math.sqrt(unknown);
    }
    worth[next] = -1;
  }
  return [...first, ...[...left].sort((a, b) => worth[b] - worth[a])];
}
