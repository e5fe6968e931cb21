import { checkOption, checkOptions, graphError } from "../errors.ts";
import type { Tensor } from "../graph.ts";
import { type Dim, mayEqual, showShape } from "../shape.ts";
import { logSoftmax } from "./activations.ts";
import { add, cast, clamp, div, equal, greater, mul, neg, where } from "./arithmetic.ts";
import { arange } from "./gather.ts";
import { max, mean, sum } from "./reduce.ts";
import { unsqueeze } from "./reshape.ts";

/** Options of `crossEntropy`. */
export interface CrossEntropyOptions {
  /** One for each class. */
  classWeights?: ArrayLike<number> | Tensor;
  /** float32 [rows]. */
  rowWeights?: Tensor;
  /** The share of each target that is spread evenly over the classes. */
  labelSmoothing?: number;
}

/**
 * The weighted mean cross-entropy of logits [rows, classes], as PyTorch computes it for class indices.
 * Labels are int32 [rows], or float32 probabilities [rows, classes]. A row with a negative label,
 * or with all probabilities zero, is ignored. If every row is, the loss is 0. A label past the
 * last class makes it NaN, which a trainer reports.
 *
 * @example
 * crossEntropy(logits, graph.input("labels", "int32", ["batch"]), { classWeights: [1, 3] });
 */
export function crossEntropy(
  logits: Tensor,
  labels: Tensor,
  options: CrossEntropyOptions = {},
): Tensor {
  checkOptions("crossEntropy", options, "classWeights rowWeights labelSmoothing");
  const { graph, shape } = logits;
  const { classWeights, rowWeights, labelSmoothing = 0 } = options;
  checkOption(
    "labelSmoothing",
    labelSmoothing,
    labelSmoothing >= 0 && labelSmoothing <= 1,
    "from 0 to 1",
  );
  const soft = labels.dtype === "float32";
  if (shape.length !== 2 || labels.shape.length !== (soft ? 2 : 1)) {
    throw graphError(
      "crossEntropy",
      `${labels.dtype} labels ${showShape(labels.shape)} do not fit logits ${showShape(shape)}`,
    );
  }
  if (classWeights && "length" in classWeights && !mayEqual(classWeights.length, shape[1])) {
    throw graphError(
      "crossEntropy",
      `there are ${classWeights.length} class weights for ${shape[1]} classes`,
    );
  }
  const weigh = (targets: Tensor): Tensor => {
    const byRow = rowWeights ? mul(targets, unsqueeze(rowWeights, 1)) : targets;
    if (!classWeights) return byRow;
    return mul(
      byRow,
      "graph" in classWeights ? classWeights : graph.constant(Array.from(classWeights)),
    );
  };
  const targets = soft ? labels : oneHot(labels, shape[1]); // [rows, classes]
  const smoothed =
    labelSmoothing === 0
      ? targets
      : add(
          mul(targets, 1 - labelSmoothing),
          mul(mean(targets, 1, { keepDims: true }), labelSmoothing),
        );
  const total = sum(mul(weigh(smoothed), logSoftmax(logits)));
  return div(neg(total), clamp(sum(weigh(targets)), { min: 1e-12 }));
}

function oneHot(labels: Tensor, classes: Dim): Tensor {
  const column = unsqueeze(cast(labels, "int32"), 1);
  const indices = arange(labels.graph, classes);
  const tooLarge = greater(cast(column, "float32"), max(cast(indices, "float32")));
  return where(tooLarge, Number.NaN, cast(equal(column, indices), "float32"));
}
