import type { DenseMatrix, SparseMatrix } from "@chalkmark/internal";
import { LearnerError } from "./errors.ts";

/** Features, one row for each example: a sparse or dense matrix, or an array of rows. */
export type Features = SparseMatrix | DenseMatrix | readonly ArrayLike<number>[];

export type Matrix = SparseMatrix | DenseMatrix;

const MAX_DENSE_CELLS: number = 2 ** 28;

/** Checks the shape and values of a caller's features. */
export function toMatrix(features: Features): Matrix {
  const matrix: Matrix = "columns" in features ? features : fromRows(features);
  if (isSparse(matrix)) checkLayout(matrix);
  else if (matrix.values.length !== matrix.rows * matrix.columns) {
    throw badFeatures(
      `A ${matrix.rows} × ${matrix.columns} matrix cannot hold ${matrix.values.length} values.`,
    );
  }
  const { values } = matrix;
  for (let at = 0; at < values.length; at++) {
    if (Number.isFinite(values[at])) continue;
    const [row, column] = isSparse(matrix)
      ? [matrix.rowStarts.findLastIndex((start) => start <= at), matrix.indices[at]]
      : [Math.floor(at / matrix.columns), at % matrix.columns];
    throw badFeatures(`Row ${row}, column ${column} is ${values[at]}. Features must be finite.`);
  }
  return matrix;
}

/** The rows from `start` up to `end`, dense. A dense matrix shares its memory with the result. */
export function toDense(matrix: Matrix, start: number = 0, end: number = matrix.rows): DenseMatrix {
  const { columns } = matrix;
  const rows = end - start;
  if (!isSparse(matrix)) {
    return { rows, columns, values: matrix.values.subarray(start * columns, end * columns) };
  }
  if (rows * columns > MAX_DENSE_CELLS) {
    throw badFeatures(
      `${rows} rows of ${columns} columns are too many for this learner, which works on a dense ` +
        "copy. Keep the most useful columns, or use a linear model.",
    );
  }
  const values = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let at = matrix.rowStarts[start + row]; at < matrix.rowStarts[start + row + 1]; at++) {
      values[row * columns + matrix.indices[at]] = matrix.values[at];
    }
  }
  return { rows, columns, values };
}

/** The same matrix in compressed rows. A dense one keeps its zeros and shares its values. */
export function toSparse(matrix: Matrix): SparseMatrix {
  if (isSparse(matrix)) return matrix;
  const { rows, columns, values } = matrix;
  const rowStarts = new Int32Array(rows + 1);
  const indices = new Int32Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) indices[row * columns + column] = column;
    rowStarts[row + 1] = (row + 1) * columns;
  }
  return { rows, columns, rowStarts, indices, values };
}

function isSparse(matrix: Matrix): matrix is SparseMatrix {
  return "indices" in matrix;
}

function fromRows(rows: readonly ArrayLike<number>[]): DenseMatrix {
  const columns = rows[0]?.length ?? 0;
  const values = new Float32Array(rows.length * columns);
  rows.forEach((row, index) => {
    if (row.length !== columns) {
      throw badFeatures(`Row ${index} has ${row.length} features, but row 0 has ${columns}.`);
    }
    values.set(row, index * columns);
  });
  return { rows: rows.length, columns, values };
}

function checkLayout({ rows, columns, rowStarts, indices, values }: SparseMatrix): void {
  const ordered = rowStarts.every((start, row) => start >= (row > 0 ? rowStarts[row - 1] : 0));
  if (rowStarts.length !== rows + 1 || !ordered) {
    throw badFeatures(`rowStarts must be ${rows + 1} offsets in rising order.`);
  }
  const end = rowStarts[rows];
  if (end > indices.length || end > values.length) {
    throw badFeatures(`rowStarts ends at ${end}, past the end of indices or values.`);
  }
  for (let at = 0; at < end; at++) {
    if (indices[at] < 0 || indices[at] >= columns) {
      throw badFeatures(`Entry ${at} is in column ${indices[at]}, but there are ${columns}.`);
    }
  }
}

function badFeatures(message: string): LearnerError {
  return new LearnerError("bad-input", "features", message);
}
