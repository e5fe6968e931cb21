/** Compressed sparse rows: row `r` owns the entries from `rowStarts[r]` up to `rowStarts[r + 1]`. */
export interface SparseMatrix {
  rows: number;
  columns: number;
  rowStarts: Int32Array;
  /** The column of each entry. No column occurs twice in a row. */
  indices: Int32Array;
  values: Float32Array;
}

/** A row-major matrix: the entry at row `r` and column `c` is `values[r * columns + c]`. */
export interface DenseMatrix {
  rows: number;
  columns: number;
  values: Float32Array;
}
