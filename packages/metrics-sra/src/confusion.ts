import { checkWeights } from "./checks.ts";
import { encodeLabels, type LabelOptions, type WeightOptions } from "./encode-labels.ts";
import { checkOptions, MetricsError } from "./errors.ts";
import type { Label } from "./schemes.ts";

/** The matrix grows with the square of this; so many labels usually mean that ids were passed. */
const MAX_CLASSES = 5000;

/** `counts[g][p]` rows have the gold label `labels[g]` and the prediction `labels[p]`. */
export interface ConfusionMatrix {
  labels: Label[];
  counts: number[][];
}

/**
 * Counts each pair of gold and predicted labels.
 *
 * @example
 * confusionMatrix(["a", "a", "b"], ["a", "b", "b"]); // { labels: ["a", "b"], counts: [[1, 1], [0, 1]] }
 */
export function confusionMatrix(
  gold: ArrayLike<Label>,
  predicted: ArrayLike<Label>,
  options: LabelOptions & WeightOptions = {},
): ConfusionMatrix {
  checkOptions("confusionMatrix", options, "way labels sampleWeights");
  const { labels, codes } = encodeLabels({ gold, predicted }, options);
  const { sampleWeights } = options;
  checkWeights(gold, sampleWeights);
  const classes = labels.length;
  if (classes > MAX_CLASSES) {
    throw new MetricsError(
      "bad-value",
      `There are ${classes} different labels and the limit is ${MAX_CLASSES}. Are they ids or texts?`,
    );
  }
  const cells = new Float64Array(classes * classes);
  const [golds, predictions] = codes;
  for (let row = 0; row < golds.length; row++) {
    cells[golds[row] * classes + predictions[row]] += sampleWeights ? sampleWeights[row] : 1;
  }
  const counts = labels.map((_, at) => [...cells.subarray(at * classes, (at + 1) * classes)]);
  return { labels, counts };
}
