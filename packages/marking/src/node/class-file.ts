import { readFile, stat } from "node:fs/promises";
import {
  type Answer,
  type AnswerRow,
  type AnswersOptions,
  type AnswerTable,
  cellText,
  headerName,
  LIMITS,
  markText,
  openAnswers,
  openTable,
  type Source,
} from "@chalkmark/corpora";
import type { Marking } from "../marking.ts";
import { checkOptions } from "../options.ts";
import { EDIT_CHECK, lastWritten, typedOver } from "./edit-check.ts";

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
  /** The scheme's points that the teacher ticked. */
  ticks?: readonly number[] | string;
}

/** A file of answers, read whole, since any mark may bear on any other row. */
export interface ClassFile<Given extends PlacedAnswer = PlacedAnswer> {
  table: Pick<AnswerTable, "name" | "columns" | "roles" | "sheet" | "tool" | "long"> & {
    wide?: unknown;
  };
  rows: readonly AnswerRow[];
  /** The answers of the rows that have one, in order. */
  answers: Given[];
  /** The file as it was when it was read, and how it was read. */
  origin?: { name: string; bytes: Uint8Array; options: ClassFileOptions };
}

export type ClassFileOptions = Omit<AnswersOptions, "needReferences">;

export const READ_OPTIONS =
  "key keySheet sheet columns encoding labels tool matchBy onWarning signal";

/** A class's file with its marks. `marking.answers` are `file.answers`. */
export interface MarkedClass<Given extends PlacedAnswer = PlacedAnswer> {
  file: ClassFile<Given>;
  marking: Marking<Given>;
}

/** Reads a table of answers or a quiz tool's export whole. `markFile` begins with this. */
export async function readClassFile(
  source: Source,
  options: ClassFileOptions = {},
): Promise<ClassFile> {
  checkOptions("readClassFile", options, READ_OPTIONS);
  // The bytes are held, so that what is edited later is what was marked.
  const held = typeof source === "string" ? await bytesAt(source) : source;
  const table = await openAnswers(held ?? source, { ...options, needReferences: false });
  const rows: AnswerRow[] = [];
  for await (const row of table.rows()) {
    options.signal?.throwIfAborted();
    rows.push(row);
  }
  return { ...classFileOf(table, rows), origin: held && { ...held, options } };
}

/** A folder, a pipe or a file that cannot be read is left to `openAnswers`. */
async function bytesAt(path: string): Promise<Exclude<Source, string> | undefined> {
  const found = await stat(path).catch(() => undefined);
  const isHeld = found?.isFile() && found.size <= LIMITS.fileBytes;
  const bytes = isHeld ? await readFile(path).catch(() => undefined) : undefined;
  return bytes && { name: path, bytes };
}

/** A class's file from rows that have been read already. */
export function classFileOf(table: ClassFile["table"], rows: readonly AnswerRow[]): ClassFile {
  const { columns } = table;
  const [markAt, commentAt] = ["teacher_mark", COMMENT_COLUMN].map((name) => columns.indexOf(name));
  const ticksAt = hasTicks(columns) ? columns.indexOf("ticks") : -1;
  const answers = rows.flatMap(({ answer, number, cells }): PlacedAnswer[] => {
    if (!answer) return [];
    const typed = typedOver(columns, cells);
    const ticks = cellText(cells[ticksAt]).trim() || undefined;
    // Marks that were first read from another column go on in the one that the marked table added.
    const given = markText(cells[markAt]) || answer.teacherMark;
    const teacherMark = given ?? (ticks ? undefined : typed.mark?.toString());
    // A maximum that came from the scheme follows the scheme, until a teacher's mark rests on it.
    const { derivedOutOf } = lastWritten(columns, cells) ?? {};
    const isDerived = Number(answer.outOf) === derivedOutOf && (teacherMark ?? ticks) === undefined;
    return [
      {
        ...answer,
        outOf: isDerived ? undefined : answer.outOf,
        place: `${table.name}, row ${number}`,
        teacherMark,
        ticks,
        teacherFeedback: typed.feedback,
        comment: cellText(cells[commentAt]).trim() || undefined,
      },
    ];
  });
  return { table, rows, answers };
}

/** Whether a column called `ticks` is the marked table's, and not one of the user's. */
export function hasTicks(columns: readonly string[]): boolean {
  return (
    columns.includes("suggested_ticks") ||
    (columns.includes(EDIT_CHECK) && columns.includes("ticks"))
  );
}

/** Reads a file besides the main one, with those of the named columns that it has. */
export async function readOtherFile(
  source: Source,
  { columns: named = {}, encoding, sheet, signal }: ClassFileOptions,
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
  return readClassFile(source, { columns, encoding, sheet, signal });
}

/** The header of a column such as `Score`, which may hold a person's marks or a machine's. */
export function unclearMarks({ table, answers }: ClassFile): string | undefined {
  const [header] = table.roles.get("label") ?? [];
  if (table.wide || answers.some(({ teacherMark }) => teacherMark)) return undefined;
  return answers.some(({ label }) => /^[\d.,½]/.test(label ?? "")) ? header : undefined;
}
