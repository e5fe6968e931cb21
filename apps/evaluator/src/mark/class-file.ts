import {
  type Answer,
  type AnswerRow,
  type AnswerTable,
  cellText,
  headerName,
  openAnswers,
  openTable,
} from "@chalkmark/corpora";
import { UsageError } from "../shell/usage-error.ts";
import type { MarkOptions, Warn } from "./options.ts";

export type PlacedAnswer = Answer & { place: string };

/** A file of answers, read whole, since any mark may bear on any other row. */
export interface ClassFile {
  table: AnswerTable;
  rows: AnswerRow[];
  /** Those of the rows that have one, in order. */
  answers: PlacedAnswer[];
}

export async function readClassFile(table: AnswerTable, signal: AbortSignal): Promise<ClassFile> {
  const file: ClassFile = { table, rows: [], answers: [] };
  const own = table.columns.indexOf("teacher_mark");
  for await (const row of table.rows()) {
    signal.throwIfAborted();
    file.rows.push(row);
    if (!row.answer) continue;
    const place = `${table.name}, row ${row.number}`;
    // Marks that were first read from another column go on in the one that `mark` added.
    const [later, mapped] = [cellText(row.cells[own]).trim(), row.answer.teacherMark];
    file.answers.push({ ...row.answer, place, teacherMark: later || mapped });
  }
  return file;
}

/** Reads a file besides the main one, with those of the flags that suit it. */
export async function readOtherFile(
  path: string,
  { column, encoding }: MarkOptions,
  signal: AbortSignal,
): Promise<ClassFile> {
  const headers =
    column &&
    (await openTable(path, { encoding, headers: [...column.values()].flat() })).columns.map(
      headerName,
    );
  const columns = new Map(
    [...(column ?? [])].filter(([, names]) =>
      names.every((name) => headers?.includes(headerName(name))),
    ),
  );
  return readClassFile(
    await openAnswers(path, { columns, encoding, signal, needReferences: false }),
    signal,
  );
}

/** The answers in `--learn-from`, of which some must have a teacher's mark. */
export async function readEarlier(
  options: MarkOptions,
  signal: AbortSignal,
): Promise<PlacedAnswer[]> {
  const earlier: PlacedAnswer[][] = [];
  for (const path of options.learnFrom ?? []) {
    const { answers } = await readOtherFile(path, options, signal);
    if (!answers.some(({ teacherMark }) => teacherMark)) {
      throw new UsageError(
        `${path} has no teacher_mark to learn from. If its marks are under another header, add --column teacher_mark=HEADER.`,
      );
    }
    earlier.push(answers);
  }
  return earlier.flat();
}

/** A column such as `Score` may hold a person's marks or a machine's, and only the teacher knows. */
export function askWhoseMarks({ table, answers }: ClassFile, warn: Warn): void {
  const [header] = table.roles.get("label") ?? [];
  if (header === undefined || table.wide || answers.some(({ teacherMark }) => teacherMark)) return;
  if (!answers.some(({ label }) => /^[\d.,½]/.test(label ?? ""))) return;
  warn(
    `whose marks are in the column "${header}"? It is kept, and not learnt from. If they are yours, add --column teacher_mark="${header}".`,
  );
}
