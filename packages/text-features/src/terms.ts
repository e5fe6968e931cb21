import { readNumber } from "@chalkmark/answer-values";
import { ARTICLES, CONNECTIVES, isFiller, isNegator, termKey } from "./lexicon.ts";
import { memoByText } from "./memo.ts";
import { normaliseText } from "./normalise.ts";
import { splitWords } from "./words.ts";

// Saved graders count these terms, so a change to how they are made changes their predictions.

/** A word, number or sign, with its place in the text. */
export interface Term {
  /** In lower case, without accents; a number in one canonical spelling. */
  word: string;
  /** What equal terms share: the stem of a word. */
  key: string;
  /** A symbol is a lone letter, as in "bulb B", or a mathematical sign. */
  kind: "word" | "number" | "symbol" | "negator" | "filler";
  clause: number;
  /** 2 for the first content term after a negator, 1 for the rest of its clause, otherwise 0. */
  negation: number;
  /** A negated verb follows, as it does "current" in "current cannot flow". */
  beforeNegation: boolean;
  start: number;
  end: number;
}

/** A text, split into terms. */
export interface AnalysedText {
  /** The normalised text, which the terms' `start` and `end` point into. */
  text: string;
  /** Every term but the articles. */
  terms: Term[];
  /** The terms that carry meaning. */
  content: Term[];
  /** The first term with each key. */
  byKey: Map<string, Term>;
  negators: number;
}

interface Piece {
  word: string;
  start: number;
  end: number;
}

