// Answers that follow their reference but for one thing, which a count of shared words would pass.
import { signsOf } from "@chalkmark/answer-values";
import {
  type AnalysedText,
  isEveryday,
  isNonEnglishNegator,
  type Term,
  type TermLink,
} from "@chalkmark/text-features";
import { prevents } from "./claims.ts";
import { type Comparison, isFound, type Match, share } from "./comparison.ts";

const BEFORE_A_VERB: RegExp =
  /^(?:and|or|to|can|will|would|it|they|which|that|then|is|are|was|were|be)$/;

export const isValue = ({ term }: TermLink): boolean =>
  term.kind === "number" || term.kind === "symbol";

/** A name has a capital inside a sentence. */
const isName = ({ term }: TermLink, { text }: AnalysedText): boolean =>
  term.start > 0 && /^\p{Lu}\p{Ll}/u.test(text.slice(term.start, term.end));

/** The answer follows the reference, with another number or symbol in the place of one of its own. */
export function hasWrongValue({ reference, wanted, offered }: Match): boolean {
  if (share(wanted, (link) => Number(!isValue(link)), 1) < 0.7) return false;
  if (/\be\.g\b|example|such as/i.test(reference.text)) return false;
  return ["number", "symbol"].some((kind) => {
    const [lost, stray] = [wanted, offered].map((links) =>
      links.filter((link) => link.term.kind === kind && !isFound(link)),
    );
    // "The two terminals" is no rival to "terminals 1 and 6", which the question names.
    return (
      stray.length > 0 &&
      lost.some((link) => !link.given || wanted.every((each) => isFound(each) || each === link))
    );
  });
}

/** The answer is the reference but for one name or technical term, which another has replaced. */
export function hasOtherTerm({
  answer,
  matches: [{ reference, wanted, offered }],
}: Comparison): boolean {
  const [lost, added] = [wanted, offered].map((links) => links.filter((link) => !isFound(link)));
  if (wanted.length < 3 || lost.length !== 1 || added.length !== 1) return false;
  // The question names both things, and the answer says of one what is true of the other.
  if (lost[0].given)
    return (
      added[0].given &&
      wanted[0] === lost[0] &&
      offered[0] === added[0] &&
      answer.terms.length === reference.terms.length
    );
  const isTerm = ({ term }: TermLink): boolean => term.kind === "word" && !isEveryday(term.key);
  const place = wanted.indexOf(lost[0]);
  if (place !== offered.indexOf(added[0])) return false;
  if (
    answer.terms.length === reference.terms.length &&
    isName(lost[0], reference) &&
    isName(added[0], answer)
  )
    return true;
  if (place === 0 || place === wanted.length - 1) return isTerm(lost[0]) && isTerm(added[0]);
  // Verbs have many synonyms, so in the middle it must be a thing in a copied sentence.
  const before = reference.terms[reference.terms.indexOf(lost[0].term) - 1];
  const isThing = before.kind === "filler" ? !BEFORE_A_VERB.test(before.word) : place > 1;
  const isCopy = answer.terms.length === reference.terms.length;
  const isInflected = [lost[0], added[0]].some(({ term }) => /(?:ed|ing|ly)$/.test(term.word));
  return isThing && !isInflected && isCopy;
}

/** The whole answer is a phrase of the reference, of another kind: "white blood cells" for "red blood cells". */
export function hasOtherKind({
  answer,
  matches: [{ reference, wanted, offered }],
}: Comparison): boolean {
  const [kind, ...rest] = offered;
  if (answer.terms.length !== offered.length || rest.length === 0 || rest.length > 2) return false;
  const replaced = wanted.find(({ term }) => term.end + 1 === rest[0].partner?.start);
  return (
    !isFound(kind) &&
    !kind.given &&
    rest.every(isFound) &&
    replaced !== undefined &&
    !isFound(replaced) &&
    !replaced.given &&
    replaced.term === reference.terms[0]
  );
}

/** The answer follows the reference, but for one negation or antonym. */
export function isDenied({ reference, wanted, offered }: Match, answer: AnalysedText): boolean {
  const paired = (links: readonly TermLink[]): number =>
    links.filter((link) => link.partner).length / links.length;
  if (paired(offered) < 0.85 || paired(wanted) < 0.6) return false;
  const opposites = wanted.filter((link) => link.opposed).length;
  const negated = Number(reference.negators > 0) + Number(answer.negators > 0);
  const flipped =
    (opposites + negated) % 2 === 1 || Math.abs(reference.negators - answer.negators) === 1;
  return flipped && conflictsOf(wanted, answer).length > 0;
}

/** "The current stops" does not deny "no current". */
function conflictsOf(wanted: readonly TermLink[], { content }: AnalysedText): TermLink[] {
  return wanted.filter(
    ({ conflict, partner }) =>
      conflict && !content.some((term) => prevents(term) && term.clause === partner?.clause),
  );
}

/**
 * The answer denies two terms of the reference, or denies one in a clause that has more of the
 * same clause of the reference: "the collisions are less frequent" for "more frequent collisions".
 */
export function isContradicted({ wanted }: Match, answer: AnalysedText): boolean {
  const [first, second] = conflictsOf(wanted, answer);
  if (!first || second) return second !== undefined;
  return (
    !first.given &&
    wanted.some(
      (link) =>
        isFound(link) &&
        !link.conflict &&
        link.term.clause === first.term.clause &&
        link.partner?.clause === first.partner?.clause,
    )
  );
}

/** The answer is the reference, but for a negator of another language. */
export function hasNonEnglishNegation({ wanted, offered }: Match): boolean {
  const [lost, added] = [wanted, offered].map((links) => links.filter((link) => !isFound(link)));
  const [odd, other] = lost.length > 0 ? [lost, added] : [added, lost];
  return (
    wanted.length > 2 &&
    other.length === 0 &&
    odd.some(({ term }) => term.word !== "n") &&
    odd.every(({ term }) => term.word === "n" || isNonEnglishNegator(term.word))
  );
}

/** The answer has the reference's words in their order, but has changed one of its numbers or signs. */
export function hasOtherNotation({ answer, matches: [{ reference }] }: Comparison): boolean {
  const isWord = ({ kind, word }: Term): boolean =>
    kind !== "number" && word.length > 1 && word !== "percent";
  const [[words, notation], [ownWords, ownNotation]] = [reference, answer].map(
    ({ terms, text }) => [
      terms.filter(isWord).map(({ word }) => word),
      [...terms.filter((term) => !isWord(term)).map(({ word }) => word), ...signsOf(text)],
    ],
  );
  return words.join() === ownWords.join() && notation.some((sign) => !ownNotation.includes(sign));
}
