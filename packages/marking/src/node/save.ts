import { buffer } from "node:stream/consumers";
import {
  editTables,
  encodeTable,
  type Table,
  type TableFormat,
  tableFormat,
} from "@chalkmark/corpora";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { MarkingError } from "../errors.ts";
import { checkOptions } from "../options.ts";
import type { ClassFile, MarkedClass } from "./class-file.ts";
import { typedOver } from "./edit-check.ts";
import { isMarked, markedTable } from "./marked-table.ts";
import { checkContent, checkMarks, isOrigin, oldFileAt } from "./replacing.ts";
import { totalsOf, totalsTable } from "./totals.ts";
import { typedOverTotal, updateTotals } from "./totals-sheet.ts";

export interface SaveOptions {
  /** Replaces a file that holds things which the new one will not, unless they are a teacher's marks. */
  force?: boolean;
}

/** What each class last saved at each path, which it may save over. */
const SAVED: WeakMap<
  ClassFile,
  Map<string, { bytes: Uint8Array; isEdit: boolean }>
> = new WeakMap();

/**
 * Writes the marked table, in the format of the path's extension. The file that the class came
 * from is edited, so that all else in it is kept. Any other file is replaced only if nothing is lost.
 *
 * @example
 * await saveMarks("class.xlsx", await markFile("class.xlsx"));
 */
export async function saveMarks(
  path: string,
  marked: MarkedClass,
  options: SaveOptions = {},
): Promise<void> {
  checkOptions("saveMarks", options, "force");
  const { file } = marked;
  const format = tableFormat(path);
  const old = await oldFileAt(path);
  const saved = SAVED.get(file) ?? new Map();
  const isOwn = old && saved.has(path) && Buffer.compare(saved.get(path).bytes, old.bytes) === 0;
  const inPlace = isOwn ? saved.get(path).isEdit : old !== undefined && isOrigin(file, old);
  const { long } = file.table;
  // A marked table that goes on under a new name keeps the teacher's formatting too.
  const isEdit =
    long !== undefined && canEdit(long, format, inPlace) && (inPlace || isMarked(long.columns));
  if (old && !isOwn && !(inPlace && isEdit)) {
    await checkMarks(old, file);
    if (!options.force) await checkContent(old, markedTable(marked));
  }
  if (inPlace) checkTypedOver(file);
  const bytes = isEdit ? await editedFile(marked, long) : await encodeMarks(marked, format);
  await writeFileAtomic(path, bytes);
  SAVED.set(file, saved.set(path, { bytes, isEdit }));
}

/** The bytes of a new marked table. A workbook also has a sheet of totals, if any student is named. */
export function encodeMarks(marked: MarkedClass, format: TableFormat): Promise<Uint8Array> {
  const { all } = totalsOf(marked);
  const extraSheets = all.length > 0 ? [totalsTable(all)] : [];
  return buffer(encodeTable(`marks.${format}`, markedTable(marked), { extraSheets }));
}

/** Text that is parted by tabs is often called `.csv`, and stays as it is in its own file. */
function canEdit({ grid, format }: Table, wanted: TableFormat, inPlace: boolean): boolean {
  const isText = (one: string): boolean => one === "csv" || one === "tsv";
  return grid !== undefined && (format === wanted || (inPlace && isText(format) && isText(wanted)));
}

async function editedFile(marked: MarkedClass, table: Table): Promise<Uint8Array> {
  const { origin, rows: read } = marked.file;
  const content = markedTable(marked);
  const rows = Array.from(content.rows, (cells, at) => ({ number: read[at].number, cells }));
  const { edits = [], newSheets = [] } =
    origin && table.format === "xlsx" ? await updateTotals(marked, origin, table) : {};
  return editTables([{ table, columns: content.columns, rows }, ...edits], newSheets);
}

/** Refuses to write over a number that the teacher typed, and that has no other place in the file. */
function checkTypedOver({ table, rows, answers }: ClassFile): void {
  let next = 0;
  for (const { answer, cells, number } of rows) {
    const place = `${table.name}, row ${number}`;
    const { mark, total } = typedOver(table.columns, cells);
    const { teacherMark = "" } = (answer && answers[next++]) ?? {};
    if (total !== undefined) throw typedOverTotal(`${place}, total_points`);
    if (mark !== undefined && mark !== Number(teacherMark.replace(",", ".")))
      throw new MarkingError(
        "would-lose",
        `${place}: ${mark} has been typed over suggested_mark, but the row's own mark or ticks decide. Put the mark that you mean in teacher_mark, and clear suggested_mark.`,
      );
  }
}