/** A numeral: signed, with thousands' commas, decimals or a denominator. */
const NUMERAL: string = String.raw`(?:(?<![\p{L}\p{N})]\s?)-|(?<=\p{L}{2} )-)?(?:^\d+,\d\d?$|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\p{L}\p{N}.])\.\d+)(?:/\d+(?!\.?\d))?`;
/** A hyphen is a minus sign only beside a digit or between lone letters. */
const MINUS: string = String.raw`(?<=(?:[\d)]|\b\p{L}) ?)-(?= ?(?:[\d(]|\p{L}\b))`;
const PIECES: RegExp = new RegExp(
  String.raw`${NUMERAL}|[\p{L}\p{M}\p{Nl}\p{No}]+(?:['"](?:t|s|re|ve|ll|d|m)\b)?|\p{Nd}+|${MINUS}|[\p{Sm}\p{So}*/^%.,;:!?()[\]。，]`,
  "giu",
);
const BREAK: RegExp = /^[.,;:!?()[\]。，]$/;
const AUXILIARY: RegExp = /^(?:is|are|was|were|do|does|did|ha[sd]|have|can|will|[cw]ould|should)$/;
const CONTRACTED: RegExp =
  /^(?:(\w+)n['"]t|(do|does|did|is|are|was|were|has|have|had|would|could|should|ca|wo)nt|(can)not)$/;
const RESPELT: ReadonlyMap<string, string> = new Map([
  ["%", "percent"],
  ["°", "degrees"],
  ["×", "*"],
  ["÷", "/"],
  ["nope", "no"],
  ["yeah", "yes"],
  ["yep", "yes"],
]);
const AFTER_LETTER: ReadonlySet<string> = new Set(
  "and or is are was were will would has have does can in to with on b c + - * / = < >".split(" "),
);

/**
 * Splits a text into words, numbers and signs, and finds its clauses and the scope of each negation.
 * Contractions are written out, and a number in words becomes one term in digits.
 *
 * @example
 * analyseText("It doesn't have twenty-one bulbs").content.map((term) => term.key); // ["21", "bulb"]
 */
export function analyseText(original: string): AnalysedText {
  const text = normaliseText(original);
  const pieces = piecesOf(text);
  const words = pieces.map((piece) => piece.word);
  const terms: Term[] = [];
  let clause = 0;
  let negation = 0;
  for (let at = 0; at < pieces.length; at++) {
    const { start } = pieces[at];
    let word = words[at];
    const isBreak = word.length === 1 && BREAK.test(word);
    if (isBreak || CONNECTIVES.has(word)) [clause, negation] = [clause + 1, 0];
    else if (word === "and" && negation === 1) negation = 0;
    if (isBreak) continue;
    const number = readNumber(words, at);
    const kind = number ? "number" : kindOf(text, pieces, at);
    if (number) [word, at] = [String(Number(number.value.toPrecision(15))), at + number.length - 1];
    if (kind === "filler" && ARTICLES.has(word) && pieces.length > 1) continue;
    const key = kind === "word" ? termKey(word) : word;
    const beforeNegation = words[at + 2] === "not" && AUXILIARY.test(words[at + 1]);
    terms.push({ word, key, kind, clause, negation, beforeNegation, start, end: pieces[at].end });
    if (kind === "negator") negation = 2;
    else if (kind !== "filler" && negation === 2) negation = 1;
  }
  const content: Term[] = [];
  const byKey = new Map<string, Term>();
  let negators = 0;
  for (const term of terms) {
    if (term.kind === "negator") negators++;
    else if (term.kind !== "filler") content.push(term);
    if (!byKey.has(term.key)) byKey.set(term.key, term);
  }
  return {
    text,
    terms,
    // In "their" or "no", the small words are the whole answer.
    content: content.length > 0 ? content : terms,
    byKey,
    negators,
  };
}

/** Most pieces are words that only need lower case. For the rest it is empty. */
const plainWord: (found: string) => string = memoByText((found) => {
  const word = found.toLowerCase();
  return /^[a-z]+$/.test(word) && !RESPELT.has(word) && !CONTRACTED.test(word) ? word : "";
}, 50_000);

function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (let match = PIECES.exec(text); match; match = PIECES.exec(text)) {
    const { 0: found, index: start } = match;
    const end = start + found.length;
    const plain = plainWord(found);
    if (plain) {
      pieces.push({ word: plain, start, end });
      continue;
    }
    const isPer =
      found === "/" &&
      /^\p{L}\/\p{L}$/u.test(text.slice(start - 1, end + 1)) &&
      /\d \p{L}+$|\p{L}{2}$|^n$/iu.test(text.slice(Math.max(0, start - 4), start));
    const word = isPer ? "per" : (RESPELT.get(found.toLowerCase()) ?? found.toLowerCase());
    const contracted = word.endsWith("t") && CONTRACTED.exec(word);
    if (contracted) {
      const verb = contracted[1] ?? contracted[2] ?? contracted[3];
      pieces.push({ word: verb === "ca" ? "can" : verb === "wo" ? "will" : verb, start, end });
      pieces.push({ word: "not", start, end });
    } else if (/[^\0-\x7f]/.test(word) && /^\p{L}/u.test(word)) {
      pieces.push(...foreignPieces(found, start));
    } else pieces.push({ word: word.replace(/['"].*/, ""), start, end });
  }
  return pieces;
}

/** Splits scripts that have no spaces, and takes the accents off Latin letters. */
function foreignPieces(run: string, offset: number): Piece[] {
  let end = offset;
  return splitWords(run.replace(/['"].*/, "")).map((found) => {
    end += found.length;
    const word = found.toLowerCase().normalize("NFD");
    return {
      word: word.replace(/(?<=[a-z])\p{M}+/gu, "").normalize(),
      start: end - found.length,
      end,
    };
  });
}

function kindOf(text: string, pieces: readonly Piece[], at: number): Term["kind"] {
  const { word, start } = pieces[at];
  const next = pieces[at + 1]?.word ?? ".";
  const previous = pieces[at - 1]?.word;
  if (word === "not" && (next === "only" || next === "just" || previous === "or")) return "filler";
  if (word === "longer" && previous === "no") return "filler";
  if ((word === "true" || word === "case") && next === "that") return "filler";
  // A "no" that stands alone answers the question; it negates nothing.
  if (word === "no" && (BREAK.test(next) || /^(?:because|it|they|he|she|the)$/.test(next)))
    return "word";
  if (isNegator(word)) return "negator";
  if (word === "i") return BREAK.test(next) ? "symbol" : "filler";
  if (word === "a") {
    const capital = text[start] === "A" && at > 0 && !BREAK.test(pieces[at - 1].word);
    const shouted = capital && text === text.toUpperCase();
    return (capital && !shouted) || BREAK.test(next) || AFTER_LETTER.has(next)
      ? "symbol"
      : "filler";
  }
  if (word.length === 1 && !/\p{Lo}/u.test(word)) return "symbol";
  return isFiller(word) ? "filler" : "word";
}
