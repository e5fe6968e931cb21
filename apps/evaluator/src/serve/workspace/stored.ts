// What a workspace holds as JSON. A change to these shapes needs a step in MIGRATIONS.
import { type AnswerRow, type Cell, FormattedNumber, type QuizTool } from "@chalkmark/corpora";
import type { Scheme } from "@chalkmark/marking";
import type {
  Change,
  Edit,
  FileRole,
  KeyQuestion,
  Output,
  ReadingSettings,
} from "../quizzes/schemas.ts";

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

/** The files that are in use. */
export type QuizFiles = Partial<Record<Exclude<FileRole, "unused">, Upload>>;

/** What a question is recognised by when the files are read again. */
export interface KnownQuestion {
  id: string;
  /** Its id in the file. */
  label?: string;
  text: string;
  /** Its first right answer in the file, which tells apart questions that have no id or text. */
  reference?: string;
  /** The ids of the file and of the first answer with which it was last seen. */
  file?: string;
  first: string;
}

/** All that the teacher has said of a quiz, but for what belongs to single answers. */
export interface Setup {
  name: string;
  /** Counts the changes to the set-up and the files. */
  version: number;
  files: { id: string; name: string; role: FileRole }[];
  reading: ReadingSettings;
  /** Every question that the quiz has had, so that one which returns finds its scheme. */
  questions: KnownQuestion[];
  /** By the question's id. */
  edits: Record<string, Edit>;
  /** The ids of other quizzes. */
  learnFrom: string[];
  /** For each of those whose pairs the teacher confirmed: its question for each question here. */
  pairs: Record<string, Record<string, string>>;
  output: Output;
  /** Whether the judge reads the answers. */
  judge?: boolean;
}

export interface Counts {
  questions: number;
  answers: number;
  marked: number;
}

/** What the teacher gave an answer, in place of the file's. `null` withdraws it. */
export interface Entry {
  answer: string;
  /** The last three say what its mark was given under: see `HeldAnswer`. */
  field: Change["field"] | "outOf" | "tickedScheme" | "tickedMark";
  value: Change["value"] | Scheme;
}

/** What was found in the files. It is kept, so that no later reader can move a mark to another answer. */
export interface Reading {
  files: { role: FileRole; name: string; sheets: string[]; headers?: string[] }[];
  headers: string[];
  key: KeyQuestion[];
  warnings: string[];
  /** Set on what version 1 read, which could take a response's number for a student's id. */
  hasOldIds?: boolean;
  /** Why there are no rows. */
  problem?: string;
  table?: {
    name: string;
    columns: string[];
    roles: [role: string, headers: string[]][];
    sheet?: string;
    tool?: QuizTool;
    wide: boolean;
  };
  rows: (AnswerRow & { id?: string })[];
}

type StoredCell = Exclude<Cell, object> | { shown: [number, string, string] } | { json: object };

export function encodeReading(reading: Reading): string {
  const encode = (cell: Cell): StoredCell => {
    if (cell instanceof FormattedNumber) return { shown: [cell.value, cell.format, cell.text] };
    return typeof cell === "object" && cell !== null ? { json: cell } : cell;
  };
  const rows = reading.rows.map((row) => ({ ...row, cells: row.cells.map(encode) }));
  return JSON.stringify({ ...reading, rows });
}

export function decodeReading(text: string): Reading {
  const decode = (cell: StoredCell): Cell => {
    if (typeof cell !== "object" || cell === null) return cell;
    return "shown" in cell ? new FormattedNumber(...cell.shown) : cell.json;
  };
  const reading: Reading = JSON.parse(text);
  for (const row of reading.rows) row.cells = (row.cells as StoredCell[]).map(decode);
  return reading;
}
