import {
  type AnalysedText,
  isEveryday,
  isLinking,
  type Term,
  type TermLink,
} from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import { isCapitalised, type Match, novelLinks, runsOf } from "./comparison.ts";

/** The few terms of a reference that are the whole answer to a question of fact. */
export interface ShortKey {
  links: readonly TermLink[];
  /** They are a name, a number, a list or all that the reference says, so no other words will do. */
  exact: boolean;
}

const ASKS_FOR_REASONS: RegExp =
  /\b(?:why|explain\w*|describe|justify|reason\w*|evidence|relationship|conditions|compare[ds]?|contrast|discuss|distinguish|differen(?:ces?|tiate)|happens?|define|means?|meant|function|role|purpose|how(?! (?:many|much|long|far|old|fast|tall|high|often|heavy)\b))\b/i;
const ASKS_FOR_SEVERAL: RegExp =
  /\b(?:(?:name|list|give|state|identify|what are|which|what) (?:the |all )?(?:two|three|four|five|both|[2-5])|and (?:what|which|who|when|where|how))\b|\?\s+(?:what|which|who|when|where|how)\b/i;
const ASKS_FOR_A_PERSON: RegExp = /\b(?:who|whom|whose|author|president|scientist|artist)\b/i;
const ASKS_FOR_A_NUMBER: RegExp = /\b(?:how many|(?:what|which) year)\b/i;
const VERDICT: RegExp = /^(?:yes|no|true|false)$/;
const MOST_TERMS = 3;

/** Whether a question asks for one thing, and for no explanation. */
export const asksForFact: (question: AnalysedText) => boolean = memoByInput(
  ({ text }: AnalysedText) => !ASKS_FOR_REASONS.test(text) && !ASKS_FOR_SEVERAL.test(text),
);

/** Finds "Paris" in "The capital is Paris, which lies on the Seine". An explanation has no short key. */
export function shortKey(match: Match, question: AnalysedText): ShortKey | undefined {
  const { reference, wanted } = match;
  if (isList(match)) return { links: wanted, exact: true };
  const novelTerms = novelLinks(wanted);
  const isOneValue = novelTerms.length === 1 && novelTerms[0].term.kind === "number";
  if (!isOneValue && !asksForFact(question)) return undefined;
  if (reference.byKey.has("if")) return undefined;
  const end = endOfLead(reference);
  const lead = wanted.filter(({ term }) => term.start < end);
  const novel = narrowed(novelLinks(lead), (link) => !isLinking(link.term.key));
  const result = resultOf(novel, reference) ?? countOf(novel, question);
  if (result) return { links: [result], exact: true };
  const key = focusOf(novel, lead, reference) ?? novel;
  if (key.length === 0 || key.length > MOST_TERMS) return undefined;
  const isBare = reference.terms.filter((term) => term.start < end).length <= 2;
  const isChoice = key.every((link) => link.given);
  if (isChoice && !isBare && !question.byKey.has("or")) return undefined;
  const links = isBare || isChoice ? key : withoutVerb(key, reference);
  const isNamed = links.every(({ term }) => isCapitalised(term, reference));
  if (isNamed && ASKS_FOR_A_PERSON.test(question.text))
    return { links: surname(links, reference), exact: true };
  const exact = isBare || isNamed || isChoice;
  // In a sentence, everyday words have too many other wordings.
  return exact || links.some(({ term }) => !isEveryday(term.key)) ? { links, exact } : undefined;
}

/** Whether a reference is nothing but items: "Red, yellow and blue." */
function isList({ reference: { terms, text }, wanted }: Match): boolean {
  const isBare = terms.every(({ kind, word }) =>
    kind === "filler" ? word === "and" : kind !== "negator",
  );
  if (!isBare || wanted.length < 2 || VERDICT.test(terms[0].word)) return false;
  const items = text.split(/,? and |[,;] /).length;
  return items > 1 && wanted.length <= 1.5 * items;
}

