import { logit, sigmoid } from "./gaussian-process.ts";

/** The likeliest mark for an item, and how far to trust it. */
export interface Estimate {
  /** An index into the levels. */
  level: number;
  /** The chance that the teacher would give exactly that. */
  confidence: number;
  /** The expected distance from the teacher's mark, as a share of the maximum. */
  error: number;
}

/** Takes the median level, which is nearest to the teacher's mark on average. */
export function estimateOf(
  levels: readonly number[],
  reaching: readonly Float64Array[],
  item: number,
): Estimate {
  // The levels were learnt apart, so a higher one may have come out likelier than a lower one.
  const atLeast = [1, ...reaching.map((chances) => chances[item]).sort((a, b) => b - a), 0];
  const level = atLeast.findLastIndex((chance) => chance > 0.5);
  let error = 0;
  for (const [at, share] of levels.entries())
    error += (atLeast[at] - atLeast[at + 1]) * Math.abs(share - levels[level]);
  return { level, confidence: atLeast[level] - atLeast[level + 1], error };
}

/** Chosen, on the same questions as the learner's settings, so that mean confidence equals agreement. */
const CALIBRATION_SLOPE: number = 1.25;

/**
 * Corrects a confidence that was learnt from marks. With two mark levels the Gaussian process is
 * underconfident, so its log-odds are scaled up.
 * Among more, it overlooks `novelty`, the chance of a mark that the teacher has yet to use.
 */
export function calibrated(confidence: number, levels: number, novelty: number): number {
  if (levels === 2) return sigmoid(CALIBRATION_SLOPE * logit(confidence));
  // A new mark falls between two levels, so it spares an answer that is clearly at one.
  return confidence * (1 - novelty * (1 - confidence ** 4));
}
