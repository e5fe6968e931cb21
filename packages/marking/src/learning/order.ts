import { argmax, mean, range } from "@chalkmark/internal";
import type { Learner } from "./learner.ts";

/** The first this many are chosen to differ from each other. */
const BATCH: number = 30;
const PULL: number = 0.5;

/**
 * The items in the order in which marking them would teach most: by their doubt, with a bonus for
 * being like other doubtful ones, and less what the items before them will already have taught.
 * An item with no doubt is left out. `count` is how many are wanted.
 */
export function teachingOrder(
  doubts: readonly number[],
  learner: Learner,
  count: number,
): number[] {
  const pulls = learner.likeness.pull(doubts);
  const usual = mean(pulls) || 1;
  const alone = doubts.map((doubt, item) => Math.sqrt(doubt) * (1 + (PULL * pulls[item]) / usual));
  const worth = [...alone];
  const left = new Set(range(doubts.length).filter((item) => doubts[item] > 0));
  const first: number[] = [];
  const before = learner.variancesSupposing(first).slice();
  while (first.length < BATCH && left.size > 0) {
    const next = argmax(worth);
    if (first.push(next) === count) return first;
    left.delete(next);
    const after = learner.variancesSupposing(first);
    for (const item of left) {
      // The power of 2.5, like PULL, was chosen on the same questions as the learner's settings.
      const unknown = Math.max(1e-3, after[item] / before[item]);
      worth[item] = alone[item] * unknown * unknown * Math.sqrt(unknown);
    }
    worth[next] = -1;
  }
  return [...first, ...[...left].sort((a, b) => worth[b] - worth[a])];
}
