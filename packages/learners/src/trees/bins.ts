import { argmax, type DenseMatrix, type Random, range, shuffle } from "@chalkmark/internal";

/** Features cut into at most 256 ordered bins each. */
export interface Bins {
  rows: number;
  /** For each column, the upper edge of every bin but the last. */
  edges: Float32Array[];
  /** [column, row] */
  codes: Uint8Array;
  /** Each column's fullest bin. */
  commonest: Uint8Array;
  /** Row by row, the bins that are not their column's fullest, as `column << 8 | bin`. */
  entries: Int32Array;
  rowStarts: Int32Array;
}

/**
 * The rows and columns drawn for a tree, with each bin given a slot in a histogram.
 * A column's fullest bin is never counted, so sparse columns cost little. A search for splits
 * runs towards that bin from both ends, and so never needs its count.
 */
export interface Sample {
  rows: Int32Array;
  columns: number[];
  /** Each drawn column's first slot, then the number of slots. */
  firstSlots: Int32Array;
  /** The slot of each drawn column's fullest bin. */
  commonSlots: Int32Array;
  /** Row `r` falls in the `slots` from `rowStarts[r]` up to `rowStarts[r + 1]`. */
  rowStarts: Int32Array;
  slots: Int32Array;
}

/** Rows in `bin` of `column`, or a lower bin, go left. */
export interface Split {
  column: number;
  bin: number;
  gain: number;
}

/** Finer bins than this cost time and find no better splits. */
const MIN_BIN_ROWS: number = 16;

export function toBins({ rows, columns, values }: DenseMatrix, maxBins: number): Bins {
  const codes = new Uint8Array(rows * columns);
  const commonest = new Uint8Array(columns);
  const cells = new Float32Array(rows);
  let uncommon = 0;
  const edges = range(columns).map((column) => {
    for (let row = 0; row < rows; row++) cells[row] = values[row * columns + column];
    const cuts = findEdges(cells.toSorted(), maxBins);
    const counts = new Int32Array(cuts.length + 1);
    for (let row = 0; row < rows; row++) {
      const bin = binOf(cells[row], cuts);
      codes[column * rows + row] = bin;
      counts[bin]++;
    }
    commonest[column] = argmax(counts);
    uncommon += rows - counts[commonest[column]];
    return cuts;
  });
  const entries = new Int32Array(uncommon);
  const rowStarts = new Int32Array(rows + 1);
  for (let row = 0, next = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const bin = codes[column * rows + row];
      if (bin !== commonest[column]) entries[next++] = (column << 8) | bin;
    }
    rowStarts[row + 1] = next;
  }
  return { rows, edges, codes, commonest, entries, rowStarts };
}

/** A share of the items, at least one if there are any, in their order. */
export function draw(items: readonly number[], share: number, random: Random): Int32Array {
  const all = Int32Array.from(items);
  if (share === 1) return all;
  return shuffle(all, random)
    .slice(0, Math.max(1, Math.round(share * all.length)))
    .sort();
}

/** The columns that have more than one bin. */
export function usefulColumns({ edges }: Bins): number[] {
  return range(edges.length).filter((column) => edges[column].length > 0);
}

/** `rows` must rise. `slots` is space to reuse, one longer than `bins.entries`. */
export function toSample(
  bins: Bins,
  rows: Int32Array,
  drawn: ArrayLike<number>,
  slots: Int32Array,
): Sample {
  const columns = Array.from(drawn);
  const firstSlots = new Int32Array(columns.length + 1);
  const commonSlots = new Int32Array(columns.length);
  const slotOf = new Int32Array(bins.edges.length).fill(-256);
  columns.forEach((column, index) => {
    slotOf[column] = firstSlots[index];
    commonSlots[index] = firstSlots[index] + bins.commonest[column];
    firstSlots[index + 1] = firstSlots[index] + bins.edges[column].length + 1;
  });
  const { entries } = bins;
  const rowStarts = new Int32Array(bins.rows + 1);
  let next = 0;
  for (const row of rows) {
    rowStarts[row] = next;
    for (let at = bins.rowStarts[row], end = bins.rowStarts[row + 1]; at < end; at++) {
      const slot = slotOf[entries[at] >> 8] + (entries[at] & 255);
      slots[next] = slot;
      next += ~slot >>> 31; // Keeps a drawn column's slot, with no branch to mispredict.
    }
    rowStarts[row + 1] = next;
  }
  return { rows, columns, firstSlots, commonSlots, rowStarts, slots };
}

/** The split between `slot` and the next. */
export function splitAfter({ columns, firstSlots }: Sample, slot: number, gain: number): Split {
  const index = firstSlots.findLastIndex((first) => first <= slot);
  return { column: columns[index], bin: slot - firstSlots[index], gain };
}

/** Reorders `rows` in place, and gives the two parts. */
export function partition(bins: Bins, rows: Int32Array, split: Split): [Int32Array, Int32Array] {
  const { codes } = bins;
  const start = split.column * bins.rows;
  const above = split.bin + 1;
  let left = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    rows[at] = rows[left];
    rows[left] = row;
    left += (codes[start + row] - above) >>> 31;
  }
  return [rows.subarray(0, left), rows.subarray(left)];
}

/** An edge that parts two values even after rounding to single precision. */
function edgeBetween(lower: number, upper: number): number {
  const middle = Math.fround((lower + upper) / 2);
  return middle < upper ? middle : lower;
}

/** Gives each value a bin where they are few, and otherwise bins of about equal counts. */
export function findEdges(sorted: Float32Array, maxBins: number): Float32Array {
  const ends: number[] = [];
  for (let at = 1; at < sorted.length; at++) if (sorted[at] !== sorted[at - 1]) ends.push(at);
  // A value that fills bins by itself, as zero often does, counts as one bin's worth.
  const cap = Math.ceil(sorted.length / maxBins);
  const counts = [...ends, sorted.length].map((end, at) =>
    Math.min(cap, end - (ends[at - 1] ?? 0)),
  );
  const total = counts.reduce((left, right) => left + right);
  const size = ends.length < maxBins ? 0 : Math.max(total / maxBins, Math.min(cap, MIN_BIN_ROWS));
  const edges: number[] = [];
  let filled = 0;
  ends.forEach((end, at) => {
    filled += counts[at];
    if ((filled < size && counts[at + 1] < cap) || edges.length === maxBins - 1) return;
    edges.push(edgeBetween(sorted[end - 1], sorted[end]));
    filled = 0;
  });
  return Float32Array.from(edges);
}

function binOf(value: number, edges: Float32Array): number {
  let low = 0;
  for (let high = edges.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (value <= edges[middle]) high = middle;
    else low = middle + 1;
  }
  return low;
}
