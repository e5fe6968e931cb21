import { checkOptions } from "./errors.ts";

export interface SoftCardinalityOptions<Item> {
  /** The higher, the nearer the result is to a count of distinct items. Default: 1. */
  power?: number;
  /** Default: 1 for every item. */
  weight?: (item: Item) => number;
}

/**
 * The size of a collection in which alike items count as less than two:
 * Σ weight(item) / Σ similarity(item, other)^power. The similarity is symmetric, from 0 to 1.
 *
 * @example
 * softCardinality(["bulb", "bulbs", "gap"], (a, b) => (a[0] === b[0] ? 0.6 : 0)); // 2.25
 */
export function softCardinality<Item>(
  items: readonly Item[],
  similarity: (first: Item, second: Item) => number,
  options: SoftCardinalityOptions<Item> = {},
): number {
  checkOptions("softCardinality", options, "power weight");
  const { power = 1, weight } = options;
  const crowding = items.map(() => 1);
  let size = 0;
  for (let first = 0; first < items.length; first++) {
    for (let second = first + 1; second < items.length; second++) {
      const alike = items[first] === items[second] ? 1 : similarity(items[first], items[second]);
      if (alike === 0) continue;
      const share = alike ** power;
      crowding[first] += share;
      crowding[second] += share;
    }
    size += (weight?.(items[first]) ?? 1) / crowding[first];
  }
  return size;
}
