import { mean, range } from "@chalkmark/internal";
import { logit } from "./gaussian-process.ts";
import type { Learner } from "./learner.ts";
import type { Settings } from "./settings.ts";

/** Once a tick shows that the reading of a point can be wrong one way, it is no surer than this that way. */
const SUREST_AFTER_ERROR: number = 0.85;

/** The chance of a point in an answer that has all the words of a ticked paraphrase. */
const AS_PARAPHRASE: number = 0.8;

/** An item as it was read before any tick. */
export interface ReadItem {
  /** The chance of each point. Absent where a rule settled it whole. */
  chances?: readonly number[];
  /** Its content words that neither the question nor the scheme has. */
  ownWords: readonly string[];
}

/** A point is made by some of an answer's words, so those count for more, and its length and prior for less. */
export function settingsForPoints(settings: Settings): Settings {
  return {
    ...settings,
    interceptVariance: 1,
    priorSlopeVariance: 0.05,
    lengthSlopeVariance: 0.05,
    words: 4 * settings.words,
  };
}

/**
 * For each item that was read by points, the chance of each point given the ticks on the other items.
 * `ticked` has every set of ticks that an item was given.
 */
export function learnPoints(
  learner: Learner,
  read: readonly ReadItem[],
  ticked: ReadonlyMap<number, readonly (readonly number[])[]>,
): number[][] {
  const taught: number[][] = [];
  for (const point of range(read.find(({ chances }) => chances)?.chances?.length ?? 0)) {
    const outcomes = new Map(
      [...ticked].map(([item, all]) => [item, all.map((ticks) => Number(ticks.includes(point)))]),
    );
    const chanceOf = (item: number): number => read[item].chances?.[point] ?? 0.5;
    const hasErred = (outcome: number): boolean =>
      [...outcomes].some(
        ([item, own]) => own.includes(outcome) && Math.abs(chanceOf(item) - outcome) > 0.5,
      );
    const [least, most] = [
      hasErred(1) ? 1 - SUREST_AFTER_ERROR : 0,
      hasErred(0) ? SUREST_AFTER_ERROR : 1,
    ];
    // Where the words missed a ticked point, the answer's own words are another way of making it.
    const paraphrases = [...outcomes]
      .filter(
        ([item, own]) => own.includes(1) && chanceOf(item) < 0.5 && read[item].ownWords.length > 0,
      )
      .map(([item]) => item);
    const asParaphrase = (item: number): number => {
      const has = (word: string): number => Number(read[item].ownWords.includes(word));
      const shares = paraphrases.map((other) =>
        other === item ? 0 : mean(read[other].ownWords.map(has)),
      );
      return AS_PARAPHRASE * Math.max(0, ...shares) ** 2;
    };
    const [chances] = learner.predict([0, 1], outcomes, (item) =>
      logit(Math.min(most, Math.max(least, chanceOf(item), asParaphrase(item)))),
    );
    for (const [item, own] of read.entries()) {
      if (!own.chances) continue;
      taught[item] ??= [];
      taught[item][point] = chances[item];
    }
  }
  return taught;
}
