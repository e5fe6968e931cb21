import { splitWords } from "@chalkmark/text-features";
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
const CODE: RegExp =
  /```|==|\+=|=>|\b(?:def|function) \w+\(|^\s*(?:return|SELECT|import|print\()|[a-z_]{2}(?:\[\w*\]|\.\w+\()|[;{]\s*$/m;
const CHOICE: RegExp = /^(?:\p{L}|yes|no|true|false)$/iu;
const SHORT_WORDS = 6;

export function readExpected(solution: string, givens: readonly Mention[]): Expected {
  if (CODE.test(solution) && !/<<.*>>/.test(solution)) {
    return { kind: "code", text: solution.replace(/```\w*/g, "").trim(), steps: [] };
  }
  const sentences = sentencesOf(solution.replace(/<<[^<>]*>>/g, ""));
  const steps = sentences.length > 1 ? sentences.flatMap(mentionsIn) : [];
  const last = (sentences.at(-1) ?? "").replace(LEAD_IN, "").replace(/[.!]$/, "");
  const text = last.replace(NAMES_IT, "").replace(/^.*=\s*/, "");
  const numbers = mentionsIn(text);
  const isShort = (text.match(/\S*\w\S*/g)?.length ?? 0) <= SHORT_WORDS;
  if (isShort && COMPOUND.test(text)) return { kind: "algebra", text, steps };
  if (isShort && numbers.length === 1) return { kind: "number", text, number: numbers[0], steps };
  if (isShort && (numbers.length > 0 || !/\d/.test(last))) {
    return { kind: CHOICE.test(text) ? "choice" : "term", text, steps };
  }
  const number = /\d/.test(solution) ? claimOf(sentences.join("\n"), givens)?.answer : undefined;
  return { kind: number ? "number" : "explanation", text: number?.text ?? last, number, steps };
}

/**
 * Whether a text holds a term, an expression or a piece of code, in any spacing or letter case.
 * A term may be plural. Algebra and code may use other names, and with `isLoose`, code may add symbols.
 */
export function contains(text: string, expected: Expected, isLoose: boolean = false): boolean {
  const { kind } = expected;
  if (kind === "choice" || kind === "explanation") return false;
  const wanted = symbolsOf(expected.text.replace(/^(?:an?|the) /i, ""));
  const given = symbolsOf(text);
  const own = new Set(wanted);
  const isName = (symbol: string): boolean =>
    kind === "code" ? /^[a-z_]/.test(symbol) : kind === "algebra" && /^[a-z]$/.test(symbol);
  const mostExtra = isLoose ? Math.min(wanted.length, 20) : 0;
  return given.some((first, start) => {
    if (first !== wanted[0] && kind !== "algebra") return false;
    const names = new Map<string, string>();
    let [at, extra] = [0, 0];
    while (at < wanted.length && extra <= mostExtra && start + at + extra < given.length) {
      const [symbol, other] = [wanted[at], given[start + at + extra]];
      // Only a name that the answer uses twice, or a variable of algebra, can have been replaced.
      const isRenamed =
        isName(symbol) &&
        isName(other) &&
        !own.has(other) &&
        given[start + at + extra + 1] !== "." &&
        (kind === "algebra" || wanted.indexOf(symbol) !== wanted.lastIndexOf(symbol));
      if (other === (names.get(symbol) ?? (isRenamed ? other : symbol)))
        names.set(wanted[at++], other);
      else extra++;
    }
    // "3x + 2" is not in "3x + 2x".
    const runsOn = (symbol = ""): boolean => kind === "algebra" && /^[-+*/^\da-z]$/.test(symbol);
    return (
      at === wanted.length &&
      !runsOn(given[start + at]) &&
      !/^[-+*/^\d]/.test(kind === "algebra" ? (given[start - 1] ?? "") : "")
    );
  });
}

function symbolsOf(text: string): string[] {
  const plain = text
    .replace(/[²³]/g, "^$&")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+|\*\*(?=\D|$)|(?<=\p{L}{3})e?s\b|(?<=\p{L}{3})e\b/gu, "")
    .replace(/(?<=\d)(?=[a-z])/g, " ")
    .replaceAll("’", "'");
  return splitWords(plain, { punctuation: true });
}
