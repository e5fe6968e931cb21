import {
  type Answer,
  type AnswerRow,
  type AnswersOptions,
  type AnswerTable,
  cellText,
  headerName,
  openAnswers,
  openTable,
  type Source,
} from "@chalkmark/corpora";
import type { JobOptions } from "@chalkmark/internal";
import type { Marking } from "../marking.ts";

/** The column that holds a teacher's own comment on each answer. */
export const COMMENT_COLUMN: string = "teacher_comment";

/** An answer that was read from a file. */
export interface PlacedAnswer extends Answer {
  /** Its file and row, for messages. */
  place: string;
  /** The teacher's comment, which follows the feedback on sheets and in gradebooks. */
  comment?: string;
  /** The teacher's wording of the feedback, which replaces the suggested one. */
  teacherFeedback?: string;
}

/** A file of answers, read whole, since any mark may bear on any other row. */
export interface ClassFile<Given extends PlacedAnswer = PlacedAnswer> {
  table: Pick<AnswerTable, "name" | "columns" | "roles"> & { wide?: unknown };
  rows: readonly AnswerRow[];
  /** The answers of the rows that have one, in order. */
  answers: Given[];
}

/** A class's file with its marks. `marking.answers` are `file.answers`. */
export interface MarkedClass<Given extends PlacedAnswer = PlacedAnswer> {
  file: ClassFile<Given>;
  marking: Marking<Given>;
}

/** Reads every row of a table that `openAnswers` has opened. */
export async function readClassFile(
  table: AnswerTable,
  { signal }: Pick<JobOptions, "signal"> = {},
): Promise<ClassFile> {
  const rows: AnswerRow[] = [];
  for await (const row of table.rows()) {
    signal?.throwIfAborted();
    rows.push(row);
  }
  return classFileOf(table, rows);
}

/** A class's file from rows that have been read already. */
export function classFileOf(table: ClassFile["table"], rows: readonly AnswerRow[]): ClassFile {
  const [markAt, commentAt] = ["teacher_mark", COMMENT_COLUMN].map((header) =>
    table.columns.indexOf(header),
  );
  const answers = rows.flatMap(({ answer, number, cells }) => {
    if (!answer) return [];
    // Marks that were first read from another column go on in the one that the marked table added.
    const teacherMark = cellText(cells[markAt]).trim() || answer.teacherMark;
    const comment = cellText(cells[commentAt]).trim() || undefined;
    return { ...answer, place: `${table.name}, row ${number}`, teacherMark, comment };
  });
  return { table, rows, answers };
}

/** Reads a file besides the main one, with those of the named columns that it has. */
export async function readOtherFile(
  source: Source,
  { columns: named = {}, encoding, sheet, signal }: AnswersOptions,
): Promise<ClassFile> {
  const wanted = (named instanceof Map ? [...named] : Object.entries(named)).map(
    ([role, names]): [string, string[]] => [role, [names].flat()],
  );
  const headers = wanted.flatMap(([, names]) => names);
  const table = headers.length > 0 && (await openTable(source, { encoding, sheet, headers }));
  const present = new Set(table ? table.columns.map(headerName) : []);
  const columns = new Map(
    wanted.filter(([, names]) => names.every((name) => present.has(headerName(name)))),
  );
  const options = { columns, encoding, sheet, signal, needReferences: false };
  return readClassFile(await openAnswers(source, options), { signal });
}

/** The header of a column such as `Score`, which may hold a person's marks or a machine's. */
export function unclearMarks({ table, answers }: ClassFile): string | undefined {
  const [header] = table.roles.get("label") ?? [];
  if (table.wide || answers.some(({ teacherMark }) => teacherMark)) return undefined;
  return answers.some(({ label }) => /^[\d.,½]/.test(label ?? "")) ? header : undefined;
}
