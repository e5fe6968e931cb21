import { checkNumbers } from "./checks.ts";

/**
 * Holm's adjusted p-values, in the order given. Judged at a level, they keep the chance of any
 * false alarm among the tests at that level.
 *
 * @example
 * holmAdjust([0.04, 0.01, 0.03]); // [0.06, 0.03, 0.06]
 */
export function holmAdjust(pValues: readonly number[]): number[] {
  checkNumbers("pValues", pValues, [0, 1]);
  const adjusted = [...pValues];
  const order = [...pValues.keys()].sort((one, other) => pValues[one] - pValues[other]);
  let floor = 0;
  for (const [rank, index] of order.entries()) {
    floor = Math.max(floor, Math.min(1, (order.length - rank) * pValues[index]));
    adjusted[index] = floor;
  }
  return adjusted;
}
