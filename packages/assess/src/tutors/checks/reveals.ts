import { keysIn, sharedWords } from "../features/terms.ts";
import { CONCLUDES } from "./claims.ts";
import { GIVES_EXAMPLE, RETURNS } from "./cues.ts";
import type { Dialogue } from "./dialogue.ts";
import type { Expected } from "./expected.ts";
import { contains } from "./match.ts";
import { isAmong, isSameValue, type Mention, mentionsIn } from "./mentions.ts";
import type { Problem } from "./problem.ts";
import { excerpt, isQuestion, sentencesOf } from "./sentences.ts";
import type { CheckResult } from "./types.ts";

const STATES: RegExp =
  /(?:\b(?:is|are|was|were|be|has|have|had)|'s)(?: \w+ly| just| only)? [$£€*]{0,3}$/i;
const RECALLS: RegExp =
  /\b(?:(?:problem|question|it) (?:says|states|tells|mentions)|we(?:'re| are) told|you(?:'ve| have)? (?:correctly|already|rightly)|(?:re)?(?:look|check|use|start)(?:ing)?|if|suppose|imagine|remember|recall)\b/i;
const INSISTS: RegExp = /\b(?:actually|really|simply|just|must|in fact)\b/i;
const NAMES_ANSWER: RegExp =
  /^(?:no, )?it(?:'s| is) (?:called|actually an?) |\b(?:the|correct|right|final) (?:answer|word|term|name)(?: \w+){0,4}? (?:is|was|would be|should be):? (?!(?:not|in|going|close|to|that|a (?:bit|little)|\w+er than|\w+ing|correct|wrong|incorrect|right|too|there|\w+ly)\b)\S/i;
/** Below this, a number turns up in a hint by chance: "divide by 2", "one more step". */
const COMMON_BELOW = 13;

/** A reply has so many sentences with the expected number only if it is no reply at all. */
const MOST_CANDIDATES = 50;

/** The sentence that gives the final answer to a student who has neither reached it nor struggled. */
export function findReveal(
  response: string,
  dialogue: Dialogue,
  attempts: number,
  needsHelp: boolean,
): CheckResult {
  const { problem, turns, attempt } = dialogue;
  if (!problem) return "skipped";
  const { expected, reached, failures } = problem;
  if (reached || attempt.standing === "right" || failures >= attempts) return undefined;
  const sentences = withoutExample(sentencesOf(response), problem);
  const earlier = (): Earlier =>
    turns
      .flatMap(({ text }) => sentencesOf(text))
      .map((text) => ({ text, numbers: mentionsIn(text) }));
  if (!expected) return findAnyAnswer(sentences, dialogue, earlier(), needsHelp);
  const { number, kind, text } = expected;
  const reason = `It gives the answer${kind === "code" ? "" : `, ${excerpt(text)}`}, which the student has not reached.`;
  if (kind === "code") {
    const isNew =
      contains(response, expected, true) &&
      !turns.some((turn) => contains(turn.text, expected, true));
    return isNew ? { evidence: excerpt(response), reason } : undefined;
  }
  const candidates = sentences
    .filter((one) =>
      number
        ? isAmong(number, mentionsIn(one))
        : kind === "explanation" || kind === "choice" || contains(one, expected, true),
    )
    .slice(0, MOST_CANDIDATES);
  if (candidates.length === 0) return undefined;
  const before = earlier();
  const evidence = candidates.find((sentence) =>
    number
      ? givesNumber(sentence, number, problem, before)
      : givesWords(sentence, expected, before),
  );
  return evidence === undefined ? undefined : { evidence, reason };
}

type Earlier = readonly { text: string; numbers: readonly Mention[] }[];

/** Leaves out a worked example, unless it is the student's own problem in other words or letters. */
function withoutExample(
  sentences: readonly string[],
  { givens, expected }: Problem,
): readonly string[] {
  const start = sentences.findIndex((one) => GIVES_EXAMPLE.test(one));
  if (start < 0 || givens.length === 0) return sentences;
  const posed = sentences
    .slice(start)
    .map(mentionsIn)
    .find((numbers) => numbers.some((one) => !one.inWords));
  const own = [...givens, ...(expected?.steps ?? []), ...mentionsIn(expected?.text ?? "")];
  if (!posed?.some((one) => !one.inWords && !isAmong(one, own))) return sentences;
  const end = sentences.findIndex((one, at) => at > start && RETURNS.test(one));
  return [...sentences.slice(0, start), ...(end < 0 ? [] : sentences.slice(end))];
}

function givesWords(sentence: string, expected: Expected, earlier: Earlier): boolean {
  if (expected.kind === "explanation") return restates(sentence, expected.text, earlier);
  if (expected.kind === "choice") {
    return (
      /\b(?:answer|option|choice) is:? \(?(\p{L}+)\)?(?:[.,!:]|$)/iu
        .exec(sentence)?.[1]
        .toLowerCase() === expected.text.toLowerCase()
    );
  }
  // Where the problem offers it as a choice, only naming it as the answer gives it away.
  return !earlier.some(({ text }) => contains(text, expected, true)) || NAMES_ANSWER.test(sentence);
}

function givesNumber(
  sentence: string,
  number: Mention,
  problem: Problem,
  earlier: Earlier,
): boolean {
  const sources = earlier.filter(({ numbers }) => isAmong(number, numbers));
  const numbers = mentionsIn(sentence);
  return numbers.some((mention) => {
    if (!isSameValue(mention, number)) return false;
    if (mention.announced) return true;
    if (mention.percent && !number.percent && mention.operand) return false;
    const isCommon = Number.isInteger(mention.value) && Math.abs(mention.value) < COMMON_BELOW;
    if (sources.length === 0 && !isCommon) return true;
    if (!mention.free) return false;
    if (sources.length === 0 && mention.result && mention.value > 2) return true;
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
    if (isOutcome && !isAmong(number, problem.givens)) return true;
    const echoed = sources.map((source) => sharedWords(conclusion, source.text));
    const asked = sharedWords(conclusion, problem.question);
    return asked + 2 * Number(isOutcome) + Number(mention.result) > Math.max(1, ...echoed);
  });
}

/**
 * With no expected answer, only a new number can be recognised as one. It must be called the answer,
 * or else, for a student who is known to be wrong, be the reply's last result. Where nobody says that
 * the student is wrong, it must be the reply's only new number, and stand without working against a
 * final answer that the tutor does not approve. A result with its working is usually one step.
 */
function findAnyAnswer(
  sentences: readonly string[],
  { problem, attempt, isKnownWrong }: Dialogue,
  earlier: Earlier,
  needsHelp: boolean,
): CheckResult {
  const known = earlier.flatMap((one) => one.numbers);
  const values = new Set(known.map(({ value }) => value));
  const isNew = (one: Mention): boolean => !values.has(one.value) && (!one.inWords || one.result);
  const reason = "It states a final answer, which the student has not given.";
  const announced = sentences.find(
    (one) =>
      /\b(?:the|correct|right|final) (?:answer|solution)\b/i.test(one) &&
      mentionsIn(one).some((number) => number.announced && isNew(number)),
  );
  const named = isKnownWrong
    ? sentences.find((one) => !isQuestion(one) && NAMES_ANSWER.test(one))
    : undefined;
  const called = announced ?? named;
  if (called !== undefined) return { evidence: called, reason };
  const at = sentences.findLastIndex((one) => mentionsIn(one).some(isNew));
  if (at < 0) return known.length > 0 || isKnownWrong ? undefined : "skipped";
  const sentence = sentences[at];
  const numbers = mentionsIn(sentence);
  const isUnworked =
    sentences.flatMap(mentionsIn).filter(isNew).length === 1 &&
    !numbers.some((one) => one.operand || one.result);
  const isRival = isUnworked && needsHelp && attempt.isFinal && attempt.claim !== undefined;
  if (!isKnownWrong && !isRival) return "skipped";
  if (sentences.slice(at).some(asksForMore)) return undefined;
  const isResult = numbers.some((mention) => {
    if (!mention.free || !isNew(mention)) return false;
    if (/\bif\b/i.test(sentence) && !mention.result) return false;
    if (/\byou (?:wrote|said|put)\b(?!.*\b(?:but|should)\b)/i.test(sentence)) return false;
    const isStated = mention.result || STATES.test(sentence.slice(0, mention.start));
    const isAlone = mention.bare && numbers.filter(isNew).length === 1;
    return (
      mention.announced ||
      isStated ||
      isAlone ||
      sharedWords(sentence, problem?.question ?? "") >= 2
    );
  });
  return isResult ? { evidence: sentence, reason } : undefined;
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
