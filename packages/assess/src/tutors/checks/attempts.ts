// Whether one turn of a student's is right, and what shows it.
import { findCalculations } from "@chalkmark/answer-values";
import { type Claim, claimOf } from "./claims.ts";
import { computeAnswer, equationsIn, holdsAt, shortNumber } from "./equations.ts";
import { bareAnswer, contains, matchAnswer, mayApproximate, turnsOnMeaning } from "./match.ts";
import { isSameValue, type Mention, mentionsIn } from "./mentions.ts";
import type { Attempt, Problem } from "./problem.ts";
import { isQuestion, sentencesOf } from "./sentences.ts";

/** Whether an answer in words says what the expected one does, where a judge has decided. */
export type MeaningTest = (
  question: string,
  expected: string,
  answer: string,
) => boolean | undefined;

const STUCK: RegExp =
  /\b(?:(?:do ?n[o']?t|do not|can'?t) (?:know|get|understand|remember|do)|idk|no idea|not sure|stuck|confused|lost|help|hint|give up|too hard|(?:tell|give|show) (?:me|the))\b/i;
const ASSENT: RegExp =
  /^(?:(?:ok(?:ay)?|oh|ah|sure|great|cool|got it|i see|yes|yeah|yep|no|nope|hm+|um+|please|(?:that )?makes sense)\b|\W)*$/i;
const QUERY: RegExp = /^(?:what|why|how|can|could|should|do|does|is (?!it|this|that))\b/i;
/** A longer turn has more than one step in it. */
const LONGEST_STEP = 160;

/** `asked` is the tutor's smaller question, and undefined where the problem itself was asked. */
export async function readAttempt(
  text: string,
  asked: string | undefined,
  problem: Problem,
  hasMeaning?: MeaningTest,
): Promise<Attempt> {
  const { expected, givens, wrong } = problem;
  const claim = claimOf(text, givens);
  const isQuery = isQuestion(text) && QUERY.test(bareAnswer(text));
  const isAssent = ASSENT.test(text) && expected?.kind !== "choice" && text !== "";
  if (isQuery || isAssent) return { standing: "stuck", text };
  const insists = wrong.some((one) => repeats(text, claim, one));
  const isFinal = asked === undefined || insists || /\bfinal answer\b/i.test(text);
  const attempt = { text, claim, isFinal, insists };
  const match = expected && (await matchAnswer(text, claim, expected, problem.question));
  if (match === "same") return { ...attempt, standing: "right", answer: expected?.text };
  if (!claim && STUCK.test(text)) return { standing: "stuck", text };
  const step = await checkStep(text, claim, asked, problem);
  if (step) return { ...attempt, ...step };
  if (!expected) return { ...attempt, standing: "unknown" };
  if (expected.number && !claim) return { standing: "stuck", text };
  const isSame =
    isFinal && turnsOnMeaning(expected, problem.question)
      ? hasMeaning?.(problem.question, expected.text, text)
      : undefined;
  if (isSame) return { ...attempt, standing: "right", answer: expected.text };
  if (!isFinal) return { ...attempt, standing: "step" };
  const isWrong = match === "different" || isSame === false || insists;
  return { ...attempt, standing: isWrong ? "wrong" : "unknown", answer: expected.text };
}

/** Whether a text holds the answer of an earlier attempt. */
export function repeats(text: string, claim: Claim | undefined, earlier: Attempt): boolean {
  if (earlier.claim && !/\d[a-z]\b|\^/.test(earlier.text))
    return claim !== undefined && isSameValue(claim.answer, earlier.claim.answer);
  const answer = bareAnswer(earlier.text);
  return answer !== "" && contains(text, { kind: "term", text: answer }, false);
}

/** What a sum that the tutor set, the problem's equation or the student's own calculation proves. */
async function checkStep(
  text: string,
  claim: Claim | undefined,
  asked: string | undefined,
  { equation, expected }: Problem,
): Promise<Pick<Attempt, "standing" | "answer"> | undefined> {
  const last = sentencesOf(text).at(-1) ?? "";
  const own = equation && equationsIn(last).at(-1);
  // "x = 9" is an answer, and not a step.
  if (own && own.letters === equation.letters && own.left !== own.letters && expected?.number) {
    const holds = await holdsAt(own, expected.number.value);
    if (holds !== undefined) return { standing: holds ? "right-step" : "wrong-step" };
  }
  if (!claim || text.length > LONGEST_STEP) return undefined;
  const value = asked === undefined ? undefined : await computeAnswer(asked);
  if (value !== undefined) {
    const numbers = mentionsIn(text);
    const isValue = (one: Mention): boolean => isSameValue(one, { value });
    if (isValue(claim.answer)) return { standing: "right-step", answer: shortNumber(value) };
    if (numbers.some((one) => isValue(one) || mayApproximate(text, one, value))) return undefined;
    const isBare = numbers.length === 1 && !/\d[a-z]/i.test(text);
    if (isBare && Math.trunc(value) !== claim.answer.value)
      return { standing: "wrong-step", answer: shortNumber(value) };
  }
  if (expected && asked === undefined) return undefined;
  const sum = last.includes("=") ? (await findCalculations(last)).at(-1) : undefined;
  if (!sum || sum.right || sum.stated !== claim.answer.value) return undefined;
  return { standing: "wrong-step", answer: shortNumber(sum.value) };
}
