import { sha256 } from "@noble/hashes/sha2";
import { memoByInput } from "./memo.ts";

// Grading takes two fingerprints of every row, and allocating these took longer than hashing.
const ENCODER: InstanceType<typeof TextEncoder> = new TextEncoder();
const DIGEST: Uint8Array = new Uint8Array(sha256.outputLen);
const FIRST_BYTES: Uint8Array = DIGEST.subarray(0, 6);

/** 48 bits of a text's SHA-256: enough to know the text again, and not to read it. */
export function fingerprint(text: string): number {
  sha256.create().update(ENCODER.encode(text)).digestInto(DIGEST);
  return FIRST_BYTES.reduce((value, byte) => value * 256 + byte, 0);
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
  const set = setOf(known);
  return rows.filter((keys) => keys.some((key) => set.has(fingerprint(key)))).length;
}

const setOf: (known: Float64Array) => Set<number> = memoByInput(
  (known: Float64Array) => new Set(known),
);
