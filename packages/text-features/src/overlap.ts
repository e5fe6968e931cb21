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
  const ids = new Map<string, number>();
  const idOf = (word: string): number => ids.get(word) ?? ids.set(word, ids.size).size - 1;
  const [left, right] = [first.map(idOf), second.map(idOf)];
  const [leftCounts, rightCounts] = [countsOf(left, ids.size), countsOf(right, ids.size)];
  let [count, product, leftSquares, rightSquares] = [0, 0, 0, 0];
  for (let id = 0; id < ids.size; id++) {
    count += Math.min(leftCounts[id], rightCounts[id]);
    product += leftCounts[id] * rightCounts[id];
    leftSquares += leftCounts[id] ** 2;
    rightSquares += rightCounts[id] ** 2;
  }
  if (count === 0) return { count, f1: 0, lesk: 0, cosine: 0 };
  const lengths = sharedPhrases(
    sharedOnly(left, rightCounts, LEFT_GAP),
    sharedOnly(right, leftCounts, RIGHT_GAP),
  );
  return {
    count,
    f1: (2 * count) / (first.length + second.length),
    lesk: sum(lengths.map((length) => length ** 2)) / (first.length * second.length),
    cosine: product / Math.sqrt(leftSquares * rightSquares),
  };
}

/** In the place of words that are used or not shared. They differ, so that gaps never match. */
const LEFT_GAP = -1;
const RIGHT_GAP = -2;

function countsOf(words: readonly number[], size: number): number[] {
  const counts = new Array<number>(size).fill(0);
  for (const word of words) counts[word]++;
  return counts;
}

/** Each run of words that the other list lacks becomes one gap. */
function sharedOnly(words: readonly number[], others: readonly number[], gap: number): number[] {
  const kept: number[] = [];
  for (const word of words) {
    if (others[word] > 0) kept.push(word);
    else if (kept.at(-1) !== gap) kept.push(gap);
  }
  return kept;
}

/** The lengths of shared phrases, taken longest first, with no word used twice. */
function sharedPhrases(left: number[], right: number[]): number[] {
  const lengths: number[] = [];
  for (let longest = takePhrases(left, right, -1, lengths); longest > 0; ) {
    takePhrases(left, right, longest, lengths);
    longest = longest > 1 ? takePhrases(left, right, -1, lengths) : 0;
  }
  return lengths;
}

/** Blanks and records each shared phrase of `length` words, and returns the longest run that it met. */
function takePhrases(left: number[], right: number[], length: number, taken: number[]): number {
  const runs = new Array<number>(right.length + 1).fill(0); // The shared run that starts at i and each j.
  let longest = 0;
  for (let i = left.length - 1; i >= 0; i--) {
    for (let j = 0; j < right.length; j++) {
      runs[j] = left[i] === right[j] ? runs[j + 1] + 1 : 0;
      if (runs[j] > longest) longest = runs[j];
      if (runs[j] !== length) continue;
      left.fill(LEFT_GAP, i, i + length);
      right.fill(RIGHT_GAP, j, j + length);
      runs.fill(0);
      taken.push(length);
      break;
    }
  }
  return longest;
}
