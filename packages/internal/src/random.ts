/** Gives the next number of a seeded sequence, uniform on [0, 1). */
export type Random = () => number;

/** Mulberry32. The seed is scrambled first, so that seeds 0, 1 and 2 give unrelated sequences. */
export function createRandom(seed: number): Random {
  let state = deriveSeed(seed, 0) | 0;
  return (): number => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A seed for one part of a job, such as a fold, that does not depend on the order of the parts. */
export function deriveSeed(seed: number, part: number): number {
  let mixed = (Math.imul(seed, 0x9e3779b1) + Math.imul(part + 1, 0x7f4a7c15)) | 0;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** A standard normal draw, by Box and Muller's method. */
export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** Shuffles in place (Fisher–Yates) and returns the same array. */
export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: Random,
): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const held = items[last];
    items[last] = items[other];
    items[other] = held;
  }
  return items;
}
