import type { SparseMatrix } from "@chalkmark/internal";

/*
 * The two products that linear models spend their time in. `weights` is [column, width].
 * Four outputs at a time are held in local variables, which V8 keeps in registers.
 */

/** `out = row · weights` */
export function multiplyRow(
  { rowStarts, indices, values }: SparseMatrix,
  row: number,
  weights: Float64Array,
  out: Float64Array,
): void {
  const width = out.length;
  const start = rowStarts[row];
  const end = rowStarts[row + 1];
  let first = 0;
  for (; first + 4 <= width; first += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = start; at < end; at++) {
      const value = values[at];
      const place = (Math.imul(indices[at], width) + first) | 0;
      a += value * weights[place];
      b += value * weights[(place + 1) | 0];
      c += value * weights[(place + 2) | 0];
      d += value * weights[(place + 3) | 0];
    }
    out[first] = a;
    out[first + 1] = b;
    out[first + 2] = c;
    out[first + 3] = d;
  }
  for (; first < width; first++) {
    let total = 0;
    for (let at = start; at < end; at++) {
      total += values[at] * weights[(Math.imul(indices[at], width) + first) | 0];
    }
    out[first] = total;
  }
}

/** `weights += rowᵀ · step` */
export function addRow(
  { rowStarts, indices, values }: SparseMatrix,
  row: number,
  step: Float64Array,
  weights: Float64Array,
): void {
  const width = step.length;
  const start = rowStarts[row];
  const end = rowStarts[row + 1];
  let first = 0;
  for (; first + 4 <= width; first += 4) {
    const a = step[first];
    const b = step[first + 1];
    const c = step[first + 2];
    const d = step[first + 3];
    for (let at = start; at < end; at++) {
      const value = values[at];
      const place = (Math.imul(indices[at], width) + first) | 0;
      weights[place] += value * a;
      weights[(place + 1) | 0] += value * b;
      weights[(place + 2) | 0] += value * c;
      weights[(place + 3) | 0] += value * d;
    }
  }
  for (; first < width; first++) {
    const scale = step[first];
    for (let at = start; at < end; at++) {
      weights[(Math.imul(indices[at], width) + first) | 0] += values[at] * scale;
    }
  }
}

/** The squared length of each row. */
export function squaredNorms({ rows, rowStarts, values }: SparseMatrix): Float64Array {
  const norms = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let total = 0;
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) total += values[at] * values[at];
    norms[row] = total;
  }
  return norms;
}
