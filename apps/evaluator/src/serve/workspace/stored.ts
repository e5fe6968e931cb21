// What a workspace holds as JSON. A change to these shapes needs a step in MIGRATIONS.
import { type AnswerRow, type Cell, FormattedNumber, type QuizTool } from "@chalkmark/corpora";
import type { Edit, KeyQuestion, ReadingSettings } from "../quizzes/schemas.ts";

export type FileRole = "answers" | "key";
export type QuizFiles = Partial<Record<FileRole, { name: string; bytes: Uint8Array }>>;

/** All that the teacher has said of a quiz, but for marks and comments. */
export interface Setup {
  name: string;
  /** Counts the changes to the set-up and the files. */
  version: number;
  reading: ReadingSettings;
  /** By the question's id. */
  edits: Record<string, Edit>;
  /** The ids of other quizzes. */
  learnFrom: string[];
}

export interface Counts {
  questions: number;
  answers: number;
  marked: number;
}

/** A mark or comment that replaces the file's. `null` withdraws it. */
export interface Entry {
  answer: string;
  field: "mark" | "comment";
  value: number | string | null;
}

/** What was found in the files. It is kept, so that no later reader can move a mark to another answer. */
export interface Reading {
  files: { role: FileRole; name: string; sheets: string[] }[];
  headers: string[];
  key: KeyQuestion[];
  warnings: string[];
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
