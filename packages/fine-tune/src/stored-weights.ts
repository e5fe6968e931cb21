/** Trained values, exact or as 8-bit codes with a scale for each block of `BLOCK` of them. */
export type StoredWeight =
  { name: string; values: Float32Array } | { name: string; codes: Int8Array; scales: Float32Array };

export const BLOCK = 64;
/** Biases, norms and small heads take little room and matter most, so they stay exact. */
const FEWEST_ROUNDED = 4096;

export function storeWeights(weights: ReadonlyMap<string, Float32Array>): StoredWeight[] {
  return Array.from(weights, ([name, values]) => ({ name, values }));
}

export function restoreWeights(stored: readonly StoredWeight[]): Map<string, Float32Array> {
  return new Map(stored.map((weight) => [weight.name, valuesOf(weight)]));
}

export function roundWeight(weight: StoredWeight): StoredWeight {
  if (!("values" in weight) || weight.values.length < FEWEST_ROUNDED) return weight;
  const { name, values } = weight;
  const codes = new Int8Array(values.length);
  const scales = new Float32Array(Math.ceil(values.length / BLOCK));
  for (let block = 0; block < scales.length; block++) {
    const start = block * BLOCK;
    const end = Math.min(start + BLOCK, values.length);
    let largest = 0;
    for (let at = start; at < end; at++) largest = Math.max(largest, Math.abs(values[at]));
    scales[block] = largest / 127 || 1;
    for (let at = start; at < end; at++) codes[at] = Math.round(values[at] / scales[block]);
  }
  return { name, codes, scales };
}

function valuesOf(weight: StoredWeight): Float32Array {
  if ("values" in weight) return weight.values;
  const values = new Float32Array(weight.codes);
  for (let at = 0; at < values.length; at++) values[at] *= weight.scales[Math.floor(at / BLOCK)];
  return values;
}
