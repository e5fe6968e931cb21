import { checkChoice } from "./checks.ts";

/** A class: its name, its index, or `true` or `false`. */
export type Label = string | number | boolean;

/** The number of labels in an SRA scheme. */
export type Way = 5 | 3 | 2;

/** A label of any SRA scheme, spelled as in the corpora. */
export type SraLabel =
  | "correct"
  | "partially_correct_incomplete"
  | "contradictory"
  | "irrelevant"
  | "non_domain"
  | "incorrect";

/** A label of a BEA dimension, spelled as in MRBench. */
export type BeaLabel = "Yes" | "To some extent" | "No";

/**
 * The labels of each SRA scheme, in the order of scores and probabilities.
 *
 * @example
 * SRA_LABELS[3]; // ["correct", "contradictory", "incorrect"]
 */
export const SRA_LABELS: Readonly<Record<Way, readonly SraLabel[]>> = {
  5: ["correct", "partially_correct_incomplete", "contradictory", "irrelevant", "non_domain"],
  3: ["correct", "contradictory", "incorrect"],
  2: ["correct", "incorrect"],
};

/**
 * The labels of a BEA dimension, from best to worst.
 *
 * @example
 * BEA_LABELS; // ["Yes", "To some extent", "No"]
 */
export const BEA_LABELS: readonly BeaLabel[] = ["Yes", "To some extent", "No"];

export const WAYS: readonly Way[] = [5, 3, 2];

/** The labels of a scheme that a caller named, perhaps without types. */
export function labelsOfWay(way: Way): readonly SraLabel[] {
  checkChoice("way", way, WAYS);
  return SRA_LABELS[way];
}
