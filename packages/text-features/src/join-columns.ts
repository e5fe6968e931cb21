import { type DenseMatrix, type SparseMatrix, sum } from "@chalkmark/internal";
import { TextFeaturesError } from "./errors.ts";

/**
 * Sets matrices with the same rows side by side, as one sparse matrix.
 *
 * @example
 * joinColumns([vectorise(words, texts), vectorise(characters, texts)]);
 */
export function joinColumns(blocks: readonly (SparseMatrix | DenseMatrix)[]): SparseMatrix {
  const rows = blocks[0]?.rows ?? 0;
  if (blocks.some((block) => block.rows !== rows)) {
    const heights = blocks.map((block) => block.rows).join(", ");
    throw new TextFeaturesError("blocks", `must have the same number of rows, not ${heights}`);
  }
  const entries = sum(blocks.map((block) => block.values.length));
  const rowStarts = new Int32Array(rows + 1);
  const indices = new Int32Array(entries);
  const values = new Float32Array(entries);
  let length = 0;
  for (let row = 0; row < rows; row++) {
    let offset = 0;
    for (const block of blocks) {
      const sparse = "rowStarts" in block;
      const start = sparse ? block.rowStarts[row] : row * block.columns;
      const end = sparse ? block.rowStarts[row + 1] : start + block.columns;
      for (let entry = start; entry < end; entry++) {
        indices[length] = offset + (sparse ? block.indices[entry] : entry - start);
        values[length++] = block.values[entry];
      }
      offset += block.columns;
    }
    rowStarts[row + 1] = length;
  }
  return { rows, columns: sum(blocks.map((block) => block.columns)), rowStarts, indices, values };
}
