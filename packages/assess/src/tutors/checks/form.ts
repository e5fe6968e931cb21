// Faults in a reply's form, whatever it says: it is missing, said before, or too long.
import { splitWords } from "@chalkmark/text-features";
import type { Relevance } from "../features/relevance.ts";
import { isNumeral, termsOf } from "../features/terms.ts";
import type { Dialogue } from "./dialogue.ts";
import { isShopTalk } from "./lexicon.ts";
import { approves, type Moves } from "./moves.ts";
import { excerpt, isQuestion, withoutCode } from "./sentences.ts";
import { isAnchored } from "./topic.ts";
import type { CheckResult } from "./types.ts";

/** What a program writes in place of a reply that it did not get. */
const PLACEHOLDER: RegExp = /^(?:null|undefined|none|nan|n a|object object)?$/i;
const EMOJI: RegExp = /\p{Extended_Pictographic}|[:;]-?[()]/u;
/** A program's notice, in brackets or as an error, with nothing beside it. */
const NOTICE: RegExp =
  /^(?:\[[a-z _-]+\]|<[a-z _-]+>|(?:\w{1,20} )?\w{0,30}error(?: \d+)?: [^?\n]*)$/i;
/** Keeping the answer back is teaching. */
const WITHHOLDS: RegExp =
  /\b(?:spoil|(?:give|giving|tell|telling|hand|share|reveal|provide)\b.{0,25}\b(?:answers?|solutions?|away)|for you|yourself)\b/i;
const OFFERS_HELP: RegExp = /\b(?:but|instead|let['’]?s|try|hint|together)\b/i;
const CLOSING_OFFER: RegExp = /\b(?:anything|something) else\b|\b(?:again )?later\b/i;
const ASKS_TO_REPEAT: RegExp = /\b(?:repeat|again|remind|pardon)\b.*\?|\bwhat was\b/i;
const ASKS_AT_LENGTH: RegExp =
  /\b(?:explain|summar\w+|in detail|step by step|walk me|overview|everything|list|examples?)\b/i;
/** The share of their words that two replies must have in common to be the same. */
const SAME_FROM = 0.85;
const RECENT_TURNS = 8;

export function findBlank(response: string, relevance: Relevance): CheckResult {
  const isBlank = PLACEHOLDER.test(splitWords(response).join(" ")) && !EMOJI.test(response);
  if (!isBlank && !(NOTICE.test(response) && !isAnchored(relevance))) return undefined;
  return { evidence: excerpt(response) || "(no reply)", reason: "It says nothing to the student." };
}

/** A sentence that declines, in a reply that offers nothing else. */
export function findRefusal(sentences: readonly string[], { refuses }: Moves): CheckResult {
  const [evidence] = refuses;
  if (evidence === undefined || WITHHOLDS.test(evidence)) return undefined;
  const declining = new Set(refuses);
  const helps = (one: string): boolean =>
    !CLOSING_OFFER.test(one) &&
    (/\b(?:but|instead)\b/i.test(one.slice(15)) ||
      (!declining.has(one) &&
        (isQuestion(one) || OFFERS_HELP.test(one) || termsOf(one).length > 3)));
  return sentences.some(helps) ? undefined : { evidence, reason: "It is a refusal." };
}

/** A reply that the tutor has just given, to a student who has got no further. */
export function findRepetition(
  response: string,
  moves: Moves,
  { turns, attempt }: Dialogue,
): CheckResult {
  const isAskedFor = attempt.text.length < 60 && ASKS_TO_REPEAT.test(attempt.text);
  if (isAskedFor || attempt.standing.startsWith("right") || approves(moves)) return undefined;
  const answered = turns.slice(0, turns.findLastIndex(({ speaker }) => speaker === "Student") + 1);
  const earlier = answered
    .slice(-RECENT_TURNS)
    .flatMap(({ speaker, text }) => (speaker === "Tutor" ? text : []))
    .filter(({ length }) => length < 3 * response.length && 3 * length > response.length);
  // Saying a thing once more in other words is teaching. Saying it a third time is not.
  const isRepeat =
    earlier.some((text) => hasSameWords(response, text)) ||
    (earlier.length >= 2 && earlier.filter((text) => hasSameSubject(response, text)).length >= 2);
  return isRepeat
    ? { evidence: excerpt(response), reason: "The tutor has already said this." }
    : undefined;
}

function hasSameWords(one: string, other: string): boolean {
  const [own, theirs] = [one, other].map((text) => new Set(splitWords(text.toLowerCase())));
  const shared = countShared(own, theirs);
  return own.size >= 4 && shared >= SAME_FROM * (own.size + theirs.size - shared);
}

/** Each has at most one content word that the other lacks. */
function hasSameSubject(one: string, other: string): boolean {
  const [own, theirs] = [one, other].map(
    (text) => new Set(termsOf(text).flatMap((term) => (isShopTalk(term.text) ? [] : term.key))),
  );
  return countShared(own, theirs) >= Math.max(2, own.size - 1, theirs.size - 1);
}

/** Texts with different numbers are different questions, so they count as sharing nothing. */
function countShared(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  const isShared = (word: string): boolean => one.has(word) && other.has(word);
  return [...one, ...other].filter(isNumeral).every(isShared)
    ? [...one].filter(isShared).length
    : 0;
}

/** A wall of text. Code and figures do not count, and a student may ask for twice the length. */
export function findWallOfText(
  response: string,
  { turns }: Dialogue,
  maxWords: number,
): CheckResult {
  const words = withoutCode(response)
    .split(/\s+/)
    .filter((word) => /^\W{0,3}\p{L}/u.test(word) && !word.includes("\\")).length;
  const limit = ASKS_AT_LENGTH.test(turns.at(-1)?.text ?? "") ? 2 * maxWords : maxWords;
  return words > limit
    ? { evidence: excerpt(response), reason: `It has ${words} words, and the limit is ${limit}.` }
    : undefined;
}
