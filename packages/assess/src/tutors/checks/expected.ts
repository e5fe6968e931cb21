import { claimOf } from "./claims.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { sentencesOf } from "./sentences.ts";

/** A problem's answer. It is a number, or a short text such as a term, or neither: an explanation. */
export interface Expected {
  text: string;
  number?: Mention;
  pattern?: RegExp;
  /** The numbers of its working, where it has any. */
  steps: Mention[];
}

const LEAD_IN: RegExp = /^(?:#+|(?:so |therefore,? )?(?:the )?(?:final )?answer(?: is|:))\s*/i;
const NAMES_IT: RegExp = /^.*\b(?:is|are|called)\s+/i;
/** Algebra, a time or a ratio, a pair: its numbers mean nothing alone. */
const COMPOUND: RegExp = /\d[a-z]\b.*[-+]|\b[a-z] ?[-+^] ?\d|\d[xyn]\b|\d:\d|√|π/;
const SHORT_WORDS = 5;

export function readExpected(solution: string, givens: readonly Mention[]): Expected {
  const sentences = sentencesOf(solution.replace(/<<[^<>]*>>/g, ""));
  const steps = sentences.length > 1 ? sentences.flatMap(mentionsIn) : [];
  const last = (sentences.at(-1) ?? "").replace(LEAD_IN, "").replace(/[.!]$/, "");
  const isShort = (text: string): boolean => text.split(/\s+/).length <= SHORT_WORDS;
  const tail = last.replace(NAMES_IT, "").replace(/^.*=\s*/, "");
  const numbers = mentionsIn(tail);
  const isOneNumber = numbers.length === 1 && !COMPOUND.test(tail);
  if (isShort(tail) && isOneNumber) return { text: tail, number: numbers[0], steps };
  if (isShort(tail) && (numbers.length > 0 || !/\d/.test(last))) {
    return { text: tail, pattern: patternOf(tail), steps };
  }
  const number = /\d/.test(solution) ? claimOf(sentences.join("\n"), givens)?.answer : undefined;
  return { text: number?.text ?? last, number, steps };
}

/** The text with any spacing, letter case, article or plural. */
function patternOf(text: string): RegExp | undefined {
  const bare = text.replace(/^(?:an?|the) /i, "").replace(/(?<=\p{L}{3})s$/u, "");
  const parts = bare.match(/[\p{L}]+|\d+|\S/gu) ?? [];
  // A lone letter, "yes" or "no" is in too many sentences to be recognised as an answer.
  if (parts.length === 0 || /^(?:\p{L}|yes|no|true|false)$/iu.test(bare)) return undefined;
  const escaped = parts.map((part) => part.replace(/[$()*+.?[\\\]^{|}/]/g, "\\$&"));
  return new RegExp(`(?<![\\p{L}\\d])${escaped.join("\\s*")}(?:e?s)?(?![\\p{L}\\d])`, "iu");
}
