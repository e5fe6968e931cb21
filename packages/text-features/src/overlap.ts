import { sum } from "@chalkmark/internal";

/** How alike two lists of words are, by the four measures of SemEval-2013's lexical baseline. */
export interface Overlap {
  /** The number of shared words. A repeated word counts as often as both lists have it. */
  count: number;
  /** The harmonic mean of the shares of each list that are shared. */
  f1: number;
  /** The sum of the squared lengths of shared phrases, over the product of the lists' lengths. */
  lesk: number;
  /** The cosine of the two vectors of word counts. */
  cosine: number;
}

/**
 * Compares two lists of words, or of stems. Every measure is 0 when either is empty.
 *
 * @example
 * overlap(["a", "closed", "path"], ["closed", "path"]); // { count: 2, f1: 0.8, lesk: 0.67, cosine: 0.82 }
 */
export function overlap(first: readonly string[], second: readonly string[]): Overlap {
  const [firstCounts, secondCounts] = [wordCounts(first), wordCounts(second)];
  let count = 0;
  let product = 0;
  for (const [word, times] of firstCounts) {
    const others = secondCounts.get(word) ?? 0;
    count += Math.min(times, others);
    product += times * others;
  }
  if (count === 0) return { count, f1: 0, lesk: 0, cosine: 0 };
  const squares = sum(sharedPhrases(first, second).map((length) => length ** 2));
  return {
    count,
    f1: (2 * count) / (first.length + second.length),
    lesk: squares / (first.length * second.length),
    cosine: product / Math.sqrt(squaredLength(firstCounts) * squaredLength(secondCounts)),
  };
}

function wordCounts(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

function squaredLength(counts: Map<string, number>): number {
  return sum([...counts.values()].map((times) => times ** 2));
}

/** The lengths of shared phrases, taken longest first, with no word used twice. */
function sharedPhrases(first: readonly string[], second: readonly string[]): number[] {
  const left: (string | null)[] = [...first];
  const right: (string | undefined)[] = [...second]; // Used words are blanked, each side differently.
  const lengths: number[] = [];
  for (let longest = takePhrases(left, right, Infinity, lengths); longest > 0; ) {
    takePhrases(left, right, longest, lengths);
    longest = takePhrases(left, right, Infinity, lengths);
  }
  return lengths;
}

/** Blanks and records each shared phrase of `length` words, and returns the longest run that it met. */
function takePhrases(
  left: (string | null)[],
  right: (string | undefined)[],
  length: number,
  taken: number[],
): number {
  const runs = new Int32Array(right.length + 1); // The shared run that starts at i and each j.
  let longest = 0;
  for (let i = left.length - 1; i >= 0; i--) {
    for (let j = 0; j < right.length; j++) {
      runs[j] = left[i] === right[j] ? runs[j + 1] + 1 : 0;
      if (runs[j] > longest) longest = runs[j];
      if (runs[j] !== length) continue;
      left.fill(null, i, i + length);
      right.fill(undefined, j, j + length);
      runs.fill(0);
      taken.push(length);
      break;
    }
  }
  return longest;
}