function narrowed(
  links: readonly TermLink[],
  keep: (link: TermLink) => boolean,
): readonly TermLink[] {
  const kept = links.filter(keep);
  return kept.length > 0 ? kept : links;
}

/** Drops the everyday word that ties the key into its sentence: "The heart *pumps* it." */
function withoutVerb(key: readonly TermLink[], reference: AnalysedText): readonly TermLink[] {
  const kept = narrowed(
    key,
    ({ term }) => !isEveryday(term.key) || (term.start > 0 && isCapitalised(term, reference)),
  );
  return kept.length === key.length - 1 && !reference.byKey.has("and") ? kept : key;
}

/** "Austen" is enough for "Jane Austen", and "VIII" is not for "Henry VIII". */
function surname(name: readonly TermLink[], { byKey }: AnalysedText): readonly TermLink[] {
  return byKey.has("and") || /^[ivx]+$/.test(name[name.length - 1].term.word)
    ? name
    : name.slice(-1);
}

/** Where the reference turns from stating the answer to commenting on it. */
function endOfLead({ terms, text }: AnalysedText): number {
  const comment = terms.find((term, at) => {
    if (at === 0 || term.clause === terms[at - 1].clause) return false;
    const gap = text.slice(terms[at - 1].end, term.start);
    // The stop after an initial ends nothing.
    if (
      terms[at - 1].word.length === 1 &&
      gap === ". " &&
      /^\p{Lu}\. \p{Lu}/u.test(text.slice(terms[at - 1].start)) &&
      terms.length <= 5
    )
      return false;
    const isAside = term.kind === "filler" && term.word !== "and" && term.word !== "or";
    return (
      (at === 1 && VERDICT.test(terms[0].word)) ||
      isAside ||
      /[.;] | \(\p{L}{2}/u.test(gap + term.word)
    );
  });
  return comment?.start ?? text.length;
}

/** The number that a calculation ends in, or the only number of a quantity. */
function resultOf(key: readonly TermLink[], { text }: AnalysedText): TermLink | undefined {
  const last = key.filter(({ term }) => term.start > text.lastIndexOf("="));
  const [number, another] = last.filter(({ term }) => term.kind === "number");
  if (!number || another || last.length > 1 + MOST_TERMS) return undefined;
  return last.every((link) => link === number || mayBeLeftOut(link.term, number.term))
    ? number
    : undefined;
}

/** Words after a number are its unit, but signs and most letters joined to it are algebra. */
function mayBeLeftOut({ word, key, kind, start }: Term, number: Term): boolean {
  if (/^[-+*/^]$/.test(word)) return false;
  if (start === number.end) return kind === "word" || /^[mgsvlj]$/.test(word);
  return start > number.end || isEveryday(key);
}

/** The first number, where the question asks for one and the rest is comment. */
function countOf(novel: readonly TermLink[], question: AnalysedText): TermLink | undefined {
  if (!ASKS_FOR_A_NUMBER.test(question.text) || question.text.split("?").length > 2)
    return undefined;
  return novel.find(({ term }) => term.kind === "number");
}

/**
 * Where a reference repeats its question and adds to it, the first thing that it adds:
 * "Jupiter" in "Jupiter is the largest planet in the solar system".
 */
function focusOf(
  novel: readonly TermLink[],
  lead: readonly TermLink[],
  { byKey }: AnalysedText,
): TermLink[] | undefined {
  if (lead.filter((link) => link.given).length < 2 || byKey.has("and") || byKey.has("or"))
    return undefined;
  const touches = (first: TermLink, second?: TermLink): boolean =>
    second?.term.start === first.term.end + 1;
  // A phrase just before a word of the question only describes it: "green plants".
  const focus = runsOf(novel, touches).find(
    (phrase) => !lead.some((next) => touches(phrase[phrase.length - 1], next)),
  );
  const isTerm = focus && focus.length <= 2 && focus.every(({ term }) => !isEveryday(term.key));
  return isTerm && novel.length <= 4 ? focus : undefined;
}
