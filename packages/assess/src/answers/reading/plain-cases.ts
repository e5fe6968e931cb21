import {
  type AnalysedText,
  isLinking,
  isNonEnglishNegator,
  type Term,
  type TermLink,
} from "@chalkmark/text-features";
import { agreesInDirection, agreesInPrevention, agreesInReverse, isComparison } from "./claims.ts";
import { type Comparison, hasCode, isFound, type Match, novelLinks, share } from "./comparison.ts";
import {
  hasNonEnglishNegation,
  hasOtherKind,
  hasOtherTerm,
  hasWrongValue,
  isContradicted,
  isDenied,
  isValue,
} from "./near-copies.ts";
import { isAmbiguous, namesAnother } from "./near-keys.ts";
import { shortKey } from "./short-key.ts";

/** Answers whose grade follows from their form. The corpora hold too few of them to learn from. */
export type PlainCase =
  | "blank"
  | "no-attempt"
  /** A reference's own words. */
  | "same"
  /** The name, number or list that a question of fact asks for. */
  | "key"
  /** It holds the key, or a forename, with something that may make it another answer. */
  | "doubtful-key"
  /** Some of it, or all of it as one guess among several. */
  | "part-of-key"
  /** Something else in its place. */
  | "other-key"
  /** A whole reference, with one of its things replaced. */
  | "other-term"
  | "wrong-value"
  | "denied"
  /** In words of its own, it negates something that the reference asserts. */
  | "negated"
  /** It has the opposite of something that every reference says, among other things. */
  | "contradicted"
  /** It is the reference or its key, with a negator of another language. */
  | "non-english-negation"
  | "swapped"
  /** The question's words, and little else. */
  | "echo"
  /** Many words, and none of the reference's own. */
  | "off-topic";

const NO_ATTEMPT: RegExp =
  /\b(?:idk|dunno|no (?:idea|clue|answer|submission|response)|not answered|not (?:really |too |quite |have )?(?:sure|know|remember|understand|get it|clue)|unsure|forg[eo]t|who knows)\b|^(?:i need |please )?(?:skip|pass|help|n per a)(?: me| please)?$/;
const EXCUSES: RegExp =
  /^(?:idk|dunno|idea|clue|knows?|remember|understand|unsure|forg[eo]t|skip|pass|help|sorry|question|honestly|quite|all|im|lol|[na1]|no|need|miss|sir|submission|response|answered)$/;
const MOST_TERMS = 20;
const VERDICTS: ReadonlyMap<string, boolean> = new Map([
  ["yes", true],
  ["true", true],
  ["no", false],
  ["false", false],
]);

export function plainCase(comparison: Comparison): PlainCase | undefined {
  const { answer, matches, swapped } = comparison;
  const [closest] = matches;
  if (answer.terms.length === 0 || answer.text === "-") return "blank";
  if (isNoAttempt(comparison)) return "no-attempt";
  if (isParagraph(comparison)) return undefined;
  // Code is not read as words, which leave out most of its signs.
  if (hasCode(closest.reference) && !/\p{L}{2} \p{L}{2,} \p{L}{2}/u.test(closest.reference.text))
    return undefined;
  const [given, wanted] = [answer, closest.reference].map(verdictOf);
  if (given !== undefined && wanted !== undefined && given !== wanted) return "denied";
  const isAgreed = agreesInPrevention(closest, answer) ?? agreesInReverse(closest, answer);
  if (isAgreed !== undefined) return isAgreed ? "key" : "denied";
  const agrees = agreesInDirection(closest.reference, answer);
  if (agrees === false) return swapped.length > 0 ? "swapped" : "denied";
  if (agrees && isComparison(closest.reference)) return "key";
  // A term that the reference repeats has no one place.
  const isRepeated = ({ key }: Term): boolean =>
    closest.reference.terms.filter((term) => term.key === key).length > 1;
  if (swapped.length > 0 && swapped.every(isRepeated)) return undefined;
  if (swapped.length > 0 && !agrees)
    return closest.closeness > 0.8 || closest.wanted.every(isFound) ? "swapped" : undefined;
  const keyed = matches.map((match) => byShortKey(match, comparison));
  if (keyed[0] === "key" || (keyed.includes("key") && !keyed.includes("denied"))) return "key";
  if (hasWrongValue(closest)) return "wrong-value";
  if (hasNonEnglishNegation(closest) || keyed[0] === "non-english-negation")
    return "non-english-negation";
  if (isDenied(closest, answer)) return "denied";
  if (keyed[0] === undefined && (hasOtherTerm(comparison) || hasOtherKind(comparison)))
    return "other-term";
  if (keyed[0]) return keyed[0];
  if (isNegated(comparison)) return "negated";
  if (matches.every((match) => isContradicted(match, answer))) return "contradicted";
  return withoutOverlap(comparison);
}

/** In a paragraph, one number or negation out of step with the reference says little. */
export function isParagraph({ answer, matches: [{ reference }] }: Comparison): boolean {
  return Math.max(reference.content.length, answer.content.length) > MOST_TERMS;
}

/** A text's words, apart from case, articles, punctuation and the spelling of numbers. */
function wording({ terms, text }: AnalysedText): string {
  return terms.length > 0 ? terms.map((term) => term.word).join(" ") : text;
}

export function hasSameWords(answer: AnalysedText, reference: AnalysedText): boolean {
  return answer.terms.length === reference.terms.length && wording(answer) === wording(reference);
}

/** The yes or no that a text opens with. */
function verdictOf({ terms: [first, second] }: AnalysedText): boolean | undefined {
  const standsAlone =
    first?.kind === "word" && (second?.clause !== first.clause || second.kind === "filler");
  return standsAlone ? VERDICTS.get(first.word) : undefined;
}

