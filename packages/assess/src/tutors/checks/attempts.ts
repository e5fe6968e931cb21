// Whether one turn of a student's is right, and what shows it.
import { compareValues, findCalculations } from "@chalkmark/answer-values";
import { analyseText } from "@chalkmark/text-features";
import { type Claim, claimOf } from "./claims.ts";
import { computeAnswer, equationsIn, holdsAt } from "./equations.ts";
import { contains, type Expected } from "./expected.ts";
import { isAmong, isSameValue, type Mention, mentionsIn } from "./mentions.ts";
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
const LEAD_IN: RegExp =
  /^(?:(?:um+|hm+|oh|ok(?:ay)?|so|well|maybe|i (?:think|guess|got|get)|(?:the|my) answer is|is it|it['’]?s|it is)[ ,:]+)+/i;
const SHORT = 40;

/** `asked` is the tutor's smaller question, and undefined where the problem itself was asked. */
export async function readAttempt(
  text: string,
  asked: string | undefined,
  problem: Problem,
  hasMeaning?: MeaningTest,
): Promise<Attempt> {
  const { expected, givens, wrong } = problem;
  const claim = claimOf(text, givens);
  const isQuery =
    isQuestion(text) &&
    /^(?:what|why|how|can|could|should|do|does|is (?!it|this|that))\b/i.test(
      text.replace(LEAD_IN, ""),
    );
  const isAssent = ASSENT.test(text) && expected?.kind !== "choice" && text !== "";
  if (isQuery || isAssent) return { standing: "stuck", text };
  const insists = wrong.some((one) => repeats(text, claim, one));
  const isFinal = asked === undefined || insists || /\bfinal answer\b/i.test(text);
  const attempt = { text, claim, isFinal, insists };
  const match = expected && (await compare(text, claim, expected, problem.question));
  if (match === "same") return { ...attempt, standing: "right", answer: expected?.text };
  if (!claim && STUCK.test(text)) return { standing: "stuck", text };
  const step = await checkStep(text, claim, asked, problem);
  if (step) return { ...attempt, ...step };
  if (!expected) return { ...attempt, standing: "unknown" };
  if (expected.number && !claim) return { standing: "stuck", text };
  const isInWords = ["term", "explanation", "code"].includes(expected.kind);
  const isSame =
    isInWords && isFinal ? hasMeaning?.(problem.question, expected.text, text) : undefined;
  if (isSame) return { ...attempt, standing: "right", answer: expected.text };
  if (!isFinal) return { ...attempt, standing: "step" };
  const isWrong = match === "different" || isSame === false || insists;
  return { ...attempt, standing: isWrong ? "wrong" : "unknown", answer: expected.text };
}

/** Whether a text holds the answer of an earlier attempt. */
export function repeats(text: string, claim: Claim | undefined, earlier: Attempt): boolean {
  if (earlier.claim) return claim !== undefined && isSameValue(claim.answer, earlier.claim.answer);
  const answer = bareAnswer(earlier.text);
  return answer !== "" && contains(text, { kind: "term", text: answer, steps: [] });
}

async function compare(
  text: string,
  claim: Claim | undefined,
  expected: Expected,
  question: string,
): Promise<"same" | "different" | "unknown"> {
  const { kind, number } = expected;
  if (number) {
    if (!claim) return "unknown";
    const { answer, rivals } = claim;
    const isSame = isSameValue(answer, number);
    const isPlain = text.length >= SHORT || (text === answer.text && expected.text === number.text);
    if (isSame && isPlain) return "same";
    // Another unit or form can make another number right, and the same number wrong.
    const { verdict, fault } = isPlain
      ? { verdict: undefined, fault: undefined }
      : await compareValues(expected.text, bareAnswer(text), { question });
    if (isSame)
      return fault === "unit"
        ? "different"
        : fault === "no-unit" || fault === "form"
          ? "unknown"
          : "same";
    if (verdict === "same") return "same";
    const isNear = mayApproximate(text, answer, number.value) || fault === "form";
    return isNear || isAmong(number, rivals) ? "unknown" : "different";
  }
  if (contains(text, expected)) {
    return kind !== "code" && /\b(?:not|or)\b|n't/i.test(text) ? "unknown" : "same";
  }
  if (kind === "code" || kind === "explanation") return "unknown";
  const answer = bareAnswer(text);
  const { verdict, fault } = await compareValues(expected.text, answer, { question });
  if (fault === "form" || fault === "incomplete") return "unknown";
  if (verdict !== "unknown" || kind !== "term") return verdict;
  // A term in the place of the expected one is wrong. A sentence, or a part of the term, may not be.
  const [given, wanted] = [answer, expected.text].map(analyseText);
  const shared = given.content.filter(({ key }) => wanted.byKey.has(key)).length;
  const isPart =
    shared > 0 &&
    shared < wanted.content.length &&
    shared >= given.content.length - 1 &&
    wanted.content.length > 2;
  const isSentence =
    /\b(?:is|are|was|were|i|you|we|they|like)\b/i.test(answer) ||
    given.terms.length > wanted.terms.length + 1;
  return isSentence || isPart || (shared === given.content.length && shared < wanted.content.length)
    ? "unknown"
    : "different";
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
  if (!claim || text.length > 4 * SHORT) return undefined;
  const value = asked === undefined ? undefined : await computeAnswer(asked);
  if (value !== undefined) {
    const answer = String(Number(value.toPrecision(10)));
    const numbers = mentionsIn(text);
    if (
      numbers.some(
        (one) => isSameValue(one, { value, percent: false }) || mayApproximate(text, one, value),
      )
    )
      return isSameValue(claim.answer, { value, percent: false })
        ? { standing: "right-step", answer }
        : undefined;
    if (numbers.length === 1 && Math.trunc(value) !== claim.answer.value && !/\d[a-z]/i.test(text))
      return { standing: "wrong-step", answer };
  }
  if (expected && asked === undefined) return undefined;
  const sum = last.includes("=") ? (await findCalculations(last)).at(-1) : undefined;
  if (!sum || sum.right || sum.stated !== claim.answer.value) return undefined;
  return { standing: "wrong-step", answer: String(Number(sum.value.toPrecision(10))) };
}

/** Whether an answer may be another way to give a fraction: rounded, a percentage, or with a remainder. */
function mayApproximate(text: string, given: Mention, exact: number): boolean {
  if (Number.isInteger(exact)) return false;
  const value = given.percent && Math.abs(exact) < 1 ? given.value / 100 : given.value;
  const isRounded = !given.text.includes("/") && Math.abs(value - exact) < 0.02 * Math.abs(exact);
  return isRounded || /remainder|\d ?r ?\d|left over|\d and an? /i.test(text);
}

function bareAnswer(text: string): string {
  return text.replace(LEAD_IN, "").replace(/[.!?]{1,3}$/, "");
}
