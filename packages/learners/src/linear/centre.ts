import type { SparseMatrix } from "@chalkmark/internal";
import { type Matrix, toSparse } from "../matrix.ts";
import type { LinearModel } from "../model.ts";

/**
 * Takes each column's mean from a dense matrix, since linear solvers converge much faster then.
 * A sparse matrix would fill up, so it stays as it is, with no means.
 */
export function centre(matrix: Matrix): { matrix: SparseMatrix; means?: Float64Array } {
  if ("indices" in matrix) return { matrix };
  const { rows, columns } = matrix;
  const means = new Float64Array(columns);
  const values = matrix.values.slice();
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) means[column] += values[start + column] / rows;
  }
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) values[start + column] -= means[column];
  }
  return { matrix: toSparse({ rows, columns, values }), means };
}

/** Moves the means into the bias of a model that was fitted on centred columns. */
export function uncentre(model: LinearModel, means: Float64Array | undefined): LinearModel {
  if (!means) return model;
  const bias = model.bias.map((start, label) =>
    means.reduce(
      (rest, mean, at) => rest - mean * model.weights[at * model.classes + label],
      start,
    ),
  );
  return { ...model, bias };
}