function isNoAttempt({ answer, matches }: Comparison): boolean {
  if (answer.terms.length > 12 || !NO_ATTEMPT.test(wording(answer))) return false;
  if (matches.some(({ wanted }) => share(novelLinks(wanted)) > 0.5)) return false;
  return matches[0].offered.every(
    ({ term, given }) =>
      given || term.kind === "filler" || term.kind === "negator" || EXCUSES.test(term.word),
  );
}

/** The case of an answer that has none of any reference's own words. */
function withoutOverlap({ matches }: Comparison): PlainCase | undefined {
  if (matches.some(({ wanted }) => novelLinks(wanted).some((link) => link.partner)))
    return undefined;
  const { offered } = matches[0];
  const added = offered.filter((link) => !link.given).length;
  if (added >= 12) return "off-topic";
  return 2 * added <= offered.length ? "echo" : undefined;
}

function byShortKey(match: Match, { question, answer }: Comparison): PlainCase | undefined {
  const { links: key = [], exact } = shortKey(match, question) ?? {};
  if (key.length === 0) return undefined;
  // Where the question lists the choices, naming another of them counts too.
  const isChoice = key.every((link) => link.given);
  const rivals = match.offered.filter(
    ({ term, strength, given }) =>
      strength === 0 &&
      (isChoice || !given) &&
      term.kind !== "filler" &&
      term.negation === 0 &&
      !isLinking(term.key),
  );
  // Beside a bare key, "non", "pas" or "ne" may as well be part of a name.
  if (
    rivals.some(({ term }) => isNonEnglishNegator(term.word) && !/^[a-z]{2,4}$/.test(term.word)) &&
    key.every(isFound)
  )
    return "non-english-negation";
  if (key.some((link) => link.conflict || isDeniedInClause(link, match.reference))) {
    // "Anosmia is the lack of smell" has its negator from the question.
    if (answer.terms.some(({ kind, key }) => kind === "negator" && question.byKey.has(key)))
      return undefined;
    return rivals.length <= key.length + 1 ? "denied" : undefined;
  }
  if (key.every(isFound)) return withWholeKey(key, rivals, match, answer);
  if (key.some((link) => isValue(link) && !isFound(link)) && rivals.some(isValue))
    return "wrong-value";
  // "Carbon monoxide" is not most of "carbon dioxide".
  const isHalfATerm =
    key.length === 2 &&
    match.offered.length <= 3 &&
    key[1].term.start === key[0].term.end + 1 &&
    key.some(isFound);
  const repeatsTheRest =
    match.wanted.length > key.length &&
    match.wanted.every((link) => isFound(link) || key.includes(link));
  // A forename may do for a person, as "Napoleon" does.
  if (
    exact &&
    match.wanted.length === match.reference.terms.length &&
    match.wanted.length > key.length &&
    match.offered.length <= 2 &&
    match.wanted.some((link) => isFound(link) && !link.given && !key.includes(link))
  )
    return rivals.length > 0 ? "other-key" : "doubtful-key";
  // Real answers have too many other ways to say what a sentence says.
  const isWhole = exact && match.wanted.length === key.length;
  if (rivals.length > 2 || !(isWhole || isHalfATerm || (repeatsTheRest && rivals.length > 0)))
    return undefined;
  if (rivals.length > 0) return "other-key";
  return key.some(isFound) ? "part-of-key" : undefined;
}

function withWholeKey(
  key: readonly TermLink[],
  rivals: readonly TermLink[],
  match: Match,
  answer: AnalysedText,
): PlainCase | undefined {
  const { reference, wanted } = match;
  if (wanted.some((link) => link.conflict)) return undefined;
  if (namesAnother(match, key, answer)) return "other-key";
  if (isAmbiguous(match, key, rivals, answer)) return "doubtful-key";
  // "Austen Shelley Eliot" is a list of guesses.
  const isBare = answer.terms.length === answer.content.length && !/[,(]/.test(answer.text);
  if (isBare && rivals.length >= 3 && reference.terms.length === wanted.length)
    return "part-of-key";
  if (rivals.length > 0 && answer.byKey.has("or") && !reference.byKey.has("or")) {
    return answer.content.length <= key.length + 3 ? "part-of-key" : undefined;
  }
  const value = key.findLast(isValue)?.partner;
  const otherValue = rivals.findLast(isValue)?.term;
  if (value && otherValue) {
    const isWorking =
      otherValue.start < value.start && ["=", "so", "is"].some((word) => answer.byKey.has(word));
    return isWorking ? "key" : undefined;
  }
  const beside = rivals.filter(({ term }) =>
    key.some((link) => link.partner?.clause === term.clause),
  );
  return beside.length <= 2 ? "key" : undefined;
}

/**
 * "The water does not evaporate, it sinks in". A right answer often negates a word of a longer
 * reference, or supposes the opposite, so those are left to the members.
 */
function isNegated({ answer, matches }: Comparison): boolean {
  const [{ reference, wanted }] = matches;
  if (reference.negators > 0 || /[.!?]\s+\S/.test(reference.text)) return false;
  if (/\b(?:if|unless|without|otherwise)\b/i.test(answer.text)) return false;
  const isAccepted = ({ offered }: Match): boolean =>
    offered.some(({ term, partner }) => term.negation > 0 && (partner?.negation ?? 0) > 0);
  const negates = ({ conflict, opposed, given }: TermLink): boolean =>
    conflict && !opposed && !given;
  return wanted.some(negates) && !matches.some(isAccepted);
}

/** "Paris is not the capital" denies "Paris", though the negator comes after it. */
function isDeniedInClause({ term, partner }: TermLink, reference: AnalysedText): boolean {
  if (reference.negators > 0 || partner?.key !== term.key) return false;
  return partner.negation > 0 || partner.beforeNegation;
}
