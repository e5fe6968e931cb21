import { option } from "@chalkmark/internal";
import { CorporaError, placed, quote, quoteAll } from "../../errors.ts";
import { pacer } from "../../files/pace.ts";
import type { InputFile } from "../../files/source.ts";
import { cleanText } from "../../text.ts";
import { cellText } from "../cell.ts";
import {
  emptyTable,
  findHeader,
  HEADER_SEARCH_ROWS,
  headerCopyFilter,
  warnOfTitle,
} from "../header.ts";
import type {
  CellChanges,
  Table,
  TableContent,
  TableHints,
  TableOptions,
  TableRow,
} from "../types.ts";
import { cellName, readSheet, type SheetContent } from "./sheet.ts";
import { openWorkbook, type Sheet, type Workbook } from "./workbook.ts";

interface Worksheet extends Omit<SheetContent, "rows"> {
  sheet: Sheet;
  title: TableRow[];
  /** Absent where the table has no header. */
  headerRow?: number;
  columns: string[];
  /** The worksheet's column for each of the table's. Wholly empty ones are left out. */
  used: number[];
  body: TableRow[];
}

/** Opens one worksheet of a workbook. */
export async function openXlsx(
  file: InputFile,
  hints: TableHints,
  options: TableOptions,
): Promise<Table> {
  const workbook = await openWorkbook(file, options.signal);
  const candidates =
    options.sheet === undefined
      ? workbook.sheets.filter(({ hidden }) => !hidden)
      : [namedSheet(workbook, String(options.sheet))];
  const { sheet, title, columns, used, body, struck, unsaved, occupied, headerRow } =
    await firstSuitable(workbook, candidates, hints);
  const unread: Sheet[] = [];
  for (const other of candidates)
    if (other !== sheet && !(await isOwnTotals(workbook, other))) unread.push(other);
  if (unread.length > 0) {
    const others = quoteAll(unread.map(({ name }) => name));
    const message = `read the sheet ${quote(sheet.name)}, not ${others}. Choose with ${option("sheet")}.`;
    options.onWarning?.(placed({ file: file.name }, message));
  }
  warnOfTitle(file.name, title, options);
  if (struck.size > 0) {
    const message = `left out the words that are struck out in ${quoteAll(struck)}.`;
    options.onWarning?.(placed({ file: file.name }, message));
  }
  const read = new Set(
    used.filter((_, at) => hints.isHeader(columns[at]) || hints.isWanted?.(columns[at])),
  );
  for (const [column, row] of unsaved) {
    if (row < (body[0]?.number ?? 0) || !read.has(column)) continue;
    const reason =
      "its formula was saved without a value. Open the file in a spreadsheet program, and save it.";
    throw new CorporaError(
      "bad-record",
      { file: file.name, place: `cell ${cellName(row, column)}` },
      reason,
    );
  }
  return {
    name: file.name,
    format: "xlsx",
    sheet: sheet.name,
    sheets: workbook.sheets.map(({ name }) => name),
    columns,
    hasExtras: !workbook.isPlain || title.length > 0 || occupied.size > 0,
    grid:
      headerRow === undefined
        ? undefined
        : {
            headerRow,
            lastRow: [...occupied.keys()].reduce(
              (a, b) => Math.max(a, b),
              body.at(-1)?.number ?? 0,
            ),
            places: used,
            width: [...occupied].reduce(
              (most, [row, column]) => (row < headerRow ? most : Math.max(most, column + 1)),
              (used.at(-1) ?? 0) + 1,
            ),
            edit: async (
              changes: readonly CellChanges[],
              newSheets: readonly TableContent[],
            ): Promise<Uint8Array> =>
              (await import("./edit.ts")).editWorkbook(file, workbook, changes, newSheets, read),
          },
    cellName: (number: number, column: number): string => cellName(number, used[column]),
    async *rows(): AsyncGenerator<TableRow> {
      const pace = pacer(options.signal);
      const isData = headerCopyFilter(file.name, columns, options);
      for (const { number, cells } of body) {
        if (number % 1000 === 0) await pace();
        const row = { number, cells: used.map((column) => cells[column] ?? "") };
        if (isData(row)) yield row;
      }
    },
  };
}

/** A marked or graded workbook comes back with the totals that were written beside its answers. */
async function isOwnTotals(workbook: Workbook, sheet: Sheet): Promise<boolean> {
  if (!sheet.name.startsWith("Totals")) return false;
  const { rows } = await readSheet(workbook, sheet);
  return rows
    .slice(0, HEADER_SEARCH_ROWS)
    .some(
      ({ cells }) =>
        cells.includes("Student") &&
        cells.includes("Out of") &&
        ["Unchecked", "To review", "Answers"].some((header) => cells.includes(header)),
    );
}

function namedSheet({ file, sheets }: Workbook, wanted: string): Sheet {
  const plain = (name: string): string => cleanText(name).toLowerCase();
  const sheet = sheets.find(({ name }) => plain(name) === plain(wanted)) ?? sheets[+wanted - 1];
  if (sheet) return sheet;
  const names = quoteAll(sheets.map(({ name }) => name));
  throw new CorporaError("no-sheet", { file }, `it has no sheet ${quote(wanted)}, only ${names}.`);
}

/** The first sheet that suits, or else the first with anything in it. */
async function firstSuitable(
  book: Workbook,
  sheets: Sheet[],
  hints: TableHints,
): Promise<Worksheet> {
  let first: Worksheet | undefined;
  for (const sheet of sheets) {
    const content = await readSheet(book, sheet);
    if (content.rows.length === 0) continue;
    const grid = toGrid(sheet, content, hints);
    if (grid.body.length > 0 && hints.suits(grid.columns)) return grid;
    first ??= grid;
  }
  if (!first) throw emptyTable(book.file);
  return first;
}

function toGrid(sheet: Sheet, { rows, ...notes }: SheetContent, hints: TableHints): Worksheet {
  const { title, cells: header, bodyAt } = findHeader(rows, hints);
  const filled = new Set(rows.slice(title.length).flatMap(({ cells }) => Object.keys(cells)));
  const used = [...filled].map(Number).sort((a, b) => a - b);
  const columns = used.map((column) => cellText(header[column]));
  const headerRow = bodyAt > title.length ? rows[title.length].number : undefined;
  return { ...notes, headerRow, sheet, title, columns, used, body: rows.slice(bodyAt) };
}
