import { argmax, mean, range } from "@chalkmark/internal";
import type { Likeness } from "./likeness.ts";

/** The first this many are chosen to differ from each other. */
const BATCH: number = 30;
/** How much of an answer's doubt goes when one with the same letters is marked. */
const RELIEF: number = 1;

/**
 * The items in the order in which marking them would teach most: by their doubt, with a bonus for
 * being like other doubtful ones. An item with no doubt is left out.
 */
export function teachingOrder(doubts: readonly number[], likeness: Likeness): number[] {
  const pulls = likeness.pull(doubts);
  const usual = mean(pulls) || 1;
  const worth = doubts.map((doubt, item) => doubt * (1 + pulls[item] / usual));
  const left = new Set(range(doubts.length).filter((item) => doubts[item] > 0));
  const first: number[] = [];
  while (first.length < BATCH && left.size > 0) {
    const next = argmax(worth);
    first.push(next);
    left.delete(next);
    const cosines = likeness.inLetters(next);
    for (const item of left) worth[item] *= Math.max(0.02, 1 - RELIEF * cosines[item]);
    worth[next] = -1;
  }
  return [...first, ...[...left].sort((a, b) => worth[b] - worth[a])];
}
