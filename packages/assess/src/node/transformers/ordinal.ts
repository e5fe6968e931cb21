import { type DenseMatrix, minimize, softmaxInto } from "@chalkmark/internal";
import type { LinearModel } from "@chalkmark/learners";

/** A weak prior on the biases keeps them finite for a class that has no rows. */
const BIAS_PENALTY = 0.01;

/**
 * Adjacent-category logistic regression, for classes in order: the logit of class k is
 * `bias[k] + k · (weights · row)`. One direction serves every class, so a rare middle class needs only
 * its bias. `c` is the inverse strength of the L2 penalty, as in `fitLogistic`.
 */
export function fitOrdinal(
  { rows, columns, values }: DenseMatrix,
  labels: readonly number[],
  { classes, c }: { classes: number; c: number },
): LinearModel {
  const [logits, shares] = [new Float64Array(classes), new Float64Array(classes)];
  const rankOf = (label: number): number => label - (classes - 1) / 2;
  const objective = (point: Float64Array, gradient: Float64Array): number => {
    let loss = 0;
    for (const [at, value] of point.entries()) {
      gradient[at] = value * (at < columns ? 1 / c : BIAS_PENALTY);
      loss += (value * gradient[at]) / 2;
    }
    for (let row = 0; row < rows; row++) {
      const start = row * columns;
      let score = 0;
      for (let at = 0; at < columns; at++) score += point[at] * values[start + at];
      for (let label = 0; label < classes; label++)
        logits[label] = point[columns + label] + rankOf(label) * score;
      loss += softmaxInto(logits, shares, 0, classes) - logits[labels[row]];
      let slope = 0;
      for (let label = 0; label < classes; label++) {
        const error = shares[label] - Number(label === labels[row]);
        gradient[columns + label] += error;
        slope += rankOf(label) * error;
      }
      for (let at = 0; at < columns; at++) gradient[at] += slope * values[start + at];
    }
    return loss;
  };
  const point = new Float64Array(columns + classes); // The weights, then the biases.
  const scales = point.map((_, at) => 1 / (at < columns ? rows + 1 / c : rows / 10));
  minimize(objective, point, { tolerance: 1e-6, maxIterations: 200, scales });
  const weights = Float32Array.from(
    { length: columns * classes },
    (_, at) => point[Math.floor(at / classes)] * rankOf(at % classes),
  );
  const bias = Float32Array.from(point.subarray(columns));
  return { kind: "linear", columns, classes, weights, bias };
}
