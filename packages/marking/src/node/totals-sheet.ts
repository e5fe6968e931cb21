import {
  type Cell,
  cellText,
  openTable,
  type Source,
  type Table,
  type TableContent,
  type TableEdit,
} from "@chalkmark/corpora";
import { MarkingError, unreadable } from "../errors.ts";
import type { StudentTotal } from "../totals.ts";
import type { MarkedClass } from "./class-file.ts";
import { changedNumber, lastWritten } from "./edit-check.ts";
import { isMarked } from "./marked-table.ts";
import { type ClassTotals, totalsOf, totalsTable } from "./totals.ts";

const LONGEST_NAME: number = 31;
const OWN_HEADERS: string[] = ["Student", "Total", "Out of", "Unchecked"];

/** A worksheet of totals that an earlier round wrote, whatever has been added to it since. */
export async function openOwnTotals(source: Source, sheet: string): Promise<Table | undefined> {
  if (!sheet.startsWith("Totals")) return undefined;
  const open = (headers: string[]): Promise<Table | undefined> =>
    openTable(source, { sheet, headers }).catch(unreadable);
  // A formula with no stored value is refused under a header that is asked for. Only the names need values.
  const table = (await open(OWN_HEADERS)) ?? (await open(["Student"]));
  return OWN_HEADERS.every((header) => table?.columns.includes(header)) ? table : undefined;
}

/**
 * The change that brings a workbook's totals up to date: an edit of the sheet that holds them, or
 * a new sheet. Where a workbook holds several classes, each has a sheet of totals.
 */
export async function updateTotals(
  marked: MarkedClass,
  source: Source,
  { sheet, sheets = [], columns }: Table,
): Promise<{ edits: TableEdit[]; newSheets: TableContent[] }> {
  const totals = totalsOf(marked);
  if (totals.all.length === 0) return { edits: [], newSheets: [] };
  const names = ["Totals", `Totals ${sheet}`, `Totals 2 ${sheet}`].map((name) =>
    name.slice(0, LONGEST_NAME).trim(),
  );
  for (const name of isMarked(columns) ? names.toReversed() : []) {
    const table = sheets.includes(name) ? await openOwnTotals(source, name) : undefined;
    const edit = table && (await totalsEdit(marked, totals, table));
    if (edit) return { edits: [edit], newSheets: [] };
  }
  const taken = new Set(sheets.map((name) => name.toLowerCase()));
  let name = names.find((one) => !taken.has(one.toLowerCase()));
  for (let count = 3; name === undefined; count++)
    if (!taken.has(`totals ${count}`)) name = `Totals ${count}`;
  return { edits: [], newSheets: [{ ...totalsTable(totals.all), sheet: name }] };
}

/** Each student keeps their row, since the teacher may have sorted the sheet or written beside it. */
async function totalsEdit(
  { file }: MarkedClass,
  totals: ClassTotals,
  table: Table,
): Promise<TableEdit | undefined> {
  const before = new Map<StudentTotal | undefined, number | undefined>();
  for (const { answer, unmarked, cells } of file.rows) {
    const { total } = lastWritten(file.table.columns, cells) ?? {
      total: changedNumber(cells[file.table.columns.indexOf("total_points")], undefined),
    };
    if (total !== undefined) before.set(totals.of(answer ?? unmarked ?? {}), total);
  }
  const [studentAt, attemptAt, totalAt, uncheckedAt] = [
    "Student",
    "Attempt",
    "Total",
    "Unchecked",
  ].map((header) => table.columns.indexOf(header));
  /** The rows of students who have been renamed or removed since. */
  const gone: number[] = [];
  const numbers = new Map<StudentTotal, number>();
  for await (const { number, cells } of table.rows()) {
    const [student, attempt] = [
      cellText(cells[studentAt]),
      Number(cellText(cells[attemptAt])) || 1,
    ];
    const total = totals.of({ student, attempt }) ?? totals.of({ student });
    if (!total && typeof cells[uncheckedAt] === "number") gone.push(number);
    if (!total || numbers.has(total)) continue;
    numbers.set(total, number);
    const typed = changedNumber(cells[totalAt], before.get(total));
    if (typed !== undefined && typed !== total.mark && before.has(total))
      throw typedOverTotal(
        `${table.name}, cell ${table.cellName?.(number, totalAt)} of "${table.sheet}"`,
      );
  }
  if (numbers.size === 0) return undefined;
  const own = totalsTable(totals.all);
  const columns = [...table.columns, ...own.columns.filter((one) => !table.columns.includes(one))];
  const places = columns.map((header, at) =>
    columns.indexOf(header) === at ? own.columns.indexOf(header) : -1,
  );
  const rows = totals.all.map((total, row) => ({
    number: numbers.get(total),
    cells: places.map((at): Cell => (at < 0 ? undefined : (own.rows[row][at] ?? null))),
  }));
  const cleared = columns.map((header) =>
    header === "Total" ? "no answers" : ["Out of", "Unchecked"].includes(header) ? null : undefined,
  );
  return { table, columns, rows: [...rows, ...gone.map((number) => ({ number, cells: cleared }))] };
}

export function typedOverTotal(place: string): MarkingError {
  return new MarkingError(
    "would-lose",
    `${place}: this total has been typed over, and each round adds the totals up again. Move your number to a column of your own and clear the cell, or change a teacher_mark instead.`,
  );
}
