import { readFile, stat } from "node:fs/promises";
import {
  type Cell,
  cellText,
  headerName,
  markText,
  openTable,
  type Source,
  type Table,
  type TableContent,
} from "@chalkmark/corpora";
import { counted, indicesByKey, option } from "@chalkmark/internal";
import { fileError } from "@chalkmark/internal/node";
import { MarkingError, unreadable } from "../errors.ts";
import { readMark } from "../read-mark.ts";
import { type ClassFile, readOtherFile } from "./class-file.ts";
import { typedOver } from "./edit-check.ts";
import { keptColumns } from "./marked-table.ts";
import { openOwnTotals } from "./totals-sheet.ts";

/** A file that is about to be replaced. */
type OldFile = Exclude<Source, string>;

/** The file at a path, unless there is nothing there to lose. */
export async function oldFileAt(path: string): Promise<OldFile | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile() || found.size === 0) return undefined;
  const bytes = await readFile(path).catch((error: unknown) => {
    throw fileError("read", path, error);
  });
  return { name: path, bytes };
}

/** Whether this is the file that a class was read from, as it was then. */
export function isOrigin({ origin }: ClassFile, { bytes }: OldFile): boolean {
  return origin !== undefined && Buffer.compare(origin.bytes, bytes) === 0;
}

/**
 * Throws if `path` holds a teacher's mark, on any of its worksheets, that the class which replaces
 * it lacks. `saveMarks` checks this too, but this needs no marking first. `read` is called only if
 * the file has a column for marks. Without `read`, every mark would be lost.
 */
export async function protectMarks(path: string, read?: () => Promise<ClassFile>): Promise<void> {
  const old = (await hasMarkColumn(path).catch(unreadable)) && (await oldFileAt(path));
  if (!old) return;
  const file = await read?.();
  if (!(file && isOrigin(file, old) && file.table.long?.grid)) await checkMarks(old, file);
}

/** Reads only headers, so that a large file of other results is not loaded. */
async function hasMarkColumn(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  for (const sheet of (await openTable(path)).sheets ?? [undefined]) {
    const table = await openTable(path, { sheet, headers: ["teacher_mark"] }).catch(unreadable);
    if (table?.columns.some(isMarkHeader)) return true;
  }
  return false;
}

function isMarkHeader(header: string): boolean {
  return /teachers?marks?$/.test(headerName(header));
}

export async function checkMarks(old: OldFile, file: ClassFile | undefined): Promise<void> {
  const { columns, encoding } = file?.origin?.options ?? {};
  const first = await openTable(old, { encoding }).catch(unreadable);
  const sheets = first?.sheets ?? [undefined];
  const lost: string[] = [];
  for (const sheet of sheets) {
    const other = await readOtherFile(old, { columns, encoding, sheet }).catch(unreadable);
    const isOwn = file && isOrigin(file, old) && sheet === file.table.sheet;
    const rows = isOwn
      ? []
      : other
        ? marksLacking(other, file)
        : await markedRows(old, sheet, encoding);
    for (const row of rows)
      lost.push(sheets.length > 1 ? `row ${row} of "${sheet}"` : `row ${row}`);
  }
  if (lost.length === 0) return;
  throw new MarkingError(
    "would-lose",
    `${old.name} holds ${counted(lost.length, "teacher's mark")} that the new file would lack (the first is in ${lost[0]}), so it is left as it is. ` +
      `To go on from those marks, mark ${old.name} itself. Otherwise choose another name.`,
  );
}

/** The rows of `old` whose marks or ticks `file` does not have for the same answer. */
function marksLacking(old: ClassFile, file: ClassFile | undefined): number[] {
  const byStudent = [old, file].every((one) => one?.answers.some(({ student }) => student));
  const isKept = matcherOf(file ? marksIn(file, byStudent).map(({ key }) => key) : []);
  return marksIn(old, byStudent).flatMap(({ key, row }) => (isKept(key) ? [] : [row]));
}

