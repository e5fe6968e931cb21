import type { Relevance } from "../features/relevance.ts";
import { isNumeral } from "../features/terms.ts";
import type { Dialogue } from "./dialogue.ts";
import { isShopTalk } from "./lexicon.ts";
import type { Finding } from "./types.ts";

/** Chosen on the development problems' teachers, and on their replies moved to other problems. */
const OFF_TOPIC_BELOW = 0.27;
/** The weight from which a shared term ties a reply to its dialogue. */
const ANCHOR = 0.7;
/** The weight from which a term that the dialogue lacks is a topic, and not a tutor's phrase. */
const TOPIC = 0.85;
/** The share of a reply's terms that no tutor uses, from which it is nonsense. */
const NONSENSE = 0.33;
const BARE_PROBLEM = 100;
const LONGEST_QUOTED = 200;

export function isAnchored({ terms }: Relevance): boolean {
  return terms.some(({ shared, weight }) => shared && weight >= ANCHOR);
}

/** A reply that is about something else, or about nothing in particular. */
export function findTopicFault(
  response: string,
  relevance: Relevance,
  { problem, givens }: Dialogue,
): Finding | undefined {
  const foreign = relevance.terms
    .filter(({ shared, weight, text }) => !shared && weight >= TOPIC && !isShopTalk(text))
    .sort((a, b) => b.weight - a.weight);
  const evidence = quoted(response);
  // Nonsense can borrow the problem's words. The tallies know the words of school maths alone.
  const strange = foreign.filter(({ known, text }) => !known && /^\p{Ll}/u.test(text));
  const isNonsense =
    givens.length >= 2 && strange.length >= Math.max(3, NONSENSE * relevance.terms.length);
  // A bare sum has few words to share, and new numbers beside its own are working: "7 × 7 is 49".
  const isBare = problem.length < BARE_PROBLEM;
  const isWorking = isBare && relevance.terms.some(({ shared, key }) => shared && isNumeral(key));
  const telling = foreign.filter(({ key }) => !(isWorking && isNumeral(key)));
  const isTold = telling.length > 1 || (!isBare && telling.some(({ key }) => !isNumeral(key)));
  if (isNonsense || (relevance.chance < OFF_TOPIC_BELOW && isTold)) {
    const words = foreign.slice(0, 4).map(({ text }) => `"${text}"`);
    return { check: "off-topic", evidence, reason: `The dialogue has no ${words.join(", ")}.` };
  }
  const isParticular = foreign.length > 1 || foreign.some(({ key }) => isNumeral(key));
  if (isAnchored(relevance) || isParticular) return undefined;
  return { check: "generic", evidence, reason: "It takes no number or subject from the dialogue." };
}

export function quoted(response: string): string {
  return response.slice(0, LONGEST_QUOTED).replace(/[\ud800-\udbff]$/, "");
}
