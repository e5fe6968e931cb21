import { addScaled, mean, range } from "@chalkmark/internal";
import type { Item, Marks, Shift } from "./learner.ts";
import { priorOdds } from "./prior.ts";
import { sigmoid } from "./process.ts";
import type { Settings } from "./settings.ts";

/**
 * What one question's marks say of the teacher's habits: the gradient and curvature of a logistic
 * regression that corrects the grader's prior.
 */
export interface Habits {
  gradient: Float64Array;
  curvature: Float64Array;
}

const TRAITS: number = 3;
/** A question has a strictness of its own, with this variance, which tells nothing of the others. */
const OWN_VARIANCE: number = 1;

/** Strictness, trust in the grader, and generosity with part marks. */
function traitsOf(odds: number, share: number): number[] {
  return [1, Math.max(-3, Math.min(3, odds)) / 3, 1 - share];
}

export function habitsIn(
  items: readonly Item[],
  levels: readonly number[],
  marks: Marks,
  settings: Settings,
): Habits {
  const gradient = new Float64Array(TRAITS);
  const curvature = new Float64Array(TRAITS * TRAITS);
  for (const [item, given] of marks) {
    const { prior } = items[item];
    if ("chances" in prior || prior.isGuess) continue;
    for (let level = 1; level < levels.length; level++) {
      const [share, width] = [levels[level], levels[level] - levels[level - 1]];
      const odds = priorOdds(prior, share, settings);
      const [chance, traits] = [sigmoid(odds), traitsOf(odds, share)];
      const surprise = mean(given.map((mark) => Number(mark > share - width / 2))) - chance;
      for (let one = 0; one < TRAITS; one++) {
        gradient[one] += width * surprise * traits[one];
        for (let other = 0; other < TRAITS; other++)
          curvature[one * TRAITS + other] +=
            width * (chance * (1 - chance) + 0.03) * traits[one] * traits[other];
      }
    }
  }
  const own = 1 / (1 / OWN_VARIANCE + curvature[0]);
  return {
    gradient: gradient.map((value, at) => value - own * curvature[at] * gradient[0]),
    curvature: curvature.map(
      (value, at) => value - own * curvature[at % TRAITS] * curvature[Math.floor(at / TRAITS)],
    ),
  };
}

export function together(habits: readonly Habits[]): Habits {
  const [gradient, curvature] = [new Float64Array(TRAITS), new Float64Array(TRAITS * TRAITS)];
  for (const one of habits) {
    addScaled(gradient, 1, one.gradient);
    addScaled(curvature, 1, one.curvature);
  }
  return { gradient, curvature };
}

/** The weights of the traits that the marks on all other questions call for: one Newton step from none. */
export function weightsApartFrom(
  own: Habits,
  all: Habits,
  { sharing, sharingDoubt }: Settings,
): number[] {
  const gradient = all.gradient.map((value, at) => value - own.gradient[at]);
  const curvature = all.curvature.map((value, at) => value - own.curvature[at]);
  const weights = range(TRAITS).fill(0);
  for (let sweep = 0; sweep < 15; sweep++) {
    for (let one = 0; one < TRAITS; one++) {
      const left = weights.reduce(
        (rest, weight, other) => rest - curvature[one * TRAITS + other] * weight,
        gradient[one],
      );
      weights[one] +=
        (left - sharingDoubt * weights[one]) / (curvature[one * TRAITS + one] + sharingDoubt);
    }
  }
  return weights.map((weight) => Math.round(1e6 * sharing * weight) / 1e6);
}

export function shiftBy(weights: readonly number[], settings: Settings): Shift {
  return ({ prior }: Item, share: number): number => {
    if ("chances" in prior || prior.isGuess) return 0;
    const traits = traitsOf(priorOdds(prior, share, settings), share);
    return weights.reduce((sum, weight, at) => sum + weight * traits[at], 0);
  };
}
