import { fold } from "./text.ts";

const TRAINING: RegExp = /^(train.*|\d*)$/;
const HELD_OUT: RegExp =
  /^(test|testing|dev|development|val|valid|validation|eval|evaluation|h[eo]ldout)(set|data)?$|^(test)?unseen/;

/**
 * Whether a model may learn from a row of this split: one that is blank, begins with `train`, or is
 * a fold's number. Every other name is held out.
 *
 * @example
 * ["Training", undefined, "dev", "unseen-answers"].map(isForTraining); // [true, true, false, false]
 */
export function isForTraining(split: string | undefined): boolean {
  return TRAINING.test(fold(split ?? ""));
}

/** Whether a text can only be the name of a split, wherever it stands. */
export function isSplitName(text: string): boolean {
  const name = fold(text);
  return /^train(ing)?(set|data)?$/.test(name) || HELD_OUT.test(name);
}
