import { mean } from "@chalkmark/internal";
import { isStopWord, memoByText, normaliseText, splitWords, stem } from "@chalkmark/text-features";
import type { AnswerInput } from "../../answers/types.ts";
import { memoByInput } from "../../engine/memo.ts";

export type Words = readonly string[];
export type WordSimilarity = (first: string, second: string) => number;

/** One text, in lower case. */
export interface Text {
  words: Words;
  /** The words that are not stop words. Negations, letters and digits count as content. */
  content: Words;
  /** The stems of `content`. */
  stems: Words;
  negated: boolean;
}

export interface Texts {
  question: Text;
  references: Text[];
  answer: Text;
}

/** Most of these measures are quadratic in a text's length, so longer texts are cut. */
const MOST_WORDS = 300;
const MOST_LETTERS = 40;
/** Saved models count these, so they stay apart from the negators of `analyseText`. */
const NEGATIONS: ReadonlySet<string> = new Set([
  "no",
  "not",
  "never",
  "neither",
  "nor",
  "none",
  "nothing",
  "cannot",
  "without",
]);

/** Remembers a similarity, since answers to a question keep meeting the same pairs of words. */
export function memoPairs(similarity: WordSimilarity): WordSimilarity {
  const rowOf = memoByText(
    (first) => memoByText((second) => similarity(first, second), 1_000),
    4_000,
  );
  return (first: string, second: string): number => (first === second ? 1 : rowOf(first)(second));
}

export function toText(words: Words): Text {
  const content = words.filter(
    (word) => word.length === 1 || NEGATIONS.has(word) || !isStopWord(word),
  );
  return {
    words,
    content,
    stems: content.map(stem),
    negated: words.some((word) => NEGATIONS.has(word)),
  };
}

function readText(text: string): Text {
  const plain = normaliseText(text).toLowerCase().replace(/n't\b/g, " not");
  return toText(
    splitWords(plain)
      .slice(0, MOST_WORDS)
      .map((word) => word.slice(0, MOST_LETTERS)),
  );
}

const readShared: (text: string) => Text = memoByText(readText, 2_000);

export const textsOf: (input: AnswerInput) => Texts = memoByInput((input: AnswerInput) => ({
  question: readShared(input.question),
  references: input.references.map(readShared),
  answer: readText(input.answer),
}));

/** `part / whole`, or 0 where there is no whole. */
export function share(part: number, whole: number): number {
  return whole > 1e-9 ? part / whole : 0;
}

/** How well `words` are matched in `others`: the mean of each one's best similarity. */
export function coverage(words: Words, others: Words, similarity: WordSimilarity = same): number {
  let total = 0;
  for (const word of words) {
    let best = 0;
    for (let at = 0; at < others.length && best < 1; at++)
      best = Math.max(best, similarity(word, others[at]));
    total += best;
  }
  return share(total, words.length);
}

/** Coverage both ways, and their harmonic mean first. */
export function mutualCoverage(answer: Words, other: Words, similarity?: WordSimilarity): number[] {
  const precision = coverage(answer, other, similarity);
  const recall = coverage(other, answer, similarity);
  return [share(2 * precision * recall, precision + recall), precision, recall];
}

/** The content words of a text that the question has not already given. */
export function newWords({ content, stems }: Text, question: Text): Words {
  return content.filter((_, at) => !question.stems.includes(stems[at]));
}

/** Neighbouring words, in order. Pairs of content words stand in for a parser's dependencies. */
export function pairs(words: Words): Words {
  return words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

/**
 * Measures against several references as one row: those of the reference that has the highest first
 * measure, then each measure's maximum, then its mean.
 */
export function overReferences(
  references: readonly Text[],
  measure: (reference: Text) => number[],
): number[] {
  const rows = references.map(measure);
  const best = rows.reduce((leader, row) => (row[0] > leader[0] ? row : leader));
  const columns = best.map((_, at) => rows.map((row) => row[at]));
  return [...best, ...columns.map((column) => Math.max(...column)), ...columns.map(mean)];
}

export function negationMeasures(answer: Text, reference: Text): number[] {
  return [
    Number(answer.negated && !reference.negated),
    Number(reference.negated && !answer.negated),
  ];
}

function same(first: string, second: string): number {
  return Number(first === second);
}
