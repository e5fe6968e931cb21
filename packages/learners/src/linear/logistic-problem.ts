import type { JobOptions, SparseMatrix } from "@chalkmark/internal";
import { multiplyRow } from "./kernels.ts";

/**
 * Minimise ½‖W‖² + Σ cost · cross-entropy.
 *
 * At the optimum each column's weights sum to zero over the classes, so the solvers work in an
 * orthonormal basis of that subspace, with one output fewer. Their parameters are one array,
 * [column, classes - 1], followed by a row for the bias.
 */
export interface LogisticProblem extends JobOptions {
  matrix: SparseMatrix;
  labels: Int32Array;
  classes: number;
  costs: Float64Array;
  /** [row, class] */
  offsets: Float64Array;
  intercept: boolean;
  tolerance: number;
  maxIterations: number;
}

export const STAGE: string = "Fitting logistic regression";

/** From the basis to one value for each class. */
export function expand(reduced: Float64Array, full: Float64Array): void {
  const width = reduced.length;
  const root = Math.sqrt(width + 1);
  let total = 0;
  for (let at = 0; at < width; at++) total += reduced[at];
  const shift = total / (root * (root + 1));
  for (let at = 0; at < width; at++) full[at] = reduced[at] - shift;
  full[width] = -total / root;
}

/** The inverse of `expand`, for values that sum to zero. */
export function reduce(full: Float64Array, reduced: Float64Array): void {
  const width = reduced.length;
  const shift = full[width] / (Math.sqrt(width + 1) + 1);
  for (let at = 0; at < width; at++) reduced[at] = full[at] - shift;
}

/** Writes one row's logits. `reduced` is scratch space. */
export function rowLogits(
  { matrix, classes, offsets }: LogisticProblem,
  parameters: Float64Array,
  row: number,
  reduced: Float64Array,
  logits: Float64Array,
): void {
  multiplyRow(matrix, row, parameters, reduced);
  const biasStart = parameters.length - reduced.length;
  for (let at = 0; at < reduced.length; at++) reduced[at] += parameters[biasStart + at];
  expand(reduced, logits);
  for (let label = 0; label < classes; label++) logits[label] += offsets[row * classes + label];
}
