import {
  clamp,
  div,
  exp,
  log,
  max,
  mul,
  reshape,
  stopGradient,
  sum,
  type Tensor,
} from "@chalkmark/onnx-grad";

/*
 * Generalised mean pooling, equation 1 of Tiwari and Rastogi (2025):
 *
 *   GeM(x) = ( (1/n) Σ xᵢᵖ )^(1/p)
 *
 * p = 1 is the mean, and a large p nears the maximum. Values are first clamped to at least GEM_FLOOR,
 * since a negative number has no real power. GeM(x) = m × GeM(x / m) for any m, and dividing by the
 * largest value keeps xᵖ from overflowing or vanishing.
 */

/** What GeM clamps smaller hidden values to. */
const GEM_FLOOR = 1e-6;

/** GeM of one feature's values at the kept tokens. */
export function gemOf(values: readonly number[], p: number): number {
  const x = values.map((value) => Math.max(value, GEM_FLOOR));
  const largest = x.reduce((a, b) => Math.max(a, b));
  const mean = x.reduce((total, value) => total + (value / largest) ** p, 0) / x.length;
  return largest * mean ** (1 / p);
}

/** GeM in a graph. `hidden` is [batch, length, width] and `mask` is [batch, length, 1]. */
export function gem(hidden: Tensor, mask: Tensor, p: Tensor): Tensor {
  const x = clamp(mul(hidden, mask), { min: GEM_FLOOR });
  const largest = stopGradient(max(x, 1, { keepDims: true })); // [batch, 1, width]
  const mean = maskedMean(power(div(x, largest), p), mask); // [batch, width]
  // The mean is at least 1/n unless a row is empty, and then the clamp keeps its gradient finite.
  return mul(reshape(largest, mean.shape), power(clamp(mean, { min: 1e-9 }), div(1, p)));
}

/** The mean over the kept tokens, and 0 for a row with none. */
export function maskedMean(x: Tensor, mask: Tensor): Tensor {
  return div(sum(mul(x, mask), 1), clamp(sum(mask, 1), { min: 1 }));
}

/** The runtime vectorises exp and log, but not pow. */
function power(x: Tensor, p: Tensor): Tensor {
  return exp(mul(log(x), p));
}
