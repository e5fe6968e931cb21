import type { SparseMatrix } from "@chalkmark/internal";

/** A sparse matrix with its transpose, so that a row meets only the rows that share its columns. */
export class Rows {
  readonly #rows: SparseMatrix;
  readonly #columns: SparseMatrix;
  #means: { byRow: Float64Array; overall: number } | undefined;

  constructor(matrix: SparseMatrix) {
    this.#rows = matrix;
    this.#columns = transposed(matrix);
  }

  products(row: number): Float32Array {
    const { rowStarts, indices, values, rows } = this.#rows;
    const { rowStarts: starts, indices: others, values: theirs } = this.#columns;
    const found = new Float32Array(rows);
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) {
      const [value, end] = [values[at], starts[indices[at] + 1]];
      for (let other = starts[indices[at]]; other < end; other++)
        found[others[other]] += value * theirs[other];
    }
    return found;
  }

  /** The products that there would be if every column had a mean of zero. */
  centredProducts(row: number): Float32Array {
    const { byRow, overall } = this.#centre();
    const products = this.products(row);
    for (let other = 0; other < products.length; other++)
      products[other] = products[other] - byRow[row] - byRow[other] + overall;
    return products;
  }

  centredSquare(row: number): number {
    const { byRow, overall } = this.#centre();
    return this.#square(row) - 2 * byRow[row] + overall;
  }

  /** Leaves out each row's product with itself. */
  weightedSums(weights: Float64Array): Float64Array {
    const { rowStarts, indices, values, rows, columns } = this.#rows;
    const total = new Float64Array(columns);
    for (let row = 0; row < rows; row++) {
      const [weight, end] = [weights[row], rowStarts[row + 1]];
      for (let at = rowStarts[row]; at < end; at++) total[indices[at]] += weight * values[at];
    }
    const sums = new Float64Array(rows);
    for (let row = 0; row < rows; row++) {
      const [weight, end] = [weights[row], rowStarts[row + 1]];
      let sum = 0;
      for (let at = rowStarts[row]; at < end; at++)
        sum += values[at] * (total[indices[at]] - weight * values[at]);
      sums[row] = sum;
    }
    return sums;
  }

  /** `weightedSums` by centred products, but for a constant. The weights must add up to zero. */
  centredWeightedSums(weights: Float64Array): Float64Array {
    return this.weightedSums(weights).map(
      (sum, row) => sum + weights[row] * (this.#square(row) - this.centredSquare(row)),
    );
  }

  #square(row: number): number {
    const own = this.#rows.values.subarray(
      this.#rows.rowStarts[row],
      this.#rows.rowStarts[row + 1],
    );
    return dot(own, own);
  }

  #centre(): { byRow: Float64Array; overall: number } {
    const { rows } = this.#rows;
    if (!this.#means) {
      const others = this.weightedSums(new Float64Array(rows).fill(1));
      const byRow = others.map((sum, row) => (sum + this.#square(row)) / rows);
      this.#means = { byRow, overall: byRow.reduce((sum, mean) => sum + mean / rows, 0) };
    }
    return this.#means;
  }
}

function transposed({ rows, columns, rowStarts, indices, values }: SparseMatrix): SparseMatrix {
  const starts = new Int32Array(columns + 1);
  for (const column of indices) starts[column + 1]++;
  for (let column = 0; column < columns; column++) starts[column + 1] += starts[column];
  const next = starts.slice();
  const flipped = {
    indices: new Int32Array(indices.length),
    values: new Float32Array(indices.length),
  };
  for (let row = 0; row < rows; row++) {
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) {
      flipped.indices[next[indices[at]]] = row;
      flipped.values[next[indices[at]]++] = values[at];
    }
  }
  return { rows: columns, columns: rows, rowStarts: starts, ...flipped };
}

export function dot(left: Float32Array, right: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += left[at] * right[at];
  return sum;
}
