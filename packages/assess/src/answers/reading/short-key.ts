import type { Link } from "./align.ts";
import { type Match, telling } from "./comparison.ts";
import { isEveryday, isLinking } from "./lexicon.ts";
import type { Reading, Term } from "./terms.ts";

const ASKS_FOR_REASONS: RegExp =
  /\b(?:why|explain\w*|describe|justify|reason\w*|evidence|relationship|conditions|circumstances|compare|contrast|discuss|differences?|happens?|define|means?|meant|function|role|purpose|show|how(?! (?:many|much|long|far|old|fast|tall|high|often|heavy)\b))\b/i;
const ASKS_FOR_SEVERAL: RegExp =
  /\b(?:(?:name|list|give|state|identify|what are|which|what) (?:the |all )?(?:two|three|four|five|both|[2-5])|and (?:what|which|who|when|where|how))\b/i;
const ASKS_FOR_A_NAME: RegExp = /\b(?:who|whom|whose|author|president|scientist|artist)\b/i;
const MOST_TERMS = 3;

/**
 * The few terms of a reference that are the whole answer to a question of fact: "Paris" in "The
 * capital is Paris, which lies on the Seine". Empty where the reference is an explanation.
 */
export function shortKey({ reference, wanted }: Match, question: Reading): readonly Link[] {
  if (ASKS_FOR_REASONS.test(question.text) || ASKS_FOR_SEVERAL.test(question.text)) {
    return wanted.length <= 2 ? telling(wanted) : [];
  }
  if (wanted.length > 2 && reference.byKey.has("if")) return [];
  const end = endOfLead(reference);
  const lead = wanted.filter(({ term }) => term.start < end);
  const key = narrowed(telling(lead), (link) => !isLinking(link.term.key));
  const result = resultOf(key, reference);
  if (result) return [result];
  const named = question.text === "" || lead.length <= 2 ? key : withoutVerbs(key, reference);
  const surname =
    ASKS_FOR_A_NAME.test(question.text) && named.every((link) => isName(link.term, reference));
  // In a sentence, only names and numbers are sure to have no other wording.
  const fixed = ({ term }: Link): boolean => !isEveryday(term.key) || isName(term, reference);
  if (
    named.length > MOST_TERMS ||
    (lead.length > 2 && !named.some(fixed) && !named.every((link) => link.given))
  )
    return [];
  return surname && !reference.byKey.has("and") ? named.slice(-1) : named;
}

function narrowed(links: readonly Link[], keep: (link: Link) => boolean): readonly Link[] {
  const kept = links.filter(keep);
  return kept.length > 0 ? kept : links;
}

/** Drops everyday words, unless they are part of a name or a list. */
function withoutVerbs(key: readonly Link[], reference: Reading): readonly Link[] {
  if (reference.byKey.has("and")) return key;
  return narrowed(
    key,
    ({ term }) => !isEveryday(term.key) || (term.start > 0 && isName(term, reference)),
  );
}

function isName(term: Term, { text }: Reading): boolean {
  return /\p{Lu}/u.test(text[term.start]);
}

/** Where the reference turns from stating the answer to commenting on it. */
function endOfLead({ terms, text }: Reading): number {
  const comment = terms.find((term, at) => {
    if (at === 0 || term.clause === terms[at - 1].clause) return false;
    const gap = text.slice(terms[at - 1].end, term.start);
    const afterVerdict = at === 1 && /^(?:yes|no|true|false)$/.test(terms[0].word);
    const aside = term.kind === "filler" && term.word !== "and" && term.word !== "or";
    return afterVerdict || aside || /[.;] | \(\p{L}{2}/u.test(gap + term.word);
  });
  return comment?.start ?? text.length;
}

/** The number that a calculation ends in, or the only number of a quantity. */
function resultOf(key: readonly Link[], { text }: Reading): Link | undefined {
  const equals = text.lastIndexOf("=");
  const last = key.filter(({ term }) => term.start > equals);
  const numbers = last.filter(({ term }) => term.kind === "number");
  if (numbers.length !== 1 || last.length > 1 + MOST_TERMS) return undefined;
  const [number] = numbers;
  // Words after a number are its unit, which may be left out; a letter joined to it is algebra.
  const isUnit = ({ term }: Link): boolean =>
    term.start > number.term.end || /^(?:percent|degrees)$/.test(term.word);
  const algebra = last.some(({ term }) => /^[-+*^]$/.test(term.word));
  return !algebra &&
    last.every((link) => link === number || isUnit(link) || isEveryday(link.term.key))
    ? number
    : undefined;
}
