import writeXlsxFile, { type CellObject } from "write-excel-file/node";
import { CorporaError, type Place } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { type Cell, cellText, FormattedNumber } from "../cell.ts";
import type { TableContent } from "../types.ts";
import { escapeText } from "./escapes.ts";
import { cellName } from "./sheet.ts";

const MOST_ROWS: number = 1_048_576;
const LONGEST_CELL: number = 32_767;

/** A workbook with a frozen header on each sheet. Text is stored as text, so it can never run. */
export async function workbookBytes(
  file: string,
  first: TableContent,
  others: Iterable<TableContent>,
): Promise<Buffer> {
  function* tables(): Generator<TableContent> {
    yield first;
    yield* others;
  }
  const sheets = [];
  for (const { columns, rows, sheet: title } of tables()) {
    const sheet: string = title ?? `Sheet${sheets.length + 1}`;
    for (const [at, name] of columns.entries()) checkCell(file, 1, at, name);
    const widths = columns.map((name) => name.length + 2);
    const header = columns.map((name) => ({
      value: escapeText(name),
      fontWeight: "bold" as const,
    }));
    const data: (CellObject | null)[][] = [header];
    for await (const cells of rows) {
      const row = columns.map((_, at) => {
        const length = checkCell(file, data.length + 1, at, cells[at]);
        widths[at] = Math.max(widths[at], length + 1);
        return length === 0 ? null : toXlsxCell(cells[at]);
      });
      data.push(row);
    }
    const sized = widths.map((width) => ({ width: Math.min(Math.max(width, 8), 50) }));
    sheets.push({ sheet, data, columns: sized, stickyRowsCount: 1 });
  }
  return writeXlsxFile(sheets).toBuffer();
}

/** Refuses a cell that Excel cannot hold, and otherwise returns the length of its text. */
export function checkCell(file: string, row: number, column: number, cell: Cell): number {
  if (row > MOST_ROWS) throw overLimit({ file }, MOST_ROWS, "rows in a sheet");
  if (column >= LIMITS.columns) throw overLimit({ file }, LIMITS.columns, "columns in a sheet");
  const { length } = cellText(cell);
  if (length <= LONGEST_CELL) return length;
  throw overLimit(
    { file, place: `cell ${cellName(row, column)}` },
    LONGEST_CELL,
    "characters in a cell",
  );
}

function toXlsxCell(cell: Cell): CellObject {
  if (cell instanceof FormattedNumber) return { value: cell.value, format: cell.format };
  if (typeof cell === "boolean" || Number.isFinite(cell))
    return { value: cell as boolean | number };
  return { value: escapeText(cellText(cell)), type: String };
}

function overLimit(where: Place, limit: number, what: string): CorporaError {
  const reason = `XLSX allows ${limit.toLocaleString("en")} ${what}. Write CSV or JSON Lines instead.`;
  return new CorporaError("too-large", where, reason);
}
