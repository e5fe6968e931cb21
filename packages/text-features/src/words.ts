/// <reference path="./natural.d.ts" />
import porter from "natural/lib/natural/stemmers/porter_stemmer.js";
import english from "natural/lib/natural/util/stopwords.js";
import { checkOptions } from "./errors.ts";
import { memoByText } from "./memo.ts";

/** Scripts written without spaces. Each of their letters counts as a word. */
const UNSPACED: string = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => `\\p{Script=${script}}`)
  .join("");
const WORD: string = `[[\\p{L}\\p{M}\\p{N}_]--[${UNSPACED}]]+|[${UNSPACED}]\\p{M}*`;
const WORDS: RegExp = new RegExp(WORD, "gv");
const WORDS_AND_MARKS: RegExp = new RegExp(`${WORD}|\\S`, "gv");
const NOT_ASCII: RegExp = /[^\0-\x7f]/;

const STOP_WORDS: ReadonlySet<string> = new Set(english.words);
/** Porter's patterns take quadratic time, and no English word is longer than this. */
const LONGEST_STEMMED = 45;

export interface SplitOptions {
  /** Keep each punctuation mark and symbol as a word of its own. Default: false. */
  punctuation?: boolean;
}

/**
 * Splits text in any script into runs of letters and digits, keeping their case.
 *
 * @example
 * splitWords("It's 水!", { punctuation: true }); // ["It", "'", "s", "水", "!"]
 */
export function splitWords(text: string, options?: SplitOptions): string[] {
  // `texts.map(splitWords)` passes an index.
  if (typeof options !== "number") checkOptions("splitWords", options, "punctuation");
  const punctuation = options?.punctuation;
  if (NOT_ASCII.test(text)) return text.match(punctuation ? WORDS_AND_MARKS : WORDS) ?? [];
  return text.match(punctuation ? /\w+|\S/g : /\w+/g) ?? [];
}

/**
 * Porter's stem of an English word, in lower case. Other words are only lower-cased.
 *
 * @example
 * stem("Connected"); // "connect"
 */
export function stem(word: string): string {
  return word.length > LONGEST_STEMMED ? word.toLowerCase() : stemOnce(word);
}

const stemOnce: (word: string) => string = memoByText((word) => {
  const lower = word.toLowerCase();
  return /^[a-z]+$/.test(lower) ? porter.stem(lower) : lower;
}, 100_000);

/**
 * Whether a word is on natural's English stop list, which includes single letters and digits.
 *
 * @example
 * isStopWord("The"); // true
 */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word.toLowerCase());
}
