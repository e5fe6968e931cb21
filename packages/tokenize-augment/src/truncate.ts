import { indicesByKey } from "@chalkmark/internal";

/** A segment's claim on the room in an input. */
export interface Claim {
  tokens: number;
  priority: number;
  share: number;
}

/**
 * How many tokens each segment keeps. Higher priorities are served first. Within a priority, room
 * is divided by share, and what a short segment does not need goes to the longer ones.
 */
export function divideRoom(claims: readonly Claim[], room: number): number[] {
  const kept = claims.map(() => 0);
  const need = (index: number): number => claims[index].tokens / claims[index].share;
  const levels = [...indicesByKey(claims.map((claim) => claim.priority))];
  let left = room;
  for (const [, level] of levels.sort(([a], [b]) => b - a)) {
    let shares = level.reduce((total, index) => total + claims[index].share, 0);
    // Shortest first, so that the odd token goes to the longest, as in Python's `longest_first`.
    level.sort((a, b) => need(a) - need(b));
    for (const index of level) {
      const { tokens, share } = claims[index];
      const offered = index === level.at(-1) ? left : Math.floor((left * share) / shares);
      kept[index] = Math.min(tokens, offered);
      left -= kept[index];
      shares -= share;
    }
  }
  return kept;
}
