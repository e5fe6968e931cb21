import { pick, sum } from "@chalkmark/internal";
import { checkChoice } from "./checks.ts";
import { type ConfusionMatrix, confusionMatrix } from "./confusion.ts";
import type { WeightOptions } from "./encode-labels.ts";
import { checkOptions } from "./errors.ts";
import type { Label } from "./schemes.ts";
import {
  f1Of,
  GOLD,
  HITS,
  macroClasses,
  PREDICTED,
  type ScoreOptions,
  type Tally,
} from "./tally.ts";

/** The scores of one class. */
export interface ClassScore {
  label: Label;
  precision: number;
  recall: number;
  f1: number;
  /** The number of gold rows with this label, or the sum of their sample weights. */
  support: number;
}

/** A classification report. Weighted averages weigh each class by its support. */
export interface Scores {
  n: number;
  accuracy: number;
  macroF1: number;
  weightedF1: number;
  macroPrecision: number;
  macroRecall: number;
  weightedPrecision: number;
  weightedRecall: number;
  /** The classes that the macro averages are over. */
  macroLabels: Label[];
  classes: ClassScore[];
  confusion: ConfusionMatrix;
}

type Measure = "precision" | "recall" | "f1";

/**
 * Scores predictions against gold labels in the same order.
 *
 * @example
 * const { accuracy, macroF1 } = score(["correct", "irrelevant"], ["correct", "non_domain"], { way: 2 }); // 1, 1
 */
export function score(
  gold: ArrayLike<Label>,
  predicted: ArrayLike<Label>,
  options: ScoreOptions & WeightOptions = {},
): Scores {
  checkOptions("score", options, "way labels macroOver corpus zeroDivision sampleWeights", {
    metric: "scoreInterval",
    groups: "scoreInterval",
  });
  const { way, labels, sampleWeights, zeroDivision = 0 } = options;
  checkChoice("zeroDivision", zeroDivision, [0, 1]);
  const confusion = confusionMatrix(gold, predicted, { way, labels, sampleWeights });
  const total = sampleWeights ? sum(sampleWeights) : gold.length;
  const tally = tallyOfCounts(confusion.counts);
  const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : zeroDivision);
  const classes = confusion.labels.map((label, index) => ({
    label,
    precision: ratio(tally[3 * index + HITS], tally[3 * index + PREDICTED]),
    recall: ratio(tally[3 * index + HITS], tally[3 * index + GOLD]),
    f1: f1Of(tally, index, zeroDivision),
    support: tally[3 * index + GOLD],
  }));
  const averaged = pick(classes, macroClasses(confusion.labels, options)(tally));
  const macro = (measure: Measure): number =>
    ratio(sum(averaged.map((scores) => scores[measure])), averaged.length);
  const weighted = (measure: Measure): number =>
    sum(classes.map((scores) => scores[measure] * scores.support)) / total;
  return {
    n: gold.length,
    accuracy: sum(confusion.counts.map((row, index) => row[index])) / total,
    macroF1: macro("f1"),
    weightedF1: weighted("f1"),
    macroPrecision: macro("precision"),
    macroRecall: macro("recall"),
    weightedPrecision: weighted("precision"),
    weightedRecall: weighted("recall"),
    macroLabels: averaged.map(({ label }) => label),
    classes,
    confusion,
  };
}

function tallyOfCounts(counts: readonly number[][]): Tally {
  const tally = new Float64Array(3 * counts.length);
  counts.forEach((row, gold) => {
    tally[3 * gold + HITS] = row[gold];
    tally[3 * gold + GOLD] = sum(row);
    for (let column = 0; column < row.length; column++)
      tally[3 * column + PREDICTED] += row[column];
  });
  return tally;
}
