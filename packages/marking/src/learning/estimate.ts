import { withNovelty } from "./calibration.ts";

/** The likeliest mark for an item, and how far to trust it. */
export interface Estimate {
  /** An index into the levels. */
  level: number;
  /** The chance that the teacher would give exactly that. */
  confidence: number;
  /** The mean of the teacher's mark, as a share of the maximum. */
  mean: number;
  /** The expected distance from the teacher's mark, as a share of the maximum. */
  error: number;
}

/** Takes the median level, which is nearest to the teacher's mark on average. */
export function estimateOf(
  levels: readonly number[],
  reaching: readonly Float64Array[],
  item: number,
  novelty: number,
): Estimate {
  // The levels were learnt apart, so a higher one may have come out likelier than a lower one.
  const atLeast = [1, ...reaching.map((chances) => chances[item]).sort((a, b) => b - a), 0];
  const level = atLeast.findLastIndex((chance) => chance > 0.5);
  let [mean, error] = [0, 0];
  for (const [at, share] of levels.entries()) {
    const chance = atLeast[at] - atLeast[at + 1];
    mean += chance * share;
    error += chance * Math.abs(share - levels[level]);
  }
  const confidence = withNovelty(atLeast[level] - atLeast[level + 1], novelty);
  return { level, confidence, mean, error };
}
