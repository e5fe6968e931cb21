import { type SparseMatrix, softmaxInto } from "@chalkmark/internal";
import { checkOptions, LearnerError } from "./errors.ts";
import { type Features, type Matrix, toDense, toMatrix, toSparse } from "./matrix.ts";
import type { GaussianModel, LinearModel, Model, TreeModel } from "./model.ts";
import { flatOffsets, type OffsetOptions } from "./training-set.ts";
import { addForest } from "./trees/forest.ts";

const SMALLEST_PROBABILITY: number = 1e-15;

/**
 * The probability of each class (row, class), from any model of this package.
 *
 * @example
 * predict(fitLogistic([[0], [1]], [0, 1]), [[1]]); // [[0.44, 0.56]]
 */
export function predict(model: Model, features: Features, options: OffsetOptions = {}): number[][] {
  checkOptions("predict", options, "offsets");
  const logits = flatLogits(model, features, options);
  for (let at = 0; at < logits.length; at += model.classes) {
    softmaxInto(logits, logits, at, model.classes);
  }
  return toRows(logits, model.classes);
}

/**
 * The scores (row, class) whose softmax `predict` gives. They serve as another model's `offsets`.
 *
 * @example
 * fitBoosting(features, labels, { offsets: predictLogits(prior, features) });
 */
export function predictLogits(
  model: Model,
  features: Features,
  options: OffsetOptions = {},
): number[][] {
  checkOptions("predictLogits", options, "offsets");
  return toRows(flatLogits(model, features, options), model.classes);
}

function flatLogits(model: Model, features: Features, { offsets }: OffsetOptions): Float64Array {
  const matrix = toMatrix(features);
  const { classes } = model;
  if (matrix.rows > 0 && matrix.columns !== model.columns) {
    const message = `The model was fitted on ${model.columns} columns, but got ${matrix.columns}.`;
    throw new LearnerError("bad-input", "features", message);
  }
  const logits = new Float64Array(matrix.rows * classes); // [row, class]
  for (let at = 0; at < logits.length; at++) logits[at] = model.bias[at % classes];
  if (model.kind === "linear") addLinear(model, toSparse(matrix), logits);
  else if (model.kind === "gaussian") addGaussian(model, matrix, logits);
  else addTrees(model, matrix, logits);
  if (!offsets) return logits;
  return flatOffsets(offsets, matrix.rows, classes).map((offset, at) => offset + logits[at]);
}

function addLinear(model: LinearModel, matrix: SparseMatrix, logits: Float64Array): void {
  const { classes, weights } = model;
  const { rows, rowStarts, indices, values } = matrix;
  for (let row = 0; row < rows; row++) {
    const end = rowStarts[row + 1];
    for (let label = 0; label < classes; label++) {
      let total = 0;
      for (let at = rowStarts[row]; at < end; at++) {
        total += values[at] * weights[indices[at] * classes + label];
      }
      logits[row * classes + label] += total;
    }
  }
}

function addGaussian(model: GaussianModel, matrix: Matrix, logits: Float64Array): void {
  const { classes, means, variances } = model;
  const logVariances = variances.map(Math.log);
  for (let row = 0; row < matrix.rows; row++) {
    const { values } = toDense(matrix, row, row + 1);
    for (let at = 0; at < means.length; at++) {
      const distance = values[Math.floor(at / classes)] - means[at];
      logits[row * classes + (at % classes)] -=
        (logVariances[at] + (distance * distance) / variances[at]) / 2;
    }
  }
}

function addTrees(model: TreeModel, matrix: Matrix, scores: Float64Array): void {
  addForest(model, matrix, scores);
  if (model.output === "logits") return;
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.log(Math.max(scores[at], SMALLEST_PROBABILITY));
  }
}

function toRows(flat: Float64Array, width: number): number[][] {
  const rows: number[][] = [];
  for (let at = 0; at < flat.length; at += width) {
    const row: number[] = [];
    for (let offset = 0; offset < width; offset++) row.push(flat[at + offset]);
    rows.push(row);
  }
  return rows;
}
