import type { Answer, Grader } from "@chalkmark/assess";
import type { JobOptions } from "@chalkmark/internal";
import type { Scheme } from "./scheme/types.ts";

/** Who sat a quiz, and which time. */
export interface Sitting {
  /** The same text for all of one person's answers. Letter case does not matter. */
  student?: string;
  /** Counts from 1. Leave it out where there is only one. */
  attempt?: number;
}

/** One student's answer to one question. The records of `@chalkmark/corpora` have this shape. */
export interface StudentAnswer extends Sitting {
  answer: string;
  question?: string;
  questionId?: string;
  /** Model answers, or mark schemes as a teacher types them. There may be none. */
  references?: readonly string[];
  /** A scheme as data, in place of `references`. */
  scheme?: Scheme;
  /** Answers that the key accepts for a share of the marks. */
  partMarks?: Scheme["partial"];
  /** The question's marks. One of its answers is enough to state them. */
  outOf?: number | string;
  /** The marks according to a quiz tool, used where nothing else states them. */
  maximum?: number;
  /** A person's mark, which is final. Text such as `1,5`, `1½` or `2/3` is read as they mean it. */
  teacherMark?: number | string;
  /** Names the answer in messages, such as `class.csv, row 7`. */
  place?: string;
}

/** Gives sentence vectors, as `openMeaningReader` of `@chalkmark/assess` does. */
export interface Meanings {
  read(answers: readonly Answer[], job?: JobOptions): Promise<{ vector: Float32Array }[]>;
}

/** What a teacher typed for a question, in place of what its answers say. */
export type Amendment = Pick<StudentAnswer, "references" | "outOf">;

/** Keeps values that survive `structuredClone`. They hold students' text. A `Map` will do. */
export interface ClassCache {
  get(key: string): unknown;
  set(key: string, value: unknown): unknown;
}

export interface ClassOptions extends JobOptions {
  /** Changes to questions, each under the index of its first answer. They regroup no answers. */
  amendments?: ReadonlyMap<number, Amendment>;
  /** Saves reading an unchanged question again. It serves one `grader` and one kind of `meanings`. */
  cache?: ClassCache;
  /** Gives the first opinion of each answer. Default: the bundled `fast` grader. */
  grader?: Pick<Grader, "grade" | "labels">;
  /** With it, answers are alike by their meaning as well as by their words and letters. */
  meanings?: Meanings;
  /** Answers that were marked before, such as last year's. Their marks teach the same questions here. */
  learnFrom?: readonly StudentAnswer[];
  onWarning?: (message: string) => void;
}

export interface Question {
  /** Its place in the class's `questions`. */
  index: number;
  id?: string;
  text: string;
  /** Its id and text, or whatever else tells it from the others. */
  name: string;
  /** Its model answers and schemes, as typed. */
  references: readonly string[];
  scheme: Scheme;
  outOf: number;
  /** The indices of its answers. */
  answers: readonly number[];
  /** How many marks it has from `learnFrom`. */
  earlierMarks: number;
}

export type MarkedBy = "teacher" | "same-answer" | "rule" | "model";

export interface MarkedAnswer {
  /** The index of its question. */
  question: number;
  mark: number;
  outOf: number;
  markedBy: MarkedBy;
  /** The probability that the teacher would give this mark. */
  confidence: number;
  /** From 1 within its question, for the answer to mark next. Absent where a teacher has decided. */
  checkOrder?: number;
  /** From 1 within its question, and shared by answers that say the same. */
  group: number;
  /** A sentence or two for the student. */
  feedback: string;
  teacherMark?: number;
  /** Beside a teacher's mark: what is predicted without seeing it, or that of any answer in its group. */
  predicted?: number;
}

/** A stretch of an answer's text, from `start` up to `end`, that counts for it or against it. */
export interface Evidence {
  start: number;
  end: number;
  earns: boolean;
}

export interface QuestionSummary {
  answers: number;
  /** How many answers have their mark from each source. */
  markedBy: Record<MarkedBy, number>;
  /** The expected number of marks that the teacher would change. */
  probablyWrong: number;
  /** How many more to mark, in order, before 95% of all are expected to agree with the teacher. */
  toCheck: number;
  /** It has neither a scheme nor a teacher's mark, so its marks are guesses. */
  isGuessing: boolean;
  /** The mean mark, as a share of the maximum. */
  facility: number;
  /** How many answers have each mark, from the lowest. */
  spread: { mark: number; answers: number }[];
  /** The largest groups with less than full marks, each by one of its answers. */
  commonMistakes: { answer: number; mark: number; answers: number }[];
  /** Sets of equal answers to which the teacher gave different marks. */
  conflicts: number[][];
}
