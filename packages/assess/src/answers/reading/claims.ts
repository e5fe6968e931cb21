// Short explanations whose point is a direction, which a count of shared words cannot see.

import {
  type AnalysedText,
  isEveryday,
  isLinking,
  relation,
  type Term,
  type TermLink,
  termKey,
} from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import { type Match, partsOf } from "./comparison.ts";

/** "Ice is less dense than water" has the quality "dense", and the degree -1. */
interface Comparative {
  quality: string;
  degree: number;
  subject: Term[];
  object: Term[];
}

/** "From the hot end to the cold end", or "kinetic energy is changed into heat". */
interface Passage {
  source: Term[];
  target: Term[];
}

const MOST_TERMS: number = 18;
const MORE: RegExp = /^(?:more|greater|higher|larger|bigger|better)$/;
const LESS: RegExp = /^(?:less|fewer|lower|smaller|worse|poorer)$/;
/** A greater speed is being faster. */
const MEASURES: ReadonlyMap<string, string> = new Map(
  Object.entries({ speed: "fast", temperature: "hot", mass: "heavier", weight: "heavier" }),
);
const GAINS: RegExp = /^(?:gain|take|receive|absorb|get)(?:s|e?d)?$/;
const CHANGES: RegExp = /^(?:transfer|convert|chang|transform|turn)/;

/**
 * Whether an answer makes the reference's comparison, or gives its source and target, the same way
 * round. Undefined where either text is not one such claim.
 */
export function agreesInDirection(
  reference: AnalysedText,
  answer: AnalysedText,
): boolean | undefined {
  const claim = claimOf(reference);
  if (!claim || answer.negators > 0 || answer.terms.length > MOST_TERMS) return undefined;
  if (!("quality" in claim)) return passesAlike(claim, answer);
  // "Oil is less dense and syrup is denser" says it twice.
  const found = new Set(partsOf(answer).map((part) => comparesAlike(claim, part)));
  found.delete(undefined);
  if (found.size > 0) return found.size === 1 ? found.has(true) : undefined;
  return isLevel(claim, answer) ? false : undefined;
}

/**
 * Whether an answer agrees with "powder has a larger surface", where it puts the subject after
 * "than". "Lumps have a smaller surface than powder" agrees, and "a larger surface than powder" does not.
 */
export function agreesInReverse(
  { reference, wanted }: Match,
  answer: AnalysedText,
): boolean | undefined {
  const than = answer.byKey.get("than");
  if (!than || reference.byKey.has("than") || reference.negators + answer.negators > 0)
    return undefined;
  const [subject, ...rest] = wanted;
  const comparative = rest.find(
    ({ term }) => degreeOf(term) !== 0 || (/er$/.test(term.word) && isEveryday(term.key)),
  );
  if (!comparative) return undefined;
  const isBefore = ({ partner }: TermLink): boolean =>
    partner?.clause === than.clause && partner.start < than.start;
  return subject.partner?.clause === than.clause && !isBefore(subject) && rest.every(isBefore)
    ? comparative.opposed
    : undefined;
}

const PREVENTS: RegExp = /^(?:stop|prevent|avoid|block|ceas|halt|inhibit|unabl)$/;
export const prevents = ({ key }: Term): boolean => PREVENTS.test(key);
const CONTINUES: RegExp = /^(?:keep|kept|continu|still|allow|let|start|abl)$/;

/**
 * Whether an answer agrees with a short reference on whether something happens, where either says
 * that it is stopped or prevented. "The current stops flowing" is "the current does not flow", and
 * not "the current keeps flowing". Undefined where they differ in more than that.
 */
export function agreesInPrevention(
  { reference, wanted, offered }: Match,
  answer: AnalysedText,
): boolean | undefined {
  const isOwn = ({ term }: TermLink): boolean => !prevents(term) && !CONTINUES.test(term.key);
  const isShared = ({ strength, opposed }: TermLink): boolean => strength > 0 && !opposed;
  const ours = reference.content.filter(prevents).length;
  if ((ours === 0 && !answer.content.some(prevents)) || partsOf(reference).length > 1)
    return undefined;
  const own = wanted.filter(isOwn);
  const partners = own.filter(isShared).map(({ partner }) => partner as Term);
  const part = partsOf(answer).find((terms) => partners.every((term) => terms.includes(term)));
  if (!part || partners.length === 0) return undefined;
  const theirs = part.filter(prevents).length;
  const links = [...own, ...offered.filter((link) => isOwn(link) && part.includes(link.term))];
  if (
    ours + theirs === 0 ||
    !links.every((link) => isShared(link) || (link.given && !link.opposed))
  )
    return undefined;
  const negators = part.filter(({ kind }) => kind === "negator").length;
  return (ours + reference.negators) % 2 === (theirs + negators) % 2;
}

/** Whether a reference says nothing but that one thing has more of a quality than another. */
export function isComparison(reference: AnalysedText): boolean {
  return "quality" in (claimOf(reference) ?? {});
}

