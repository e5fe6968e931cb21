import { compareValues, type Fault, type ValueComparison } from "@chalkmark/answer-values";
import {
  type AnalysedText,
  isLinking,
  looksAlike,
  meansTheSame,
  type TermLink,
} from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import type { Answer } from "../types.ts";
import { type Comparison, compare, type Match, telling } from "./comparison.ts";
import { isParagraph, type PlainCase } from "./plain-cases.ts";
import { asksForFact } from "./short-key.ts";

/** How an answer stands to a reference that is a number, a date, a formula or a short term. */
export type ValueCase = "same-value" | "other-value" | "part-of-value";

interface Finding extends ValueComparison {
  /** The value was cut out of a reference that says more, so it may not be all that counts. */
  inSentence?: boolean;
}

/** A text with more words than this is prose, and not worth comparing as a value. */
const MOST_WORDS = 6;

const isBrief: (reading: AnalysedText) => boolean = memoByInput(
  ({ terms }: AnalysedText) =>
    terms.filter(({ kind, word }) => kind !== "number" && word.length > 2).length <= MOST_WORDS,
);

/** Whether a text has no number, formula or date in it. */
const isWords: (reading: AnalysedText) => boolean = memoByInput(
  ({ text, terms }: AnalysedText) =>
    /^[\p{L} ,.']*$/u.test(text) &&
    terms.every(({ kind }) => kind !== "number") &&
    (terms.length > 1 || /\p{Ll}{3}/u.test(text)) &&
    !/noon|mid(?:day|night)/i.test(text),
);

/** The rule that applies to an answer, with what is wrong with its value. */
export interface Case {
  rule: ValueCase | PlainCase;
  fault?: Fault;
}

export async function valueCase(input: Answer): Promise<Case | undefined> {
  const comparison = compare(input);
  const { matches } = comparison;
  const found: Finding[] = [];
  for (const match of matches) {
    // Of references in words alone, only the closest can be the one that is meant.
    if (match === matches[0] || !isWords(match.reference))
      found.push(await compareWith(match, comparison));
  }
  const same = found.filter(({ verdict }) => verdict === "same");
  if (same.length > 0)
    return { rule: same.every(({ inSentence }) => inSentence) ? "key" : "same-value" };
  const [{ verdict, kind, fault, inSentence }] = found;
  // "Higher" is spelt much like "bigger", and will do for it.
  if (verdict !== "different" || (kind === "term" && matches[0].wanted.some(meansTheSame)))
    return undefined;
  if (fault !== "value" && fault !== "unit" && fault !== "case")
    return { rule: "part-of-value", fault };
  if (!inSentence) return { rule: "other-value", fault };
  if (kind !== "term") return { rule: "wrong-value" };
  return matches[0].offered.length <= 3 ? { rule: "other-term" } : undefined;
}

async function compareWith(
  { reference, wanted, offered }: Match,
  { answer, question, swapped }: Comparison,
): Promise<Finding> {
  const options = { question: question.text };
  const isOutgrown = isWords(reference) && answer.terms.length > reference.terms.length + 2;
  const whole: ValueComparison =
    isBrief(reference) && !isOutgrown
      ? await compareValues(reference.text, answer.text, options)
      : { verdict: "unknown" };
  const isPlain = answer.negators + reference.negators + swapped.length === 0;
  if (whole.verdict !== "unknown" || !isPlain || !asksForFact(question)) return whole;
  if (whole.kind && whole.kind !== "term") {
    const result =
      whole.kind === "number" || whole.kind === "quantity" ? undefined : gist(answer, offered);
    return result ? compareValues(reference.text, result, options) : whole;
  }
  // In "it travels at 30 km/h", the words before the number only lead up to it.
  const number = wanted.findIndex(({ term, given }) => term.kind === "number" && !given);
  const leadsUp =
    number > 0 &&
    reference.terms[reference.terms.indexOf(wanted[number].term) - 1].kind === "filler" &&
    telling(wanted.slice(0, number)).length <= 2 &&
    !reference.byKey.has("and");
  const expected = gist(reference, leadsUp ? wanted.slice(number) : wanted);
  if (expected === undefined) return whole;
  if (!/\d/.test(expected) && offered.length > wanted.length + 4) return whole;
  const direct = /\d/.test(expected) ? await compareValues(expected, answer.text, options) : whole;
  const given = direct.verdict === "unknown" && gist(answer, offered);
  const result = given ? await compareValues(expected, given, options) : direct;
  return { ...result, inSentence: expected !== reference.text };
}

/** Whether an answer has the whole reference, but with a real word that only looks like one of its own. */
export async function hasLookalike(input: Answer): Promise<boolean> {
  const comparison = compare(input);
  const [{ wanted, offered }] = comparison.matches;
  const own = telling(wanted);
  const isWhole = (links: readonly TermLink[]): boolean =>
    links.every(({ strength }) => strength > 0);
  if (
    isParagraph(comparison) ||
    !(isWhole(own) || offered.length === 1) ||
    offered.length > wanted.length + 1
  )
    return false;
  for (const { term, partner } of own.filter(looksAlike)) {
    if ((await compareValues(term.word, partner?.word ?? "")).verdict === "different") return true;
  }
  return false;
}

/** A sentence without the words that it takes from the question: "30 km/h" in "The train goes at 30 km/h". */
function gist({ text }: AnalysedText, links: readonly TermLink[]): string | undefined {
  const own = links.filter(
    ({ term, given }) => (!given || term.kind !== "word") && !isLinking(term.key),
  );
  const [first, last] = [own[0]?.term, own.at(-1)?.term];
  if (!first || !last || own.filter(({ term }) => term.kind === "word").length > 3)
    return undefined;
  // In "red to blue", red is where it began.
  if (/^ to \S+$/.test(text.slice(last.end))) return undefined;
  const end = text.indexOf(" ", last.end);
  return text.slice(text.lastIndexOf(" ", first.start) + 1, end < 0 ? undefined : end);
}
