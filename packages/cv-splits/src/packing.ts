/** Stands for no group, or for the fold of a group that has none yet. */
export const NONE = -1;

/**
 * Groups placed in folds, with the sums that price a change without making it. The imbalance is
 * scikit-learn's, up to a constant: the standard deviation over folds of each class's share, summed.
 * Where the folds are to differ in size, each squared count is divided by its fold's size, as in
 * Pearson's chi-squared statistic.
 */
export class Packing {
  readonly foldOf: Int32Array; // [groups]
  readonly folds: number;
  private readonly counts: Int32Array; // [groups, classes]
  private readonly classes: number;
  /** The wanted size of each fold. Their mean is 1. */
  private readonly sizes: readonly number[];
  private readonly held: Float64Array; // [folds, classes]
  private readonly rows: Float64Array; // [folds]
  private readonly totals: Float64Array; // [classes]
  private readonly placed: Float64Array; // [classes]
  /** Each class's sum over folds of its squared count. */
  private readonly squares: Float64Array; // [classes]

  constructor(counts: Int32Array, classes: number, sizes: readonly number[]) {
    const folds = sizes.length;
    this.sizes = sizes;
    this.counts = counts;
    this.classes = classes;
    this.folds = folds;
    this.foldOf = new Int32Array(counts.length / classes).fill(NONE);
    this.held = new Float64Array(folds * classes);
    this.rows = new Float64Array(folds);
    this.totals = new Float64Array(classes);
    this.placed = new Float64Array(classes);
    this.squares = new Float64Array(classes);
    for (let cell = 0; cell < counts.length; cell++) this.totals[cell % classes] += counts[cell];
  }

  /** Puts a group in the fold, taking it out of the one it was in. */
  move(group: number, fold: number): void {
    if (this.foldOf[group] !== NONE) this.add(group, this.foldOf[group], -1);
    this.add(group, fold, 1);
    this.foldOf[group] = fold;
  }

  /** The fold where a new group does least harm. The smallest wins ties, so none stays empty. */
  bestFoldFor(group: number): number {
    let best = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let fold = 0; fold < this.folds; fold++) {
      let cost = 0;
      for (let label = 0; label < this.classes; label++) {
        const count = this.counts[group * this.classes + label];
        const growth = count * (2 * this.held[fold * this.classes + label] + count);
        if (count > 0) cost += this.spread(label, growth / this.sizes[fold], count);
      }
      if (cost < least || (cost === least && this.rows[fold] < this.rows[best])) {
        best = fold;
        least = cost;
      }
    }
    return best;
  }

  imbalance(): number {
    let total = 0;
    for (let label = 0; label < this.classes; label++) total += this.spread(label, 0, 0);
    return total;
  }

  /** The imbalance if the group went to another fold, and `partner` (or NONE) came back from it. */
  imbalanceAfter(group: number, fold: number, partner: number): number {
    const { counts, classes, held, sizes } = this;
    const from = this.foldOf[group];
    let total = 0;
    for (let label = 0; label < classes; label++) {
      const back = partner === NONE ? 0 : counts[partner * classes + label];
      const moved = counts[group * classes + label] - back;
      const gain = (moved + 2 * held[fold * classes + label]) / sizes[fold];
      const loss = (moved - 2 * held[from * classes + label]) / sizes[from];
      total += this.spread(label, moved * (gain + loss), 0);
    }
    return total;
  }

  private spread(label: number, moreSquares: number, moreRows: number): number {
    const rows = this.placed[label] + moreRows;
    const scatter = this.folds * (this.squares[label] + moreSquares) - rows * rows;
    return Math.sqrt(Math.max(0, scatter)) / this.totals[label];
  }

  private add(group: number, fold: number, sign: 1 | -1): void {
    for (let label = 0; label < this.classes; label++) {
      const count = sign * this.counts[group * this.classes + label];
      const cell = fold * this.classes + label;
      this.squares[label] += (count * (2 * this.held[cell] + count)) / this.sizes[fold];
      this.held[cell] += count;
      this.placed[label] += count;
      this.rows[fold] += count;
    }
  }
}
