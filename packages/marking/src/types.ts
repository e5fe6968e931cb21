import type { Answer, Grader } from "@chalkmark/assess";
import type { JobOptions } from "@chalkmark/internal";
import type { Scheme, SchemeLine } from "./scheme/types.ts";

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
  /** The share of the marks, from 0 to 1, that a quiz tool's own key gives this answer. It acts as a rule. */
  keyShare?: number;
  /** The question's marks. One of its answers is enough to state them. */
  outOf?: number | string;
  /** The marks according to a quiz tool, used where nothing else states them. */
  maximum?: number;
  /** A person's mark, which is final. Text such as `1,5`, `1½` or `2/3` is read as they mean it. */
  teacherMark?: number | string;
  /**
   * The scheme's points that a person ticked, from which the mark follows unless there is a
   * `teacherMark`. A list holds indices. Text, such as `1, 3` or `none`, counts from 1.
   */
  ticks?: readonly number[] | string;
  /** What a person wrote in place of the suggested feedback. */
  teacherFeedback?: string;
  /** Names the answer in messages, such as `class.csv, row 7`. */
  place?: string;
}

/** Gives sentence vectors, as `openMeaningReader` of `@chalkmark/assess` does. */
export interface Meanings {
  read(answers: readonly Answer[], job?: JobOptions): Promise<{ vector: Float32Array }[]>;
}

/** Reads for meaning, as `openJudge` of `@chalkmark/assess` does. */
export interface ClassJudge {
  id: string;
  /** Each answer's log-odds of saying what its references say, or undefined for no verdict. */
  read(answers: readonly Answer[], job?: JobOptions): Promise<(number | undefined)[]>;
}

export type MarkingWarning = "unread-scheme" | "scaled-scheme" | "capped-scheme";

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
  /** Reads each answer beside the grader. The teacher's marks decide how far each is trusted. */
  judge?: ClassJudge;
  /** With it, answers are alike by their meaning as well as by their words and letters. */
  meanings?: Meanings;
  /** Answers that were marked before, such as last year's. Their marks teach the same questions here. */
  learnFrom?: readonly StudentAnswer[];
  onWarning?: (message: string, code: MarkingWarning) => void;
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
  /** Every line of its `references`, and what it was taken for. */
  lines: readonly SchemeLine[];
  outOf: number;
  /** Whether anything said what it is out of. */
  hasOutOf: boolean;
  /** The indices of its answers. */
  answers: readonly number[];
  /** How many marks it has from `learnFrom`. */
  earlierMarks: number;
}

export type MarkedBy = "teacher" | "same-answer" | "rule" | "model";

/** Why an answer comes up for the teacher to check. */
export interface CheckReason {
  code:
    | "key-words"
    | "copied-question"
    | "rubric-words"
    | "hedge"
    | "self-denial"
    | "addresses-marker"
    | "spot-check";
  /** A sentence for the teacher. */
  text: string;
}

export interface MarkedAnswer {
  /** The index of its question. */
  question: number;
  mark: number;
  outOf: number;
  markedBy: MarkedBy;
  /** The probability that the teacher would give this mark. */
  confidence: number;
  /** The mean of the marks that the teacher might give, weighted by their probabilities. */
  expected: number;
  /** From 1 within its question, for the answer to mark next. Absent where a teacher has decided. */
  checkOrder?: number;
  /** From 1 within its question, and shared by answers that say the same. */
  group: number;
  /** A sentence or two for the student. */
  feedback: string;
  /** A mark that the teacher typed. One that follows from `ticks` is not repeated here. */
  teacherMark?: number;
  /** What the teacher wrote in place of the suggested feedback. It is then `feedback` too. */
  teacherFeedback?: string;
  /** The points that the teacher ticked. */
  ticks?: readonly number[];
  /** The points that it seems to make. Absent where the scheme has none. */
  suggestedTicks?: readonly number[];
  reason?: CheckReason;
  /** Beside a teacher's mark: what is predicted without seeing it, or that of any answer in its group. */
  predicted?: number;
}

export interface FeedbackOptions {
  /** Whether it may give the model answer, and the points that were missed. Default: true. */
  withAnswers?: boolean;
}

/** A stretch of an answer's text, from `start` up to `end`, that counts for it or against it. */
export interface Evidence {
  start: number;
  end: number;
  earns: boolean;
}

/**
 * How far a question has come. The first three last until the teacher has marked a few answers:
 * it has no scheme, lines that were not understood, or levels. `confirming` is the random checks.
 */
export type Stage = "guessing" | "unread" | "rough" | "checking" | "confirming" | "done";

export interface QuestionSummary {
  answers: number;
  /** How many answers have their mark from each source. */
  markedBy: Record<MarkedBy, number>;
  stage: Stage;
  /** 95% of all its marks are expected to agree with the teacher, and random checks bore that out. */
  canStop: boolean;
  /** What to do next, in a sentence or two for the teacher. */
  advice: string;
  /** How many marks the teacher has not given, either to that answer or to an equal one. */
  unchecked: number;
  /** The expected number of marks that the teacher would change, those copied to equal answers included. */
  probablyWrong: number;
  /** About how many more to mark, in order. It is 0 exactly when `canStop`. */
  toCheck: number;
  /** For each of the scheme's points: how many answers make it, and how many of those were ticked. */
  points: { name: string; answers: number; ticked: number }[];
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
