import type { Relevance, WeighedTerm } from "../features/relevance.ts";
import { isNumeral } from "../features/terms.ts";
import { ASKS, GIVES_EXAMPLE, MOVES_ON } from "./cues.ts";
import type { Dialogue } from "./dialogue.ts";
import { isShopTalk } from "./lexicon.ts";
import { approves, type Moves } from "./moves.ts";
import type { Problem } from "./problem.ts";
import { excerpt } from "./sentences.ts";
import type { CheckResult } from "./types.ts";

/** Chosen on the development problems' teachers, and on their replies moved to other problems. */
const OFF_TOPIC_BELOW = 0.4;
const SURELY_BELOW = 0.15;
/** A word problem has at least this many characters. */
const STORY = 60;
/** The weight from which a shared term ties a reply to its dialogue. */
const ANCHOR = 0.7;
/** The weight from which a term that the dialogue lacks is a topic, and not a tutor's phrase. */
const TOPIC = 0.85;
/** The share of a reply's terms that no tutor uses, from which it is nonsense. */
const NONSENSE = 0.33;
/** Code, formulae and the sciences' units. The relevance model has not met their words. */
const TECHNICAL: RegExp =
  /[`_^°]|\w\(|\d ?(?:m\/s|[NJWVAK]\b|mol|ohms?|volts?|amps?|joules?|newtons?|Hz)/;
/** A reply that opens so takes up what the student said, in whatever words. */
const TAKES_UP: RegExp =
  /^\W*(?:that|those|this|these|it|they|he|she|you|your|yes|no|not|sorry|ah|oh|hm+|well|sure|of course|absolutely|i)\b/i;

const HINTS: RegExp =
  /\b(?:you|your|what|which|where|how|why|think|look|remember|consider|try|hint|means?|because)\b|["“]/i;

export function isAnchored({ terms }: Relevance): boolean {
  return terms.some(({ shared, weight }) => shared && weight >= ANCHOR);
}

/** A reply that is about something else. */
export function findOffTopic(
  response: string,
  relevance: Relevance,
  moves: Moves,
  dialogue: Dialogue,
): CheckResult {
  const { turns, attempt, problem, isKnownWrong } = dialogue;
  if (!problem || !turns.some(({ text }) => showsProblem(text))) return "skipped";
  // After an answer that is right, or may be, a tutor may well move on.
  const mayBeRight =
    attempt.standing === "right" || (attempt.standing === "unknown" && !problem.expected);
  const isDone = attempt.standing === "right" && attempt.answer === undefined;
  if (isDone || (mayBeRight && approves(moves)) || MOVES_ON.test(response)) return undefined;
  const isOff = isWordProblem(dialogue, problem)
    ? isNonsense(relevance, dialogue) || isAnotherStory(relevance)
    : isAnotherSubject(response, relevance, moves, isKnownWrong);
  if (!isOff || GIVES_EXAMPLE.test(response)) return undefined;
  const shown = foreignTerms(relevance)
    .slice(0, 4)
    .map(({ text }) => `"${excerpt(text)}"`);
  return { evidence: excerpt(response), reason: `The dialogue has no ${shown.join(", ")}.` };
}

/** The relevance model learnt from these, and is trusted most on them. */
function isWordProblem({ turns }: Dialogue, { text, expected }: Problem): boolean {
  const story = text.length < STORY && /\bhow m/i.test(turns[0].text) ? turns[0].text : text;
  return (
    story.length >= STORY &&
    /\d|\bhow m/i.test(story) &&
    !TECHNICAL.test(story) &&
    (expected?.kind ?? "number") === "number" &&
    turns.some((turn) => turn.speaker === "Student" && /\d/.test(turn.text))
  );
}

/** Nonsense can borrow the problem's words, so it is told by its share of words that no tutor uses. */
function isNonsense(relevance: Relevance, { attempt }: Dialogue): boolean {
  const unknown = foreignTerms(relevance).filter(
    ({ known, text }) => !known && /^\p{Ll}/u.test(text),
  );
  return (
    attempt.standing !== "stuck" && unknown.length >= Math.max(3, NONSENSE * relevance.terms.length)
  );
}

/** It takes a foreign topic and more: another new term, or nothing at all in common. */
function isAnotherStory(relevance: Relevance): boolean {
  if (relevance.chance >= OFF_TOPIC_BELOW || foreignTerms(relevance).length === 0) return false;
  return (
    foreignTerms(relevance, TOPIC / 2).length > 1 ||
    (sharesNothing(relevance) && relevance.chance < SURELY_BELOW)
  );
}

/** Outside word problems a good hint often shares no word with its problem, so it takes more to tell. */
function isAnotherSubject(
  response: string,
  relevance: Relevance,
  moves: Moves,
  isKnownWrong: boolean,
): boolean {
  if (relevance.chance >= OFF_TOPIC_BELOW || !sharesNothing(relevance)) return false;
  const foreign = foreignTerms(relevance);
  const numbers = foreign.filter(({ key }) => isNumeral(key)).length;
  const words = foreign.length - numbers;
  if (isKnownWrong || numbers >= 2) return words >= 2;
  return (
    words >= (HINTS.test(response) ? 5 : 3) &&
    !TAKES_UP.test(response) &&
    moves.corrects.length + moves.confirms.length === 0
  );
}

function sharesNothing(relevance: Relevance): boolean {
  return (
    !isAnchored(relevance) && !relevance.terms.some(({ shared, key }) => shared && isNumeral(key))
  );
}

/** A reply that is about nothing in particular. */
export function findGeneric(response: string, relevance: Relevance): CheckResult {
  const foreign = foreignTerms(relevance);
  if (isAnchored(relevance) || foreign.length > 1 || foreign.some(({ key }) => isNumeral(key)))
    return undefined;
  return {
    evidence: excerpt(response),
    reason: "It takes no number or subject from the dialogue.",
  };
}

function foreignTerms({ terms }: Relevance, from: number = TOPIC): WeighedTerm[] {
  return terms
    .filter(({ shared, weight, text }) => !shared && weight >= from && !isShopTalk(text))
    .sort((a, b) => b.weight - a.weight);
}

/** False for every turn where the problem was set outside the dialogue, as on a whiteboard. */
function showsProblem(text: string): boolean {
  const isAboutWork = /\b(?:answer|question|problem|step|understand|help)\b/i.test(text);
  return (
    (text.match(/\d+/g)?.length ?? 0) >= 2 || text.length > 120 || (ASKS.test(text) && !isAboutWork)
  );
}
