/** Reuses histograms, because a fit needs hundreds of thousands and allocating them dominates. */
export class HistogramPool {
  private readonly free: Float64Array[] = [];

  /** A histogram whose first `length` cells are zero. It may be longer. */
  take(length: number): Float64Array {
    const spare = this.free.pop();
    if (spare && spare.length >= length) return spare.fill(0, 0, length);
    return new Float64Array(Math.ceil(length * 1.25));
  }

  release(histogram: Float64Array): void {
    this.free.push(histogram);
  }
}

/** Turns a parent's histogram into that of one child, given the other's. */
export function subtract(parent: Float64Array, child: Float64Array, length: number): void {
  for (let at = 0; at < length; at++) parent[at] -= child[at];
}
