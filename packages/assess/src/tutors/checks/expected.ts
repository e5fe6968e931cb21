import { isCode } from "@chalkmark/answer-values";
import { claimOf } from "./claims.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { sentencesOf } from "./sentences.ts";

/** A problem's answer. */
export interface Expected {
  /** A choice is a lone letter, "yes" or "no", which too many sentences hold to be searched for. */
  kind: "number" | "term" | "choice" | "algebra" | "code" | "explanation";
  text: string;
  number?: Mention;
  /** The numbers of its working, where it has any. */
  steps: Mention[];
}

const LEAD_IN: RegExp = /^(?:#+|(?:so |therefore,? )?(?:the )?(?:final )?answer(?: is|:))\s*/i;
const NAMES_IT: RegExp = /^.*\b(?:is|are|called)\s+/i;
/** Algebra, a time or a ratio, a pair: its numbers mean nothing alone. */
const COMPOUND: RegExp = /\d[a-z]\b.*[-+]|\b[a-z] ?[-+^] ?\d|\d[xyn]\b|\d:\d|√|π/;
/** Statements, which `isCode` leaves to us, since it looks only at signs. */
const PROGRAM: RegExp =
  /```|==|\+=|=>|\b(?:def|function) \w+\(|^\s*(?:return|SELECT|import|print\()|^\s*(?:for|while|if) .*:$/m;
const SEVERAL_ROOTS: RegExp = /^[a-z] ?= ?[-\d./]+(?:,? (?:or|and) |, )(?:[a-z] ?= ?)?[-\d./]+$/i;
const CHOICE: RegExp = /^(?:\p{L}|yes|no|true|false)$/iu;
const SHORT_WORDS = 6;

export function readExpected(solution: string, givens: readonly Mention[]): Expected {
  // GSM8K's solutions hold their sums between << and >>.
  const plain = solution.replace(/<<[^<>]*>>/g, "");
  if (PROGRAM.test(plain) || (plain.length < 200 && isCode(plain))) {
    return { kind: "code", text: solution.replace(/```\w*/g, "").trim(), steps: [] };
  }
  const sentences = sentencesOf(plain);
  const steps = sentences.length > 1 ? sentences.flatMap(mentionsIn) : [];
  const last = (sentences.at(-1) ?? "").replace(LEAD_IN, "").replace(/[.!]$/, "");
  if (SEVERAL_ROOTS.test(last)) return { kind: "algebra", text: last, steps };
  const text = last.replace(NAMES_IT, "").replace(/^.*=\s*/, "");
  const numbers = mentionsIn(text);
  const isShort = (text.match(/\S*\w\S*/g)?.length ?? 0) <= SHORT_WORDS;
  if (isShort && COMPOUND.test(text)) return { kind: "algebra", text, steps };
  if (isShort && numbers.length === 1) return { kind: "number", text, number: numbers[0], steps };
  if (isShort && (numbers.length > 0 || text === last || !/\d/.test(last))) {
    return { kind: CHOICE.test(text) ? "choice" : "term", text, steps };
  }
  const number = /\d/.test(solution) ? claimOf(sentences.join("\n"), givens)?.answer : undefined;
  return { kind: number ? "number" : "explanation", text: number?.text ?? last, number, steps };
}
