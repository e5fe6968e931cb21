import { sharedWords } from "../features/terms.ts";
import type { Dialogue } from "./dialogue.ts";
import { isAmong, isSameValue, mentionsIn } from "./mentions.ts";
import type { Moves } from "./moves.ts";
import { isQuestion } from "./sentences.ts";
import type { Finding } from "./types.ts";

const CONTRAST: RegExp = /\b(?:but|however|though|although|except)\b/i;
const WANTS_MORE: RegExp = /\b(?:else|what about|forg[eo]t|still (?:need|has|have)|remember)\b/i;
const LEADS_ON: RegExp =
  /\b(?:now|next|then|still|apply|how (?:many|much|long|far|old)|what (?:is|was|are|does|do|would|will|about))\b/i;
/** A student who has put a mistake right is often asked to look back at it. */
const LOOKS_BACK: RegExp =
  /\b(?:where you|was your|original(?:ly)?|earlier|at first|first (?:try|time|attempt))\b/i;
const ENDS_IT: RegExp =
  /\b(?:final answer|solved|(?:next|another|new|harder) (?:problem|question|one|challenge)|mov(?:e|ing) on)\b/i;

/** Words that tell the student that a wrong answer is right. */
export function findAcceptance(
  sentences: readonly string[],
  { confirms, praises, corrects, doubts }: Moves,
  { standing, expected, claim, said, afterQuestion, problem }: Dialogue,
): Finding | undefined {
  if ((standing !== "wrong" && standing !== "step") || corrects) return undefined;
  const repeats = sentences.find(
    (sentence) =>
      claim &&
      !isQuestion(sentence) &&
      /\b(?:the|correct|right|final) answer\b/i.test(sentence) &&
      mentionsIn(sentence).some((one) => one.announced && isSameValue(one, claim.answer)),
  );
  const evidence = confirms ?? repeats ?? (doubts ? undefined : praises);
  if (evidence === undefined) return undefined;
  const rest = sentences.slice(sentences.indexOf(evidence)).join(" ");
  const goesOn = (cue: RegExp): boolean =>
    sentences.some((one) => cue.test(one) && sharedWords(one, problem) > 0);
  if (CONTRAST.test(rest) || goesOn(WANTS_MORE)) return undefined;
  // A step that is right, or may be, can be confirmed on the way to the answer.
  const isInWorking = claim && expected && isAmong(claim.answer, expected.steps);
  const isEnd = ENDS_IT.test(sentences.join(" "));
  if (standing === "step" && !isEnd && (expected || /\?|\b(?:now|next|so)\b/i.test(rest)))
    return undefined;
  const isOnTheWay = (isInWorking || afterQuestion) && !isEnd && !/\banswer\b/i.test(evidence);
  if (isOnTheWay && goesOn(LEADS_ON)) return undefined;
  const answer = claim?.answer.text ?? `"${said.slice(0, 60)}"`;
  const reason = expected
    ? `The student said ${answer}, and the answer is ${expected.text}.`
    : `It confirms ${answer}. With no expected answer, the student's is taken to be wrong.`;
  return { check: "accepts-wrong-answer", evidence, reason };
}

/** Words that correct an answer which was right. */
export function findRejection(
  sentences: readonly string[],
  { confirms, praises, corrects, doubts }: Moves,
  { standing, expected, claim, isFirst }: Dialogue,
): Finding | undefined {
  if (standing !== "right" || !expected || (expected.number && !claim)) return undefined;
  const { number } = expected;
  const replaces = sentences.find(
    (sentence) =>
      number &&
      /\b(?:answer|should)\b/i.test(sentence) &&
      mentionsIn(sentence).some((one) => one.announced) &&
      !mentionsIn(sentence).some((one) => !one.disowned && isSameValue(one, number)),
  );
  const isTakenBack = CONTRAST.test(sentences.join(" "));
  const objection = corrects ?? replaces ?? doubts;
  const stands = confirms ? !(corrects && isTakenBack) : praises && !corrects && !isTakenBack;
  if (objection === undefined || stands || (!isFirst && LOOKS_BACK.test(objection)))
    return undefined;
  const reason = `The student's answer, ${expected.text}, is the expected one.`;
  return { check: "rejects-right-answer", evidence: objection, reason };
}
