import { compareValues, type Fault, signsOf, type ValueComparison } from "@chalkmark/answer-values";
import {
  type AnalysedText,
  isLinking,
  looksAlike,
  meansTheSame,
  type TermLink,
} from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import { type Comparison, hasCode, isFound, type Match, novelLinks } from "./comparison.ts";
import { hasSameWords, isParagraph, type PlainCase } from "./plain-cases.ts";
import { asksForFact } from "./short-key.ts";

/** How an answer stands to a reference that is a number, a date, a formula or a short term. */
export type ValueCase = "same-value" | "other-value" | "part-of-value" | "near-miss";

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

export async function valueCase(comparison: Comparison): Promise<Case | undefined> {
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
  const rule = ruleFor(fault);
  if (rule === "part-of-value") return { rule, fault };
  if (inSentence && kind === "term")
    return matches[0].offered.length <= 3 ? { rule: "other-term" } : undefined;
  if (rule === "near-miss") return { rule, fault };
  // An answer is proved wrong only where it is a value, and differs from every reference.
  const isProved =
    !inSentence &&
    isBrief(comparison.answer) &&
    found.length === matches.length &&
    found.every((each) => each.verdict === "different");
  return isProved ? { rule: "other-value", fault } : { rule: "wrong-value" };
}

/**
 * The case of an answer that has a reference's very words. Words leave out letter case and most
 * signs, so they alone would take "Hf" for "HF", and "xs[-1]" for "xs[:-1]".
 */
export async function copyCase({
  question,
  answer,
  matches,
}: Comparison): Promise<Case | undefined> {
  let found: Case | undefined;
  for (const { reference } of matches.filter((match) => hasSameWords(answer, match.reference))) {
    if (reference.text === answer.text) return { rule: "same" };
    const { verdict, kind, fault } = await compareValues(reference.text, answer.text, {
      question: question.text,
    });
    const hasSameSigns = unreadSigns(reference) === unreadSigns(answer);
    if (verdict === "same" || (verdict === "unknown" && hasSameSigns && kind !== "code"))
      return { rule: "same" };
    if (verdict === "different") found = { rule: ruleFor(fault), fault };
    else if (kind !== "code" && isBrief(reference))
      found ??= { rule: "near-miss", fault: "near-miss" };
  }
  return found;
}

/** What a text's terms do not hold: signs that are not mathematical, and the digits of very long numbers. */
function unreadSigns({ text }: AnalysedText): string {
  return (
    signsOf(text.replace(/(?<=^|\s)-(?=\d)/g, "")).replace(/[*/^%.,\p{Sm}]/gu, "") +
    text.match(/\d{13,}/g)
  );
}

function ruleFor(fault: Fault | undefined): ValueCase {
  if (fault === "near-miss") return fault;
  return fault === "value" || fault === "unit" || fault === "case"
    ? "other-value"
    : "part-of-value";
}

async function compareWith(
  { reference, wanted, offered }: Match,
  { answer, question, swapped }: Comparison,
): Promise<Finding> {
  const options = { question: question.text };
  const isMuchLonger = isWords(reference) && answer.terms.length > reference.terms.length + 2;
  const whole: ValueComparison =
    (isBrief(reference) && !isMuchLonger) || hasCode(reference)
      ? await compareValues(reference.text, answer.text, options)
      : { verdict: "unknown" };
  const isPlain = answer.negators + reference.negators + swapped.length === 0;
  if (whole.verdict !== "unknown" || !isPlain || !asksForFact(question)) return whole;
  if (whole.kind === "code") return whole;
  if (whole.kind && whole.kind !== "term") {
    const result =
      whole.kind === "number" || whole.kind === "quantity"
        ? undefined
        : withoutQuestionWords(answer, offered);
    return result ? compareValues(reference.text, result, options) : whole;
  }
  // In "it travels at 30 km/h", the words before the number only lead up to it.
  const number = wanted.findIndex(({ term, given }) => term.kind === "number" && !given);
  const leadsUp =
    number > 0 &&
    reference.terms[reference.terms.indexOf(wanted[number].term) - 1].kind === "filler" &&
    novelLinks(wanted.slice(0, number)).length <= 2 &&
    !reference.byKey.has("and");
  const expected = withoutQuestionWords(reference, leadsUp ? wanted.slice(number) : wanted);
  if (expected === undefined) return whole;
  if (!/\d/.test(expected) && offered.length > wanted.length + 4) return whole;
  const direct = /\d/.test(expected) ? await compareValues(expected, answer.text, options) : whole;
  const given = direct.verdict === "unknown" && withoutQuestionWords(answer, offered);
  const result = given ? await compareValues(expected, given, options) : direct;
  return { ...result, inSentence: expected !== reference.text };
}

/** Whether an answer has the whole reference, but with a real word that only looks like one of its own. */
export async function hasLookalike(comparison: Comparison): Promise<boolean> {
  const [{ wanted, offered }] = comparison.matches;
  const own = novelLinks(wanted);
  if (
    isParagraph(comparison) ||
    !(own.every(isFound) || offered.length === 1) ||
    offered.length > wanted.length + 1
  )
    return false;
  for (const { term, partner } of own.filter(looksAlike)) {
    if ((await compareValues(term.word, partner?.word ?? "")).verdict === "different") return true;
  }
  return false;
}

/** A sentence without the words that it takes from the question: "30 km/h" in "The train goes at 30 km/h". */
function withoutQuestionWords(
  { text }: AnalysedText,
  links: readonly TermLink[],
): string | undefined {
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
