import { createRandom } from "@chalkmark/internal";

/** How many assignments are drawn. A share's standard error is then about 0.01. */
const DRAWS: number = 2000;
const BALANCING_SWEEPS: number = 50;

/**
 * Estimates the marginals [size, classes] of a padded square matrix of weights, by a seeded Markov
 * chain over whole assignments that begins at `start`. In one move a row gives up its class and
 * draws another, whose holder draws in turn, until some row takes the class that was given up.
 * Each step is undone by the displaced row drawing the same class, so the chain is reversible.
 */
export function sampleMarginals(
  weights: Float64Array,
  start: ArrayLike<number>,
  size: number,
): Float64Array {
  const classes = start.length;
  balance(weights, classes);
  // The balanced weights count as one draw, so that no allowed class has a share of 0.
  const counts = weights.slice(0, size * classes);
  for (let cell = 0; cell < weights.length; cell++) {
    if (cell % classes > 0) weights[cell] += weights[cell - 1];
  }
  const classOf = Int32Array.from(start);
  const rowOf = new Int32Array(classes);
  for (const [row, column] of classOf.entries()) rowOf[column] = row;
  const random = createRandom(0);
  for (let draw = 0; draw < DRAWS; draw++) {
    for (let first = 0; first < size; first++) {
      rowOf[classOf[first]] = -1;
      for (let row = first; row >= 0; ) {
        const column = columnAt(weights, row * classes, classes, random());
        const displaced = rowOf[column];
        rowOf[column] = row;
        classOf[row] = column;
        row = displaced;
      }
    }
    for (let row = 0; row < size; row++) counts[row * classes + classOf[row]]++;
  }
  return counts.map((count) => count / (DRAWS + 1));
}

/** Sinkhorn's scaling. It changes no marginal, and keeps the chain's moves short. */
function balance(weights: Float64Array, classes: number): void {
  const normalise = (first: number, stride: number): void => {
    let total = 0;
    for (let at = 0; at < classes; at++) total += weights[first + at * stride];
    for (let at = 0; at < classes; at++) weights[first + at * stride] /= total;
  };
  for (let sweep = 0; sweep < BALANCING_SWEEPS; sweep++) {
    for (let column = 0; column < classes; column++) normalise(column, classes);
    for (let row = 0; row < classes; row++) normalise(row * classes, 1);
  }
}

/** The first column at which a row's running total passes this share of its whole. */
function columnAt(totals: Float64Array, offset: number, classes: number, share: number): number {
  const target = share * totals[offset + classes - 1];
  let low = 0;
  for (let high = classes - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (totals[offset + middle] > target) high = middle;
    else low = middle + 1;
  }
  return low;
}
