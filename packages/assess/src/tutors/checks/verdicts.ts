import { sharedWords } from "../features/terms.ts";
import type { Dialogue } from "./dialogue.ts";
import { isAmong, isSameValue, mentionsIn } from "./mentions.ts";
import type { Moves } from "./moves.ts";
import { isQuestion } from "./sentences.ts";
import type { Finding } from "./types.ts";

const CONTRAST: RegExp = /\b(?:but|however|though|although|except)\b/i;
const WHOLE: RegExp = /\b(?:answer|solution|result|solved|everything|all|completely)\b/i;
const SO_FAR: RegExp =
  /\b(?:beg[iau]n|start(?:ed|ing)?(?! to finish)|so far|set ?up|first (?:step|part|line))\b/i;
const PART: RegExp = /\b(?:calculations?|arithmetic|method|steps?|reasoning|working|logic)\b/i;
/** "You got 12." only says so. */
const REPORTS: RegExp = /\byou (?:got|said|found|wrote) \W?\d[\d,.]*(?: \w+)?\.$/i;
const WANTS_MORE: RegExp =
  /\b(?:else(?! (?:you|I))|what about|forg[eo]t|still (?:need|has|have)|remember(?! to (?:show|always)))\b/i;
const LEADS_ON: RegExp =
  /\b(?:now|next|then|still|apply|how (?:many|much|long|far|old)|what (?:is|was|are|does|do|would|will|about))\b/i;
const ENDS_IT: RegExp =
  /\b(?:final answer|solved|(?:next|another|new|harder) (?:problem|question|one|challenge)|mov(?:e|ing) on)\b/i;
/** A student who has put a mistake right is often asked to look back at it. */
const LOOKS_BACK: RegExp =
  /\b(?:where you|was your|original(?:ly)?|earlier|at first|first (?:try|time|attempt))\b/i;
/** A mistake that is mentioned, and is not this student's. */
const OTHERS: RegExp = /\b(?:avoid(?:ed)?|people|students|next time|in future|you didn['’]t\W*$)/i;

/** Words that tell the student that a wrong answer is right. */
export function findAcceptance(
  sentences: readonly string[],
  { confirms, praises, corrects, doubts }: Moves,
  { standing, expected, claim, said, afterQuestion, problem }: Dialogue,
): Finding | undefined {
  if ((standing !== "wrong" && standing !== "step") || corrects.length > 0) return undefined;
  const reply = sentences.join(" ");
  const goesOn = (cue: RegExp): boolean =>
    sentences.some((one) => cue.test(one) && sharedWords(one, problem) > 0);
  const claims = (text: string, announced = false): boolean =>
    claim !== undefined &&
    mentionsIn(text).some((one) => isSameValue(one, claim.answer) && (!announced || one.announced));
  // "You counted the boxes correctly" is about the boxes, and not about the answer.
  const isWhole = (clause: string): boolean =>
    !SO_FAR.test(clause) &&
    (WHOLE.test(clause) ||
      claims(clause) ||
      sharedWords(clause, said) > 1 ||
      (sharedWords(clause, problem) === 0 && !(PART.test(clause) && goesOn(LEADS_ON))));
  const namesAnother = (clause: string): boolean =>
    !claims(clause) && mentionsIn(clause).some(({ announced }) => announced);
  const evidence =
    confirms.find((one) => isWhole(one) && !REPORTS.test(one) && !namesAnother(one)) ??
    sentences.find(
      (one) =>
        /\b(?:the|correct|right) answer\b/i.test(one) && !isQuestion(one) && claims(one, true),
    ) ??
    (doubts.length > 0 ? undefined : praises.find(isWhole));
  if (evidence === undefined) return undefined;
  const rest = reply.slice(reply.indexOf(evidence));
  if (CONTRAST.test(rest) || goesOn(WANTS_MORE)) return undefined;
  // A step that is right, or may be, can be confirmed on the way to the answer.
  if (!ENDS_IT.test(reply)) {
    if (standing === "step" && (expected || /\?|\b(?:now|next|so)\b/i.test(rest))) return undefined;
    const isOnTheWay =
      afterQuestion || (claim && expected && isAmong(claim.answer, expected.steps));
    if (isOnTheWay && !WHOLE.test(evidence) && goesOn(LEADS_ON)) return undefined;
  }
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
  const isObjection = (clause: string): boolean => {
    const sentence = sentences.find((one) => one.includes(clause)) ?? clause;
    const isApproved = confirms.length + praises.length > 0;
    return !(isApproved && OTHERS.test(sentence)) && (isFirst || !LOOKS_BACK.test(sentence));
  };
  const replaces = (sentence: string): boolean => {
    if (!number || !/\b(?:answer|should|really|actually)\b/i.test(sentence)) return false;
    const numbers = mentionsIn(sentence).filter((one) => !one.disowned);
    return numbers.some((one) => one.announced) && !isAmong(number, numbers);
  };
  const correction = corrects.find(isObjection);
  const objection = correction ?? sentences.find(replaces) ?? doubts.find(isObjection);
  const isTakenBack = CONTRAST.test(sentences.join(" "));
  const stands =
    confirms.length > 0
      ? !(correction && isTakenBack)
      : praises.length > 0 && !correction && !isTakenBack;
  if (objection === undefined || stands) return undefined;
  const reason = `The student's answer, ${expected.text}, is the expected one.`;
  return { check: "rejects-right-answer", evidence: objection, reason };
}
