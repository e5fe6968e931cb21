import { encodeLabels, type LabelOptions } from "./encode-labels.ts";
import { MetricsError } from "./errors.ts";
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
  options: LabelOptions = {},
): ConfusionMatrix {
  const { labels, codes } = encodeLabels({ gold, predicted }, options);
  const classes = labels.length;
  if (classes > MAX_CLASSES) {
    throw new MetricsError(
      "bad-value",
      `There are ${classes} different labels and the limit is ${MAX_CLASSES}. Are they ids or texts?`,
    );
  }
  const cells = new Int32Array(classes * classes);
  const [golds, predictions] = codes;
  for (let row = 0; row < golds.length; row++) cells[golds[row] * classes + predictions[row]]++;
  const counts = labels.map((_, at) => [...cells.subarray(at * classes, (at + 1) * classes)]);
  return { labels, counts };
}
