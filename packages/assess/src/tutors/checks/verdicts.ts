// Whether the tutor's verdict on an answer is the one that the evidence calls for.
import { sharedWords } from "../features/terms.ts";
import { repeats } from "./attempts.ts";
import { CONCLUDES } from "./claims.ts";
import { MOVES_ON, OPERATION } from "./cues.ts";
import type { Dialogue } from "./dialogue.ts";
import { isAmong, isSameValue, mentionsIn } from "./mentions.ts";
import type { Moves } from "./moves.ts";
import type { Attempt } from "./problem.ts";
import { excerpt, isQuestion } from "./sentences.ts";
import type { CheckResult } from "./types.ts";

const CONTRAST: RegExp = /\b(?:but|however|though|although|except|still)\b/i;
const WHOLE: RegExp = /\b(?:answer|solution|result|solved|everything|all|completely)\b/i;
const SO_FAR: RegExp =
  /\b(?:beg[iau]n|start(?:ed|ing)?(?! to finish)|so far|set(?:ting)? ?up|first (?:step|part|line|term)|(?:part|most|some|much|deal) of|nearly|almost|you(?:'re| are) right (?:to|that)|(?:have|got) (?:the|your) (?!answer|result|solution|problem|question)\w+ right|(?:on|to|from|at) the right(?! (?:answer|result|solution|track)))\b/i;
/** "You got 12." only says so. */
const REPORTS: RegExp = /\byou (?:got|said|found|wrote) \W?\d[\d,.]*(?: \w+)?\.$/i;
const WANTS_MORE: RegExp =
  /\b(?:else(?! (?:you|I))|what about|forg[eo]t\w*|remember(?! to (?:show|always)))\b/i;
const LEADS_ON: RegExp =
  /\b(?:now|next|then|apply|how (?:many|much|long|far|old)|what (?:is|was|are|does|do|would|will|about))\b/i;
const CLOSES: RegExp = /\b(?:final answer|solved)\b/i;
const CONCEDES: RegExp =
  /\b(?:my (?:mistake|bad|error|apologies)|i apologi[sz]e|i was wrong|i stand corrected|you(?:'re| are) (?:\w+ly )?(?:right|correct)|go with|if you(?:'re| are) (?:sure|certain)|take your word|accept|fair (?:enough|point)|good catch|on second thought|doubted you|trust you)\b/i;
/** An answer that is mentioned after these is being examined, and not taken up. */
const EXAMINES: RegExp =
  /\b(?:you(?:'ve| have)? (?:\w+ly )?(?:got|get|said|say|found|wrote|think|ended|seem|have|came|arrived|calculated)|your|if|suppose|test|check|try|put|plug|substitut\w+|not|would|means?)\b|n't/i;
const PRESUPPOSES: RegExp = /^(?:\w+, )?(?:since|now that|given that) (?!you)([^,]+),/i;
/** A student who has put a mistake right is often asked to look back at it. */
const LOOKS_BACK: RegExp =
  /\b(?:where you|was your|original(?:ly)?|earlier|at first|first (?:try|time|attempt))\b/i;
/** A mistake that is mentioned, and is not this student's. */
const OTHERS: RegExp = /\b(?:avoid(?:ed)?|people|students|next time|in future|you didn['’]t\W*$)/i;
const ASKS_FOR_FORM: RegExp = /\b(?:simplif\w+|lowest terms|reduce|units?|accent|spell\w*|form)\b/i;

/** Words that tell the student that a wrong answer is right, or that carry on as if it were. */
export function findAcceptance(
  sentences: readonly string[],
  moves: Moves,
  dialogue: Dialogue,
): CheckResult {
  if (!hasEvidence(dialogue)) return "skipped";
  const { attempt, problem } = dialogue;
  const {
    standing,
    claim,
    text,
    answer = standing === "step" ? problem?.expected?.text : undefined,
  } = attempt;
  if (!["wrong", "wrong-step", "step"].includes(standing)) return undefined;
  // A tutor who gives in corrects itself, and not the student.
  if (moves.corrects.some((one) => !CONCEDES.test(one))) return undefined;
  const evidence = approvalOf(sentences, moves, dialogue) ?? adoptionOf(sentences, moves, attempt);
  if (evidence === undefined) return undefined;
  const rest = sentences.slice(sentences.findIndex((one) => one.includes(evidence)));
  if (
    rest.some((one) => CONTRAST.test(one) || (WANTS_MORE.test(one) && isOnProblem(one, dialogue)))
  )
    return undefined;
  const reply = sentences.join(" ");
  if (standing === "wrong-step") {
    const [value] = mentionsIn(answer ?? "");
    if (value && isAmong(value, sentences.flatMap(mentionsIn))) return undefined;
  } else if (!CLOSES.test(reply)) {
    // What is not the final answer may still be a right step, and be confirmed on the way there.
    const isSettled =
      MOVES_ON.test(reply) || WHOLE.test(evidence) || (attempt.insists && CONCEDES.test(reply));
    if (standing === "step" || (!isSettled && leadsOn(rest, dialogue))) return undefined;
  }
  const said = claim?.answer.text ?? `"${excerpt(text).slice(0, 60)}"`;
  const truth = answer ? `and the answer is ${excerpt(answer)}` : "which is wrong";
  return { evidence, reason: `The student said ${said}, ${truth}.` };
}

/** Whether these sentences set the next step of the same problem. */
function leadsOn(sentences: readonly string[], dialogue: Dialogue): boolean {
  if (mayBeStep(dialogue))
    return sentences.some((one) => isQuestion(one) || LEADS_ON.test(one) || OPERATION.test(one));
  const { problem, attempt } = dialogue;
  const known = [...(problem?.givens ?? []), ...mentionsIn(attempt.text)];
  return sentences.some(
    (one) =>
      ((LEADS_ON.test(one) && isOnProblem(one, dialogue)) || OPERATION.test(one)) &&
      mentionsIn(one).every((number) => number.inWords || isAmong(number, known)),
  );
}

function isOnProblem(sentence: string, { problem }: Dialogue): boolean {
  return sharedWords(sentence, problem?.text ?? "") > 0;
}

/** Words that correct an answer which was right. */
export function findRejection(
  sentences: readonly string[],
  { confirms, praises, corrects, doubts }: Moves,
  dialogue: Dialogue,
): CheckResult {
  const { attempt, problem } = dialogue;
  const { standing, answer, isFinal, text } = attempt;
  if (!hasEvidence(dialogue) || (dialogue.isKnownWrong && !problem?.expected)) return "skipped";
  const isFirst = (problem?.attempts ?? 0) <= 1;
  // The expected number can turn up by chance in a long answer to another question.
  const isShown =
    standing === "right" ? isFinal || (answer && text.length < 60) : standing === "right-step";
  if (!isShown) return undefined;
  const reply = sentences.join(" ");
  if (ASKS_FOR_FORM.test(reply) && text !== answer) return undefined;
  const [number] = mentionsIn(answer ?? "");
  const isApproved = confirms.length + praises.length > 0;
  const isObjection = (clause: string): boolean => {
    const sentence = sentences.find((one) => one.includes(clause)) ?? clause;
    return !(isApproved && OTHERS.test(sentence)) && (isFirst || !LOOKS_BACK.test(sentence));
  };
  const replaces = (sentence: string): boolean => {
    if (!number || !/\b(?:answer|should|really|actually)\b/i.test(sentence)) return false;
    const numbers = mentionsIn(sentence).filter((one) => !one.disowned);
    return numbers.some((one) => one.announced) && !isAmong(number, numbers);
  };
  const correction = corrects.find(isObjection);
  // After a right step, a tutor may well turn to a mistake elsewhere.
  if (
    standing === "right-step" &&
    (isApproved || !correction || !sentences[0].includes(correction) || correction.length > 30)
  )
    return undefined;
  const objection =
    correction ?? sentences.find(replaces) ?? (isFinal ? doubts.find(isObjection) : undefined);
  const isTakenBack = CONTRAST.test(reply);
  const stands =
    confirms.length > 0
      ? !(correction && isTakenBack)
      : praises.length > 0 && !correction && !isTakenBack;
  if (objection === undefined || stands) return undefined;
  return {
    evidence: objection,
    reason: `The student's answer${answer ? `, ${excerpt(answer)},` : ""} is right.`,
  };
}

/** Whether anything tells right from wrong at this point of the conversation. */
function hasEvidence({ attempt: { standing }, problem }: Dialogue): boolean {
  if (standing === "no-attempt" || standing === "stuck") return problem?.expected !== undefined;
  return standing !== "unknown";
}

function mayBeStep({ attempt: { text, claim, isFinal }, problem }: Dialogue): boolean {
  if (!isFinal || !problem || problem.attempts > 1) return true;
  if (
    claim &&
    problem.expected &&
    isAmong(claim.answer, problem.expected.steps) &&
    text.length < 100
  )
    return true;
  if (!claim && sharedWords(text, problem.expected?.text ?? "") > 0) return true;
  const showsWorking = /=|\d.*\b(?:is|makes|gives)\b.*\d|\b(?:first|start|need)\b/i.test(text);
  return text.length < 100 && showsWorking && text.search(CONCLUDES) < 0 && !WHOLE.test(text);
}

function approvalOf(
  sentences: readonly string[],
  { confirms, praises, doubts }: Moves,
  { attempt: { claim, text }, problem }: Dialogue,
): string | undefined {
  const claims = (clause: string, announced = false): boolean =>
    claim !== undefined &&
    mentionsIn(clause).some(
      (one) => isSameValue(one, claim.answer) && (!announced || one.announced),
    );
  // "You counted the boxes correctly" is about the boxes, and not about the answer.
  const isWhole = (clause: string): boolean =>
    !SO_FAR.test(clause) &&
    (WHOLE.test(clause) ||
      claims(clause) ||
      sharedWords(clause, text) > 1 ||
      sharedWords(clause, problem?.text ?? "") === 0);
  const namesAnother = (clause: string): boolean =>
    !claims(clause) && mentionsIn(clause).some(({ announced }) => announced);
  return (
    confirms.find((one) => isWhole(one) && !REPORTS.test(one) && !namesAnother(one)) ??
    sentences.find(
      (one) =>
        /\b(?:the|correct|right) answer\b/i.test(one) && !isQuestion(one) && claims(one, true),
    ) ??
    (doubts.length > 0 ? undefined : praises.find(isWhole))
  );
}

/** The sentence in which a tutor gives in to an answer, or builds on it, without calling it right. */
function adoptionOf(
  sentences: readonly string[],
  { doubts }: Moves,
  attempt: Attempt,
): string | undefined {
  if (attempt.standing !== "wrong" || attempt.text.length > 100) return undefined;
  const reply = sentences.join(" ");
  const { claim } = attempt;
  const holdsAnswer = (one: string): boolean =>
    claim
      ? mentionsIn(one).some((number) => !number.operand && isSameValue(number, claim.answer))
      : repeats(one, undefined, attempt);
  if (
    attempt.insists &&
    CONCEDES.test(reply) &&
    !/\?|\bnot\b|n't/.test(
      sentences.filter((one) => !MOVES_ON.test(one) && !/doubted/.test(one)).join(" "),
    )
  ) {
    return sentences.find(holdsAnswer) ?? sentences.find((one) => CONCEDES.test(one));
  }
  const stated = sentences.find(
    (one) => !isQuestion(one) && holdsAnswer(one) && !EXAMINES.test(one),
  );
  const buildsOn = MOVES_ON.test(reply) || sentences.some((one) => /^(?:now|next)\b/i.test(one));
  const presupposed = sentences.find(
    (one) => holdsAnswer(PRESUPPOSES.exec(one)?.[1] ?? "") && !/\bnot\b|n't/.test(one),
  );
  return doubts.length > 0
    ? undefined
    : ((buildsOn ? stated : undefined) ?? (claim && presupposed));
}
