import type { Source } from "../files/source.ts";
import type { JoinOptions } from "../keys/join.ts";
import type { KeyEntry } from "../keys/key-index.ts";
import type { LabelNames } from "../labels.ts";
import type { Answer, Unmarked } from "../records.ts";
import type { Cell } from "../tables/cell.ts";
import type { ColumnMap } from "../tables/roles.ts";
import type { Table, TableOptions } from "../tables/types.ts";
import type { QuizTool } from "../tools/index.ts";

export interface AnswersOptions extends TableOptions, JoinOptions {
  /**
   * Headers for `answer`, `reference`, `question`, `id`, `question_id`, `label`, `student`,
   * `student_id`, `attempt`, `split`, `labelled_by`, `teacher_mark` and `out_of`.
   */
  columns?: ColumnMap;
  /** An answer key: a file, or what `readKey` gave. */
  key?: Source | readonly KeyEntry[];
  /** The worksheet that holds the key: in the `key` file, or else beside the answers. */
  keySheet?: string;
  /** The quiz tool that wrote the file, in place of the one recognised; `none` for a plain table. */
  tool?: QuizTool | "none";
  /** Names for coded labels. */
  labels?: LabelNames;
  /** False to read answers that have no reference answer, which are otherwise an error. */
  needReferences?: boolean;
}

export interface AnswerRow {
  /** The row of the file that it came from. A wide table gives several for each. */
  number: number;
  /** In a wide table, the column that it came from. A question that was not asked has no row. */
  column?: number;
  /** The original cells, one for each of the table's `columns`. */
  cells: Cell[];
  /** Absent from a row with no question, reference or answer in it, such as a footnote. */
  answer?: Answer;
  /** In place of `answer`, for a student who did not submit or a question of another type. */
  unmarked?: Unmarked;
}

/** An opened file of answers, with a row for each answer. */
export interface AnswerTable extends Pick<Table, "sheet" | "sheets"> {
  name: string;
  /** The file's headers. A wide table's questions give way to `question` and `answer` columns. */
  columns: string[];
  /** The headers that were taken for each role. */
  roles: Map<string, string[]>;
  /** The quiz tool whose export it is. */
  tool?: QuizTool;
  /** For a table that has a row for each answer already: that table. */
  long?: Table;
  /** For a wide table: the table as it was, and the index of each question's column in it. */
  wide?: { table: Table; questionColumns: number[] };
  /** Reads from the top each time. CSV, TSV and JSON Lines are streamed. */
  rows(): AsyncIterable<AnswerRow>;
}
