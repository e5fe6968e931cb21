/**
 * Softmax of `length` logits from `start`, into the same places of `out`, with no allocation.
 * Returns the log of the sum of their exponentials.
 */
export function softmaxInto(
  logits: Float64Array,
  out: Float64Array,
  start: number,
  length: number,
): number {
  const end = start + length;
  let largest = logits[start];
  for (let at = start + 1; at < end; at++) if (logits[at] > largest) largest = logits[at];
  let total = 0;
  for (let at = start; at < end; at++) {
    out[at] = Math.exp(logits[at] - largest);
    total += out[at];
  }
  for (let at = start; at < end; at++) out[at] /= total;
  return largest + Math.log(total);
}
