import writeXlsxFile, { type CellObject } from "write-excel-file/node";
import { CorporaError, type Place, quote } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { type Cell, cellText, FormattedNumber } from "../cell.ts";
import type { TableContent } from "../types.ts";
import { escapeText } from "./escapes.ts";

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
    if (columns.length > LIMITS.columns)
      throw overLimit({ file }, LIMITS.columns, "columns in a sheet");
    const long = columns.find((name) => name.length > LONGEST_CELL);
    if (long)
      throw overLimit(
        { file, place: `header ${quote(long)}` },
        LONGEST_CELL,
        "characters in a cell",
      );
    const widths = columns.map((name) => name.length + 2);
    const header = columns.map((name) => ({
      value: escapeText(name),
      fontWeight: "bold" as const,
    }));
    const data: (CellObject | null)[][] = [header];
    for await (const cells of rows) {
      if (data.length === MOST_ROWS) throw overLimit({ file }, MOST_ROWS, "rows in a sheet");
      const row = columns.map((name, at) => {
        const { length } = cellText(cells[at]);
        if (length > LONGEST_CELL) {
          const place = `row ${data.length + 1}, column ${quote(name)}`;
          throw overLimit({ file, place }, LONGEST_CELL, "characters in a cell");
        }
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
