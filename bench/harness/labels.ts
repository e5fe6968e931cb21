import type { Random } from "@chalkmark/internal";

/** Class indices from 0 to 4, about as skewed as the SRA labels. */
export function skewedLabels(rows: number, random: Random): Int32Array {
  return Int32Array.from({ length: rows }, () => Math.floor(5 * random() ** 2));
}

/** A system that copies gold with the given probability, and otherwise guesses. */
export function noisyCopy(gold: Int32Array, skill: number, random: Random): Int32Array {
  const guesses = skewedLabels(gold.length, random);
  return gold.map((label, row) => (random() < skill ? label : guesses[row]));
}
