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
export interface ClassFile<Given extends PlacedAnswer = PlacedAnswer> {
  table: Pick<AnswerTable, "name" | "columns" | "roles"> & { wide?: unknown };
  rows: readonly AnswerRow[];
  /** Those of the rows that have one, in order. */
  answers: Given[];
}

export async function readClassFile(table: AnswerTable, signal: AbortSignal): Promise<ClassFile> {
  const rows: AnswerRow[] = [];
  for await (const row of table.rows()) {
    signal.throwIfAborted();
    rows.push(row);
  }
  return classFileOf(table, rows);
}

export function classFileOf(table: ClassFile["table"], rows: readonly AnswerRow[]): ClassFile {
  const own = table.columns.indexOf("teacher_mark");
  const answers = rows.flatMap(({ answer, number, cells }) => {
    if (!answer) return [];
    // Marks that were first read from another column go on in the one that `mark` added.
    const teacherMark = cellText(cells[own]).trim() || answer.teacherMark;
    return { ...answer, place: `${table.name}, row ${number}`, teacherMark };
  });
  return { table, rows, answers };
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
export function unclearMarks({ table, answers }: ClassFile): string | undefined {
  const [header] = table.roles.get("label") ?? [];
  if (table.wide || answers.some(({ teacherMark }) => teacherMark)) return undefined;
  return answers.some(({ label }) => /^[\d.,½]/.test(label ?? "")) ? header : undefined;
}

export function askWhoseMarks(file: ClassFile, warn: Warn): void {
  const header = unclearMarks(file);
  if (header === undefined) return;
  warn(
    `whose marks are in the column "${header}"? It is kept, and not learnt from. If they are yours, add --column teacher_mark="${header}".`,
  );
}
