import { looksMisspelt } from "@chalkmark/answer-values";
import { relation } from "./lexicon.ts";
import type { AnalysedText, Term } from "./terms.ts";

/** What became of one content term in another text. */
export interface TermLink {
  term: Term;
  /** The term that says the same there, or else the opposite. */
  partner?: Term;
  /** 1 for the same stem, less for a misspelling or a word alike in meaning, 0 for neither. */
  strength: number;
  /** The partner is an antonym or is negated on one side only, but not both. */
  conflict: boolean;
  /** The partner is an antonym. */
  opposed: boolean;
  /** The question has the term too, so repeating it shows little. */
  given: boolean;
}

const MISSPELT = 0.9;
const SAME_ROOT = 0.8;
const ALIKE = 0.7;

/** Whether a term's partner was taken for it by its letters alone. */
export function looksAlike({ strength }: TermLink): boolean {
  return strength === MISSPELT || strength === SAME_ROOT;
}

/** Whether a term's partner is another word for it. */
export function meansTheSame({ strength }: TermLink): boolean {
  return strength === ALIKE;
}

/**
 * Finds a partner in `other` for each content term of `text`: the same stem, a misspelling, a
 * synonym or an opposite.
 *
 * @example
 * const [a, b, question] = ["It sinks", "It floats", ""].map(analyseText);
 * alignTerms(a, b, question)[0].conflict; // true
 */
export function alignTerms(
  text: AnalysedText,
  other: AnalysedText,
  question: AnalysedText,
): TermLink[] {
  // A word that both texts have is already spoken for.
  const free = other.content.filter(({ kind, key }) => kind !== "number" && !text.byKey.has(key));
  return text.content.map((term) => {
    const given = question.byKey.has(term.key);
    const [partner, likeness] = findPartner(term, other, free);
    if (!partner) return { term, strength: 0, conflict: false, opposed: false, given };
    const opposed = likeness < 0;
    const conflict = opposed !== negatedApart(term, partner);
    const strength = opposed ? (conflict ? 0 : ALIKE) : likeness;
    return { term, partner, strength, conflict, opposed, given };
  });
}

function negatedApart(first: Term, second: Term): boolean {
  const [negated, other] = first.negation > second.negation ? [first, second] : [second, first];
  return negated.negation === 2 && other.negation === 0 && !other.beforeNegation;
}

function findPartner(
  term: Term,
  other: AnalysedText,
  free: readonly Term[],
): [Term | undefined, number] {
  const same = other.byKey.get(term.key);
  if (same) {
    if (!negatedApart(term, same)) return [same, 1];
    const agreeing = other.content.find((t) => t.key === term.key && !negatedApart(term, t));
    return [agreeing ?? same, 1];
  }
  if (term.kind === "number") return [undefined, 0];
  let best: [Term | undefined, number] = [undefined, 0];
  for (const candidate of free) {
    const found = likeness(term, candidate);
    if (found > 0 ? found > best[1] : found < 0 && best[1] === 0) best = [candidate, found];
  }
  return best;
}

/** Endings that Porter's stemmer leaves on: "density", "Italian", "mitochondrion". */
const ENDING: RegExp = /^.?(?:ity|ness|ful|er|est|ion|al|ic|ive|ous|an|on|um|us|y|th|ing|ed)s?$/;

function sharesRoot(key: string, word: string): boolean {
  const root = key.length > 4 ? key.replace(/[aeiy]$/, "") : key;
  const ending = word.slice(root.length);
  return (
    root.length >= 4 &&
    word.startsWith(root) &&
    !ending.endsWith("less") &&
    (root.length >= 6 || ENDING.test(ending))
  );
}

function likeness(first: Term, second: Term): number {
  const related = relation(first.key, second.key);
  if (related < 0) return -1;
  if (first.word[0] === second.word[0]) {
    if (looksMisspelt(first.word, second.word)) return MISSPELT;
    if (looksMisspelt(first.key, second.key) && first.key.length > 4) return SAME_ROOT;
    const [short, long] = first.key.length < second.key.length ? [first, second] : [second, first];
    if (sharesRoot(short.key, long.word)) return SAME_ROOT;
  }
  return related * ALIKE;
}
