import { checkOptions, checkPositive } from "./errors.ts";

/** BLEU, and the measures behind it for each n-gram size from 1. */
export interface Bleu {
  bleu: number;
  /** The share of the candidate's n-grams that the reference has. */
  precisions: number[];
  /** The share of the reference's n-grams that the candidate has. */
  recalls: number[];
}

/**
 * Sentence BLEU between two lists of words, on n-grams of up to `maxSize` (default 4). In the score,
 * counts above unigrams have one added, so that a short sentence does not score 0.
 *
 * @example
 * bleu(["a", "closed", "path"], ["a", "path"], { maxSize: 2 }); // { bleu: 0.47, precisions: [0.67, 0], recalls: [1, 0] }
 */
export function bleu(
  candidate: readonly string[],
  reference: readonly string[],
  options: { maxSize?: number } = {},
): Bleu {
  checkOptions("bleu", options, "maxSize");
  const { maxSize = 4 } = options;
  checkPositive("maxSize", maxSize);
  const result: Bleu = { bleu: 0, precisions: [], recalls: [] };
  let product = 1;
  for (let size = 1; size <= maxSize; size++) {
    const [own, other] = [candidate, reference].map((words) => phrases(words, size));
    const shared = countShared(own, other);
    result.precisions.push(shared && shared / own.length);
    result.recalls.push(shared && shared / other.length);
    product *= size === 1 ? result.precisions[0] : (shared + 1) / (own.length + 1);
  }
  const brevity = Math.min(0, 1 - reference.length / candidate.length);
  return { ...result, bleu: product && Math.exp(brevity) * product ** (1 / maxSize) };
}

function phrases(words: readonly string[], size: number): readonly string[] {
  if (size === 1) return words;
  return words.slice(size - 1).map((_, start) => words.slice(start, start + size).join("\0"));
}

/** Each item of `other` is matched at most once. */
function countShared(own: readonly string[], other: readonly string[]): number {
  const left = new Map<string, number>();
  for (const item of other) left.set(item, (left.get(item) ?? 0) + 1);
  return own.filter((item) => {
    const count = left.get(item) ?? 0;
    if (count > 0) left.set(item, count - 1);
    return count > 0;
  }).length;
}