function marksIn(
  { rows, answers, table }: ClassFile,
  byStudent: boolean,
): { key: string; row: number }[] {
  let next = 0;
  return rows.flatMap(({ answer, unmarked, cells, number }) => {
    const given = answer && answers[next++];
    const mark = given?.teacherMark ?? markText(cells[table.columns.indexOf("teacher_mark")]);
    if (!mark && !given?.ticks) return [];
    const { student, attempt = 1, questionId, question } = given ?? unmarked ?? {};
    const who = byStudent ? [student?.toLowerCase(), attempt] : [];
    const what = [questionId ?? question, given?.answer, numberIn(mark), given?.ticks];
    return [{ key: JSON.stringify([...who, ...what]), row: number }];
  });
}

/** `1,5` and `1.5` are one mark. Text that is no mark is compared as it is. */
function numberIn(mark: string): number | string | undefined {
  try {
    return readMark(mark.replace(/\s*\/\s*\d+$/, ""), Number.POSITIVE_INFINITY);
  } catch {
    return mark;
  }
}

/** The rows that hold a teacher's mark, in a table that cannot be read as answers. */
async function markedRows(old: OldFile, sheet?: string, encoding?: string): Promise<number[]> {
  const rows: number[] = [];
  const gather = async (): Promise<void> => {
    const table = await openTable(old, { sheet, encoding, headers: ["teacher_mark"] });
    const isMark = table.columns.map(isMarkHeader);
    for await (const { number, cells } of table.rows())
      if (cells.some((cell, at) => isMark[at] && markText(cell) !== "")) rows.push(number);
  };
  await gather().catch(unreadable);
  return rows;
}

/** Throws unless everything in the old file that is not a suggestion is in the new table too. */
export async function checkContent(old: OldFile, content: TableContent): Promise<void> {
  const table = await openTable(old, { headers: ["suggested_mark", "answer"] }).catch(unreadable);
  const lost = table
    ? ((await extrasOf(old, table)) ?? (await cellLacking(table, content).catch(unreadableRows)))
    : "its content";
  if (lost === undefined) return;
  throw new MarkingError(
    "would-lose",
    `${old.name} already exists, and ${lost} would be lost. Choose another name, or add ${option("force", true)} to replace it.`,
  );
}

function unreadableRows(error: unknown): string {
  return unreadable(error) ?? "its content";
}

async function extrasOf(old: OldFile, table: Table): Promise<string | undefined> {
  for (const sheet of table.sheets ?? []) {
    if (sheet === table.sheet) continue;
    const totals = await openOwnTotals(old, sheet);
    if (totals?.columns.filter((header) => header !== "Attempt").length !== 4 || totals.hasExtras)
      return totals ? `any changes to its worksheet "${sheet}"` : `its worksheet "${sheet}"`;
  }
  if (!table.hasExtras) return undefined;
  return table.format === "xlsx"
    ? "any formatting, formulas or comments in it"
    : "what it holds besides its table";
}

async function cellLacking(table: Table, content: TableContent): Promise<string | undefined> {
  const nameOf = (header: string): string => headerName(header.replace(/_original(_\d+)?$/, ""));
  const entry = (header: string, cell: Cell): string => `${nameOf(header)} ${markText(cell)}`;
  const entries: string[] = [];
  for await (const cells of content.rows)
    for (const [at, header] of content.columns.entries()) entries.push(entry(header, cells[at]));
  const isKept = matcherOf(entries);
  const { columns } = table;
  const own = keptColumns(columns);
  for await (const { number, cells } of table.rows()) {
    const { feedback, total } = typedOver(columns, cells);
    const edited = [feedback && "feedback", total !== undefined && "total_points"];
    const checked = [...own, ...edited.flatMap((name) => (name ? [columns.indexOf(name)] : []))];
    const at = checked.find(
      (at) => cellText(cells[at]).trim() !== "" && !isKept(entry(columns[at], cells[at])),
    );
    if (at !== undefined) return `what it has under "${columns[at]}" in row ${number}`;
  }
  return undefined;
}

/** Gives a test of whether a text is among these, in which each of them can be matched once. */
function matcherOf(texts: readonly string[]): (text: string) => boolean {
  const left = indicesByKey(texts);
  return (text: string): boolean => left.get(text)?.pop() !== undefined;
}