const claimOf: (reference: AnalysedText) => Comparative | Passage | undefined = memoByInput(
  (reference: AnalysedText) => {
    const { terms, negators, byKey } = reference;
    if (negators > 0 || terms.length > MOST_TERMS || terms[0]?.clause !== terms.at(-1)?.clause)
      return undefined;
    if (byKey.has("and") || byKey.has("or")) return undefined;
    if (byKey.has("than")) return comparativeOf(terms);
    const to = terms.findIndex(isTo);
    const isPassage = byKey.has("from")
      ? to >= 0 || terms.some(({ word }) => GAINS.test(word))
      : to > 0 && CHANGES.test(terms[to - 1].word);
    return isPassage ? passageOf(reference) : undefined;
  },
);

const isTo = ({ word }: Term): boolean => word === "to" || word === "into";
const named = (terms: readonly Term[]): Term[] => terms.filter(({ kind }) => kind !== "filler");

function areAlike(first: string, second: string): number {
  const shortest = Math.min(first.length, second.length);
  if (first === second || (shortest >= 4 && first.slice(0, 4) === second.slice(0, 4))) return 1;
  return relation(first, second);
}

/** Whether `terms` have one of `wanted` that `others` lack. */
function holds(terms: readonly Term[], wanted: readonly Term[], others: readonly Term[]): boolean {
  const has = (among: readonly Term[], { key }: Term): boolean =>
    among.some((term) => term.key === key || relation(key, term.key) > 0);
  return wanted.some((term) => !has(others, term) && has(terms, term));
}

const degreeOf = ({ word }: Term): number => Number(MORE.test(word)) - Number(LESS.test(word));

function comparativeOf(terms: readonly Term[]): Comparative | undefined {
  const found = terms.filter(
    (term, at) =>
      degreeOf(term) !== 0 ||
      (/[^t]er$|[hosft]ter$/.test(term.word) &&
        degreeOf(terms[at - 1] ?? term) === 0 &&
        (terms[at + 1]?.word === "than" || (isEveryday(term.key) && !isLinking(term.key)))),
  );
  const [at, than] = [terms.indexOf(found[0]), terms.findIndex(({ word }) => word === "than")];
  if (found.length !== 1 || (than >= 0 && than < at)) return undefined;
  const degree = degreeOf(found[0]);
  const next = terms[at + 1]?.kind === "word" ? terms[at + 1] : undefined;
  // "It touches a cooler surface" compares the surface.
  if (degree === 0 && next) return undefined;
  const own = terms.slice(0, than < 0 ? undefined : than);
  const subject = named(own).filter((term) => term !== found[0] && term !== next);
  const object = named(terms.slice(own.length));
  if (degree === 0) return { quality: found[0].key, degree: 1, subject, object };
  const quality = next ?? subject.find(({ word }) => MEASURES.has(word) || /ity$/.test(word));
  const measure = quality && MEASURES.get(quality.word);
  return {
    quality: measure ? termKey(measure) : (quality?.key ?? "more"),
    degree,
    subject,
    object,
  };
}

/** "They travel at the same speed" denies that either is faster. */
function isLevel(
  { subject, object }: Comparative,
  { text, content, terms }: AnalysedText,
): boolean {
  return (
    /\b(?:same|equal)\b|\bas \w+ as\b/i.test(text) &&
    !terms.some((term) => term.word === "than" || degreeOf(term) !== 0) &&
    holds(content, subject, object) &&
    holds(content, object, subject)
  );
}

function comparesAlike(wanted: Comparative, terms: readonly Term[]): boolean | undefined {
  const { subject, object } = wanted;
  const got = comparativeOf(terms);
  if (!got) return undefined;
  const [objectFirst, objectLast] = [got.subject, got.object].map((side) =>
    holds(side, object, subject),
  );
  if (objectFirst && objectLast) return undefined;
  const isInPlace = objectLast || (got.object.length === 0 && holds(got.subject, subject, object));
  const isTurned = objectFirst && (got.object.length === 0 || holds(got.object, subject, object));
  if (objectFirst ? !isTurned : !isInPlace) return undefined;
  // With the object in its place, the subject may be "it", and no third thing.
  if (objectLast && got.subject.length > 0 && !holds(got.subject, subject, object))
    return undefined;
  const sense = areAlike(wanted.quality, got.quality) * wanted.degree * got.degree;
  return sense === 0 ? undefined : sense > 0 !== objectFirst;
}

function passageOf({ terms }: AnalysedText): Passage | undefined {
  const [from, to] = [terms.findIndex(({ word }) => word === "from"), terms.findIndex(isTo)];
  if ((from < 0 && to < 0) || terms.filter(isTo).length > 1) return undefined;
  const after = (start: number, other: number): Term[] =>
    named(
      start < 0 ? terms.slice(0, other) : terms.slice(start, other > start ? other : undefined),
    );
  return { source: after(from, to), target: after(to, from) };
}

function passesAlike({ source, target }: Passage, answer: AnalysedText): boolean | undefined {
  const got = passageOf(answer);
  if (!got || answer.terms[0].clause !== answer.terms.at(-1)?.clause) return undefined;
  // In "hot to cold" the source has no "from", and "it" may stand for either end.
  const [isKept, isTurned] = [
    [got.source, got.target],
    [got.target, got.source],
  ].map(([from, to]) => holds(from, source, target) && (to.length > 0 || answer.byKey.has("from")));
  return isKept === isTurned ? undefined : isKept;
}
