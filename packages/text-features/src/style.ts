import { type DenseMatrix, sum } from "@chalkmark/internal";
import { isStopWord, splitWords } from "./words.ts";

type Measure = (text: string, words: readonly string[]) => number;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
const characters = (text: string): number => text.length - count(text, /[\u{10000}-\u{10ffff}]/gu);
const sentences = (text: string): number =>
  text.split(/[.!?؟।](?=\s|$)|[。！？]/).filter((part) => /[\p{L}\p{N}]/u.test(part)).length;

function counting(pattern: RegExp): Measure {
  return (text: string): number => count(text, pattern);
}

function sharing(pattern: RegExp): Measure {
  return (text: string): number => ratio(count(text, pattern), characters(text));
}

const MEASURES: Readonly<Record<string, Measure>> = {
  characters,
  words: (_: string, words: readonly string[]): number => words.length,
  sentences,
  lines: counting(/^.*\S/gm),
  meanWordLength: (_: string, words: readonly string[]): number =>
    ratio(sum(words.map(characters)), words.length),
  meanSentenceLength: (text: string, words: readonly string[]): number =>
    ratio(words.length, sentences(text)),
  distinctWordShare: (_: string, words: readonly string[]): number =>
    ratio(new Set(words.map((word) => word.toLowerCase())).size, words.length),
  stopWordShare: (_: string, words: readonly string[]): number =>
    ratio(words.filter(isStopWord).length, words.length),
  capitals: counting(/\p{Lu}/gu),
  capitalShare: sharing(/\p{Lu}/gu),
  capitalisedWords: (_: string, words: readonly string[]): number =>
    words.filter((word) => /^\p{Lu}/u.test(word)).length,
  punctuation: counting(/\p{P}/gu),
  punctuationShare: sharing(/\p{P}/gu),
  fullStops: counting(/\.(?!\d)|[。।]/g),
  commas: counting(/[,，、،]/g),
  questionMarks: counting(/[?？؟]/g),
  exclamationMarks: counting(/[!！]/g),
  colons: counting(/[:;：；]/g),
  quotes: counting(/["'‘’“”«»]/g),
  dashes: counting(/\p{Pd}/gu),
  brackets: counting(/[()[\]{}]/g),
  mathsSymbols: counting(/[\p{Sm}*/^%]|(?<=[\d\s])-(?=\s?\d)/gu),
  equalsSigns: counting(/=/g),
  operations: counting(/\d ?[-+*/x×÷^−] ?(?=\p{Sc}?\d)/gu),
  digits: counting(/\p{Nd}/gu),
  digitShare: sharing(/\p{Nd}/gu),
  numbers: counting(/\p{Nd}+(?:[.,]\p{Nd}+)*/gu),
  decimals: counting(/\d\.\d/g),
  fractions: counting(/\d\/\d|[¼-¾⅐-⅞]|\\frac/g),
  currencySigns: counting(/\p{Sc}/gu),
  questionWords: counting(/\b(?:what|why|how|when|where|which|who)\b/gi),
};

/** The names of the 31 columns of `styleFeatures`, in order. */
export const STYLE_FEATURES: readonly string[] = Object.keys(MEASURES);

/**
 * The linguistic and maths counts and ratios of Tiwari and Rastogi (2025), one row for each text.
 *
 * @example
 * const { values } = styleFeatures(["What is 1/2 + 1/4?"]);
 * values[STYLE_FEATURES.indexOf("fractions")]; // 2
 */
export function styleFeatures(texts: readonly string[]): DenseMatrix {
  const measures = Object.values(MEASURES);
  const values = new Float32Array(texts.length * measures.length);
  for (const [row, text] of texts.entries()) {
    const words = splitWords(text);
    values.set(
      measures.map((measure) => measure(text, words)),
      row * measures.length,
    );
  }
  return { rows: texts.length, columns: measures.length, values };
}
