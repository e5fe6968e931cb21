import { addScaled, mean, range } from "@chalkmark/internal";
import { sigmoid } from "./gaussian-process.ts";
import { type Prior, priorOdds } from "./prior.ts";
import type { Settings } from "./settings.ts";

/** The marks that a teacher gave to each item that has any, as shares of the maximum. */
export type Marks = ReadonlyMap<number, readonly number[]>;

/**
 * What one question's marks say of the teacher's habits: the gradient and curvature of a logistic
 * regression that corrects the grader's prior.
 */
export interface LossTerms {
  gradient: Float64Array;
  curvature: Float64Array;
}

const FEATURES: number = 4;
/** A question has a strictness of its own, with this variance, which tells nothing of the others. */
const OWN_VARIANCE: number = 1;

const clipped = (odds: number): number => Math.max(-3, Math.min(3, odds)) / 3;

/** An intercept, the prior, how low the mark is, and the judge's lead over the words. */
function featuresOf(prior: Prior, odds: number, share: number): number[] {
  return [1, clipped(odds), 1 - share, clipped(prior.judgeLead ?? 0)];
}

export function lossTermsOf(
  items: readonly { prior: Prior }[],
  levels: readonly number[],
  marks: Marks,
  settings: Settings,
): LossTerms {
  const gradient = new Float64Array(FEATURES);
  const curvature = new Float64Array(FEATURES * FEATURES);
  for (const [item, given] of marks) {
    const { prior } = items[item];
    if ("chances" in prior || prior.isGuess) continue;
    for (let level = 1; level < levels.length; level++) {
      const [share, width] = [levels[level], levels[level] - levels[level - 1]];
      const odds = priorOdds(prior, share, settings);
      const [chance, features] = [sigmoid(odds), featuresOf(prior, odds, share)];
      const residual = mean(given.map((mark) => Number(mark > share - width / 2))) - chance;
      for (let one = 0; one < FEATURES; one++) {
        gradient[one] += width * residual * features[one];
        for (let other = 0; other < FEATURES; other++)
          curvature[one * FEATURES + other] +=
            width * (chance * (1 - chance) + 0.03) * features[one] * features[other];
      }
    }
  }
  const own = 1 / (1 / OWN_VARIANCE + curvature[0]);
  return {
    gradient: gradient.map((value, at) => value - own * curvature[at] * gradient[0]),
    curvature: curvature.map(
      (value, at) => value - own * curvature[at % FEATURES] * curvature[Math.floor(at / FEATURES)],
    ),
  };
}

export function sumOfTerms(lossTerms: readonly LossTerms[]): LossTerms {
  const [gradient, curvature] = [new Float64Array(FEATURES), new Float64Array(FEATURES * FEATURES)];
  for (const one of lossTerms) {
    addScaled(gradient, 1, one.gradient);
    addScaled(curvature, 1, one.curvature);
  }
  return { gradient, curvature };
}

/** The weights of the features that the marks on all other questions call for: one Newton step from none. */
export function weightsApartFrom(
  own: LossTerms,
  all: LossTerms,
  { transferWeight, transferPenalty }: Settings,
): number[] {
  const gradient = all.gradient.map((value, at) => value - own.gradient[at]);
  const curvature = all.curvature.map((value, at) => value - own.curvature[at]);
  const weights = range(FEATURES).fill(0);
  for (let sweep = 0; sweep < 15; sweep++) {
    for (let one = 0; one < FEATURES; one++) {
      const left = weights.reduce(
        (rest, weight, other) => rest - curvature[one * FEATURES + other] * weight,
        gradient[one],
      );
      weights[one] +=
        (left - transferPenalty * weights[one]) /
        (curvature[one * FEATURES + one] + transferPenalty);
    }
  }
  return weights.map((weight) => Math.round(1e6 * transferWeight * weight) / 1e6);
}

/** What the marks on other questions add to `odds`, the prior log-odds of earning a share. */
export function shiftBy(
  weights: readonly number[],
  prior: Prior,
  odds: number,
  share: number,
): number {
  if ("chances" in prior || prior.isGuess) return 0;
  const features = featuresOf(prior, odds, share);
  return weights.reduce((sum, weight, at) => sum + weight * features[at], 0);
}
