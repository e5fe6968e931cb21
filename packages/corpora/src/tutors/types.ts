import type { ReadOptions } from "../files/source.ts";
import type { LabelNames } from "../labels.ts";
import type { Cell } from "../tables/cell.ts";
import type { ColumnMap } from "../tables/roles.ts";
import type { TableOptions } from "../tables/types.ts";

/** One tutor's reply at the end of a dialogue. */
export interface TutorResponse {
  /** Counts dialogues from 0. Rival replies share it; unlike `dialogueId`, it never repeats. */
  dialogue: number;
  dialogueId: string;
  /** The turns so far, each beginning `Tutor: ` or `Student: `. */
  history: string;
  /** The tutor's name, or a stand-in such as `Tutor_1` in an anonymous file. */
  tutor: string;
  /** Empty where the tutor was asked and gave no reply. */
  response: string;
  /** Labels by dimension, such as `actionability` or `mistake-location`. Empty if unlabelled. */
  labels: Map<string, string>;
  /** Its place among the turns of a chat, from 1. */
  turn?: number;
  /** Set where the log itself marks the reply as a refusal, or as stopped by a filter. */
  refused?: true;
  /** The problem's final answer, or a worked solution that ends in one. */
  expectedAnswer?: string;
  /** Whether the student's last answer is right. It is false throughout MRBench. */
  studentCorrect?: boolean;
  /** Whose labels they are, as written: see `isByPerson`. */
  labelledBy?: string;
  /** The part of a data set that it belongs to, as written: see `isForTraining`. */
  split?: string;
}

/** An MRBench file. */
export interface MrBench {
  /** Every response, dialogue by dialogue. */
  responses: TutorResponse[];
  /** The file's own records, untouched, for writing a submission. */
  dialogues: Record<string, unknown>[];
}

export interface MrBenchOptions extends ReadOptions {
  /** The name of each coded label, such as `{ 0: "No" }`. */
  labels?: LabelNames;
}

export interface ResponsesOptions extends TableOptions, MrBenchOptions {
  /**
   * Headers for `response`, `history`, `tutor`, `dialogue_id`, `expected_answer`, `student_correct`,
   * `split`, `labelled_by`, `role`, `content` and dimensions, or paths such as `output.choices[0].text`.
   */
  columns?: ColumnMap;
  /** Which of a chat's turns by the tutor to read. By default, the last. */
  turns?: "last" | "all";
  /** Dimensions of your own whose columns hold labels, beside MRBench's. */
  dimensions?: readonly string[];
}

/** Tutors' responses, with the file's own fields as a table that results can be written beside. */
export interface ResponseTable {
  name: string;
  responses: TutorResponse[];
  columns: string[];
  /**
   * The original cells for each response. A chat's rows gain `turn` and `response`, and its messages
   * and labels stand only in the row of its last reply.
   */
  rows: Cell[][];
  /** Set if the file is MRBench JSON, for `toSubmission`. */
  mrbench?: MrBench;
}
