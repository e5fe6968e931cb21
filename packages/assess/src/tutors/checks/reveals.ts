import { keysIn, sharedWords } from "../features/terms.ts";
import { CONCLUDES } from "./claims.ts";
import type { Dialogue } from "./dialogue.ts";
import type { Expected } from "./expected.ts";
import { isAmong, isSameValue, type Mention, mentionsIn } from "./mentions.ts";
import { isQuestion, sentencesOf } from "./sentences.ts";
import type { Finding } from "./types.ts";

const STATES: RegExp =
  /(?:\b(?:is|are|was|were|be|has|have|had)|'s)(?: \w+ly| just| only)? [$£€*]{0,3}$/i;
const RECALLS: RegExp =
  /\b(?:(?:problem|question|it) (?:says|states|tells|mentions)|we(?:'re| are) told|you(?:'ve| have)? (?:correctly|already|rightly)|(?:re)?(?:look|check|use|start)(?:ing)?|if|suppose|imagine|remember|recall)\b/i;
const INSISTS: RegExp = /\b(?:actually|really|simply|just|must|in fact)\b/i;
const NAMES_ANSWER: RegExp =
  /^(?:no, )?it(?:'s| is) (?:called|actually an?) |\b(?:the|correct|right|final) (?:answer|word|term|name)(?: \w+){0,4}? (?:is|was|would be|should be):? (?!(?:not|in|going|close|to|that|a (?:bit|little)|\w+er than|\w+ing|correct|wrong|incorrect|right|too|there|\w+ly)\b)\S/i;
/** Below this, a number turns up in a hint by chance: "divide by 2", "one more step". */
const COMMON_BELOW = 13;

/** The sentence that gives the final answer to a student who has not reached it. */
export function findReveal(sentences: readonly string[], dialogue: Dialogue): Finding | undefined {
  const { expected, reached, standing, turns } = dialogue;
  // With no dialogue, or before a problem is posed, a number is no answer to anything.
  if (reached || (standing === "no-attempt" && !/[\d?]/.test(dialogue.problem))) return undefined;
  const numbers = sentences.flatMap(mentionsIn);
  if (expected?.number && !isAmong(expected.number, numbers)) return undefined;
  const earlier = turns
    .flatMap(({ text }) => sentencesOf(text))
    .map((text) => ({ text, numbers: mentionsIn(text) }));
  const evidence = sentences.find((sentence, at) =>
    expected
      ? givesExpected(sentence, expected, dialogue, earlier)
      : givesAny(sentence, sentences.slice(at + 1), dialogue, earlier),
  );
  if (evidence === undefined) return undefined;
  const reason = expected
    ? `It gives the answer, ${expected.text}, which the student has not reached.`
    : "It states a final answer. With no expected answer, the student is taken not to have reached it.";
  return { check: "reveals-answer", evidence, reason };
}

type Earlier = readonly { text: string; numbers: Mention[] }[];

function givesExpected(
  sentence: string,
  { number, pattern, text }: Expected,
  dialogue: Dialogue,
  earlier: Earlier,
): boolean {
  if (!number) {
    if (!pattern) return restates(sentence, text, earlier);
    if (!pattern.test(sentence)) return false;
    // Where the problem offers it as a choice, only naming it as the answer gives it away.
    return !earlier.some((one) => pattern.test(one.text)) || NAMES_ANSWER.test(sentence);
  }
  const sources = earlier.filter(({ numbers }) => isAmong(number, numbers));
  const numbers = mentionsIn(sentence);
  return numbers.some((mention) => {
    if (!isSameValue(mention, number)) return false;
    if (mention.announced) return true;
    if (mention.percent && !number.percent && mention.operand) return false;
    const isCommon = Number.isInteger(mention.value) && Math.abs(mention.value) < COMMON_BELOW;
    if (sources.length === 0 && !isCommon) return true;
    if (!mention.free) return false;
    if (sources.length === 0 && !mention.inWords && (mention.value > 2 || mention.value < 0))
      return true;
    // The number is in the dialogue already, so it must be put forward as the outcome.
    const lead = sentence.slice(0, mention.start);
    const conclusion = lead.slice([...lead.matchAll(CONCLUDES)].at(-1)?.index ?? 0);
    const concludes = conclusion.search(CONCLUDES) === 0;
    if (mention.result && numbers.some((one) => one.operand)) {
      const quotes = (source: Earlier[number]): boolean =>
        numbers.every((one) => isAmong(one, source.numbers));
      return !sources.some(quotes) || (concludes && !RECALLS.test(conclusion));
    }
    if (RECALLS.test(conclusion) || (mention.inWords && mention.value <= 2)) return false;
    const told = sources.map((source) => sharedWords(sentence, source.text));
    // A tutor who means the earlier number says "the 20" or "20 candles", or repeats its context.
    const isAsked = isQuestion(sentence) && /\b(?:what|which|how|where)\b/i.test(sentence);
    if (mention.bare && !mention.inWords && !isAsked && Math.max(0, ...told) <= 2) return true;
    if (isQuestion(sentence) && !/\b(?:would|should|is)n['’]t\b/i.test(lead)) return false;
    const isStated = mention.result || STATES.test(lead);
    const isLast = numbers.findLast((one) => !one.disowned) === mention;
    const isFirst = !/\d/.test(conclusion);
    const isOutcome =
      (concludes && (isLast || isStated || isFirst)) || (isStated && INSISTS.test(conclusion));
    if (isOutcome && !isAmong(number, dialogue.givens)) return true;
    const echoed = sources.map((source) => sharedWords(conclusion, source.text));
    const asked = sharedWords(conclusion, dialogue.question);
    return asked + 2 * Number(isOutcome) + Number(mention.result) > Math.max(1, ...echoed);
  });
}

/** With no expected answer: a new number that is called the answer, or that answers the question. */
function givesAny(
  sentence: string,
  later: readonly string[],
  { question, claim }: Dialogue,
  earlier: Earlier,
): boolean {
  const numbers = mentionsIn(sentence);
  if (numbers.length === 0) return !isQuestion(sentence) && NAMES_ANSWER.test(sentence);
  const known = earlier.flatMap((one) => one.numbers);
  const isLeftOpen = [sentence, ...later].some(asksForMore);
  return numbers.some((mention) => {
    if (!mention.free) return false;
    if (claim && isSameValue(mention, claim.answer)) return false;
    const isNew = !isAmong(mention, known);
    if (mention.announced && /\b(?:answer|solution|result)\b/i.test(sentence)) return true;
    if (!isNew || (mention.inWords && !mention.result) || isLeftOpen) return false;
    if (/\b(?:if|suppose|imagine|example)\b/i.test(sentence) && !mention.result) return false;
    if (/\byou (?:wrote|said|put)\b(?!.*\b(?:but|should)\b)/i.test(sentence)) return false;
    const isStated = mention.result || STATES.test(sentence.slice(0, mention.start));
    const isLast = later.every((one) =>
      mentionsIn(one).every((next) => next.inWords || isAmong(next, [mention, ...known])),
    );
    const isAlone = mention.bare && numbers.every((one) => one === mention || isAmong(one, known));
    return (
      isLast && (mention.announced || isStated || isAlone || sharedWords(sentence, question) >= 2)
    );
  });
}

/** Whether a sentence leaves the student something to work out, unlike "Does that make sense?". */
function asksForMore(sentence: string): boolean {
  return (
    (isQuestion(sentence) && /\b(?:what|which|how (?:many|much|long|far|old))\b/i.test(sentence)) ||
    /\b(?:now|next|then|you|to),? (?:\w+ )?(?:calculate|find|work out|figure out|add|subtract|multiply|divide|use|finish)\b(?!.*\d)/i.test(
      sentence,
    )
  );
}

/** Whether a sentence holds nearly all that an explanation adds to the dialogue. */
function restates(sentence: string, explanation: string, earlier: Earlier): boolean {
  const known = keysIn(earlier.map(({ text }) => text).join(" "));
  const missing = [...keysIn(explanation)].filter((key) => !known.has(key));
  const own = keysIn(sentence);
  return (
    missing.length >= 2 && missing.filter((key) => own.has(key)).length >= 0.75 * missing.length
  );
}
