/**
 * Sums the weight of every permutation of a square matrix, by dynamic programming over the sets of
 * columns taken. It only adds products of non-negative numbers, so nothing cancels.
 */
export class Permanent {
  /** [size, size]. The caller fills it before `compute`. */
  readonly weights: Float64Array;
  /** After `compute`, [size, size]: the weight of the permutations that use each cell. */
  readonly through: Float64Array;
  private readonly size: number;
  /** For each set of columns: the weight of giving it to the first rows, or the rest to the last. */
  private readonly before: Float64Array;
  private readonly after: Float64Array;
  /** For each set: how many columns it holds, which is also the next row to choose. */
  private readonly taken: Uint8Array;

  constructor(size: number) {
    this.size = size;
    this.weights = new Float64Array(size * size);
    this.through = new Float64Array(size * size);
    this.before = new Float64Array(1 << size);
    this.after = new Float64Array(1 << size);
    this.taken = new Uint8Array(1 << size);
    for (let set = 1; set < 1 << size; set++) this.taken[set] = this.taken[set >> 1] + (set & 1);
  }

  compute(): number {
    const { size, weights, through, before, after, taken } = this;
    const full = (1 << size) - 1;
    // A bit stands for the column 31 - clz32(bit); `offset` holds the 31 and the start of the row.
    before[0] = 1;
    for (let set = 1; set <= full; set++) {
      const offset = (taken[set] - 1) * size + 31;
      let total = 0;
      for (let rest = set; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        total += before[set ^ bit] * weights[offset - Math.clz32(bit)];
      }
      before[set] = total;
    }
    through.fill(0);
    after[full] = 1;
    for (let set = full - 1; set >= 0; set--) {
      const offset = taken[set] * size + 31;
      const arriving = before[set];
      let total = 0;
      for (let rest = full ^ set; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        const cell = offset - Math.clz32(bit);
        const onward = weights[cell] * after[set | bit];
        through[cell] += arriving * onward;
        total += onward;
      }
      after[set] = total;
    }
    return before[full];
  }
}
