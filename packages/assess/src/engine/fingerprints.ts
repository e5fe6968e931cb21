import { sha256 } from "@noble/hashes/sha2";
import { utf8ToBytes } from "@noble/hashes/utils";

/** 48 bits of a text's SHA-256: enough to know the text again, and not to read it. */
export function fingerprint(text: string): number {
  return sha256(utf8ToBytes(text))
    .subarray(0, 6)
    .reduce((value, byte) => value * 256 + byte, 0);
}

/** What a model keeps of its training rows, so that it can tell when it is tested on them. */
export function fingerprintsOf(keys: readonly string[]): Float64Array {
  return Float64Array.from(new Set(keys.map(fingerprint))).sort();
}

/** How many rows have a key among the fingerprints. A model of format 1 has none. */
export function countKnown(
  known: Float64Array | undefined,
  rows: readonly (readonly string[])[],
): number {
  if (!known) return 0;
  const isKnown = (key: string): boolean => {
    const wanted = fingerprint(key);
    let [low, high] = [0, known.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (known[middle] < wanted) low = middle + 1;
      else high = middle;
    }
    return known[low] === wanted;
  };
  return rows.filter((keys) => keys.some(isKnown)).length;
}
