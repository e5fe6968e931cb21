/** The index of the largest value; the first of equals. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) {
    if (values[index] > values[best]) best = index;
  }
  return best;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

export function softmax(logits: ArrayLike<number>): number[] {
  const largest = logits[argmax(logits)];
  const weights = Array.from(logits, (logit) => Math.exp(logit - largest));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** `0, 1, …, length - 1`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The items at the given indices. */
export function pick<Item>(items: ArrayLike<Item>, indices: ArrayLike<number>): Item[] {
  return Array.from(indices, (index) => items[index]);
}

/** The indices at which each key occurs, with keys in order of first appearance. */
export function indicesByKey<Key>(keys: ArrayLike<Key>): Map<Key, number[]> {
  const found = new Map<Key, number[]>();
  for (let index = 0; index < keys.length; index++) {
    const indices = found.get(keys[index]);
    if (indices) indices.push(index);
    else found.set(keys[index], [index]);
  }
  return found;
}
