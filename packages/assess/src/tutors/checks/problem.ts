import type { Claim } from "./claims.ts";
import { ASKS } from "./cues.ts";
import { computeAnswer, type Equation, equationsIn, solve } from "./equations.ts";
import { type Expected, readExpected } from "./expected.ts";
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
/** The value of the letter is not all that is asked for. */
const ASKS_MORE: RegExp = /\b(?:step|first|next|both sides|each side)\b/i;

/** `solution` is the caller's expected answer, while no earlier problem has claimed it. */
export async function openProblem(text: string, solution?: string): Promise<Problem> {
  const sentences = sentencesOf(text);
  const givens = sentences.flatMap(mentionsIn);
  const question =
    sentences.findLast((one) => isQuestion(one) || ASKS.test(one)) ?? sentences.at(-1) ?? "";
  const equations = SOLVES.test(text) ? sentences.flatMap(equationsIn) : [];
  const root = equations.length === 1 ? await solve(equations[0]) : undefined;
  const asksRoot = mentionsIn(question).length === 0 || question.includes("=");
  const value = root === undefined ? await computeAnswer(question) : asksRoot ? root : undefined;
  const computed =
    value === undefined ? undefined : readExpected(String(Number(value.toPrecision(10))), givens);
  const given = solution ? readExpected(solution, givens) : undefined;
  // An expected answer that a calculation rules out is another problem's.
  const ownsSolution =
    given !== undefined &&
    (!computed?.number ||
      (given.number !== undefined && Math.abs(given.number.value - computed.number.value) < 1) ||
      /\d ?r|remainder/i.test(given.text));
  const expected = ownsSolution ? given : computed;
  const isSolved =
    root !== undefined &&
    expected?.number &&
    isSameValue(expected.number, { value: root, percent: false });
  return {
    ...{ text, question, givens, expected, ownsSolution },
    equation: isSolved ? equations[0] : undefined,
    ...{ attempts: 0, failures: 0, wrong: [], reached: false },
  };
}

/** Whether a problem's own question asks only for a first step. */
export function asksForStep({ question }: Problem): boolean {
  return ASKS_MORE.test(question) && /\b(?:do|should|would|step)\b/i.test(question);
}
