import type { Claim } from "./claims.ts";
import { ASKS } from "./cues.ts";
import { computeAnswer, type Equation, equationsIn, shortNumber, solve } from "./equations.ts";
import { type Expected, readExpected } from "./expected.ts";
import { mayApproximate } from "./match.ts";
import { isSameValue, type Mention, mentionsIn } from "./mentions.ts";
import { isQuestion, sentencesOf } from "./sentences.ts";

/** Where the student stands when the tutor replies. */
export type Standing =
  /** Nothing but greetings, a choice of topic or the problem itself. */
  | "no-attempt"
  /** The last turn holds no answer: "I don't know", or a question. */
  | "stuck"
  | "right"
  | "wrong"
  /** A step that a calculation shows to be right, or wrong. */
  | "right-step"
  | "wrong-step"
  /** Not the final answer, but an answer to a smaller question, and so perhaps right. */
  | "step"
  /** Nothing shows whether it is right. */
  | "unknown";

export interface Attempt {
  standing: Standing;
  text: string;
  /** The number that it ends in. */
  claim?: Claim;
  /** What it should have been, or what it rightly is. */
  answer?: string;
  /** It answers the problem itself, and not a smaller question. */
  isFinal?: boolean;
  /** It gives an answer that was wrong before. */
  insists?: boolean;
}

/** One problem of a conversation, and how the student has fared on it so far. */
export interface Problem {
  text: string;
  /** The sentence that asks it. */
  question: string;
  givens: Mention[];
  /** The caller's expected answer if it belongs to this problem, or else one that was computed. */
  expected?: Expected;
  ownsSolution: boolean;
  /** The linear equation that it asks to solve. */
  equation?: Equation;
  attempts: number;
  failures: number;
  wrong: Attempt[];
  /** Whether the student has come to the expected answer. */
  reached: boolean;
}

const SOLVES: RegExp = /\b(?:solve|solving|equation|(?:find|what is|value of) [a-z]\b)/i;
const NAMES_STEP: RegExp = /\b(?:step|first|next|both sides|each side)\b/i;

/** `solution` is the caller's expected answer, while no earlier problem has claimed it. */
export async function openProblem(text: string, solution?: string): Promise<Problem> {
  const sentences = sentencesOf(text);
  const givens = sentences.flatMap(mentionsIn);
  const question =
    sentences.findLast((one) => isQuestion(one) || ASKS.test(one)) ?? sentences.at(-1) ?? "";
  const [equation, ...others] = SOLVES.test(text) ? sentences.flatMap(equationsIn) : [];
  // "If 2x = 6, what is x + 1?" asks for more than the root.
  const asksRoot =
    equation &&
    others.length === 0 &&
    mentionsIn(question).length <= (question.includes("=") ? mentionsIn(equation.text).length : 0);
  const root = asksRoot ? await solve(equation) : undefined;
  const value = root ?? (await computeAnswer(question));
  const given = solution ? readExpected(solution, givens) : undefined;
  const ownsSolution = given !== undefined && (value === undefined || isCompatible(given, value));
  const computed = value === undefined ? undefined : readExpected(shortNumber(value), givens);
  const expected = ownsSolution ? given : computed;
  const isSolved =
    root !== undefined && expected?.number && isSameValue(expected.number, { value: root });
  return {
    ...{ text, question, givens, expected, ownsSolution },
    equation: isSolved ? equation : undefined,
    ...{ attempts: 0, failures: 0, wrong: [], reached: false },
  };
}

/** An expected answer that a calculation rules out is another problem's. */
function isCompatible({ number, text }: Expected, value: number): boolean {
  return (
    mentionsIn(text).some((one) => mayApproximate(text, one, value)) ||
    (number !== undefined && isSameValue(number, { value }))
  );
}

/** Whether a problem's own question asks only for a first step. */
export function asksForStep({ question }: Problem): boolean {
  return NAMES_STEP.test(question) && /\b(?:do|should|would|step)\b/i.test(question);
}
