import { compareValues, type ValueComparison } from "@chalkmark/answer-values";
import { memoByInput } from "../../engine/memo.ts";
import type { Answer } from "../types.ts";
import { type Link, looksAlike, meansTheSame } from "./align.ts";
import { type Comparison, compare, type Match, telling } from "./comparison.ts";
import { isLinking } from "./lexicon.ts";
import { isParagraph } from "./plain-cases.ts";
import { asksForFact } from "./short-key.ts";
import type { Reading } from "./terms.ts";

/** How an answer stands to a reference that is a number, a date, a formula or a short term. */
export type ValueCase = "same-value" | "other-value" | "part-of-value";

/** A text with more words than this is prose, and not worth comparing as a value. */
const MOST_WORDS = 6;

const isBrief: (reading: Reading) => boolean = memoByInput(
  ({ terms }: Reading) =>
    terms.filter(({ kind, word }) => kind !== "number" && word.length > 2).length <= MOST_WORDS,
);

export async function valueCase(input: Answer): Promise<ValueCase | undefined> {
  const comparison = compare(input);
  const { matches } = comparison;
  const found: ValueComparison[] = [];
  for (const match of matches) found.push(await compareWith(match, comparison));
  if (found.some(({ verdict }) => verdict === "same")) return "same-value";
  const [{ verdict, kind, fault }] = found;
  // "Higher" is spelt much like "bigger", and will do for it.
  if (verdict !== "different" || (kind === "term" && matches[0].wanted.some(meansTheSame)))
    return undefined;
  return fault === "value" || fault === "unit" || fault === "case"
    ? "other-value"
    : "part-of-value";
}

async function compareWith(
  { reference, wanted, offered }: Match,
  { answer, question, swapped }: Comparison,
): Promise<ValueComparison> {
  const options = { question: question.text };
  const whole: ValueComparison = isBrief(reference)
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
  const direct = /\d/.test(expected) ? await compareValues(expected, answer.text, options) : whole;
  const given = direct.verdict === "unknown" && gist(answer, offered);
  return given ? compareValues(expected, given, options) : direct;
}

/** Whether an answer has the whole reference, but with a real word that only looks like one of its own. */
export async function hasLookalike(input: Answer): Promise<boolean> {
  const comparison = compare(input);
  const [{ wanted, offered }] = comparison.matches;
  const own = telling(wanted);
  const isWhole = (links: readonly Link[]): boolean => links.every(({ strength }) => strength > 0);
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
function gist({ text }: Reading, links: readonly Link[]): string | undefined {
  const own = links.filter(
    ({ term, given }) => (!given || term.kind !== "word") && !isLinking(term.key),
  );
  const [first, last] = [own[0]?.term, own.at(-1)?.term];
  if (!first || !last || own.filter(({ term }) => term.kind === "word").length > 3)
    return undefined;
  const end = text.indexOf(" ", last.end);
  return text.slice(text.lastIndexOf(" ", first.start) + 1, end < 0 ? undefined : end);
}
