import { CorporaError } from "../errors.ts";
import { type Cell, cellText, FormattedNumber } from "./cell.ts";
import type { CellChanges, Table, TableContent } from "./types.ts";

/** New content for a table that is open. */
export interface TableEdit {
  table: Table;
  /** Its headers in their order, changed or not, and then any that are to be added. */
  columns: readonly string[];
  /** A row with no `number` is added at the end. A row that is not listed stays as it is. */
  rows: Iterable<{ number?: number; cells: readonly Cell[] }>;
}

/**
 * The bytes of a CSV, TSV or XLSX file with some cells changed, and all else kept: titles, empty
 * rows and the delimiter, and a workbook's formatting, comments, links and other sheets. A formula
 * is never overwritten, and an `undefined` cell is left alone.
 *
 * `edits` are of one file's tables. `newSheets` are added to a workbook.
 *
 * @example
 * const table = await openTable("class.xlsx");
 * const rows = [{ number: 2, cells: [...table.columns.map(() => undefined), "seen"] }];
 * const bytes = await editTables([{ table, columns: [...table.columns, "Note"], rows }]);
 */
export async function editTables(
  edits: readonly TableEdit[],
  newSheets: readonly TableContent[] = [],
): Promise<Uint8Array> {
  const changes: CellChanges[] = [];
  for (const edit of edits) changes.push(await changesIn(edit));
  const [{ table }] = edits;
  if (table.grid) return table.grid.edit(changes, newSheets);
  throw notEditable(table);
}

async function changesIn({ table, columns, rows }: TableEdit): Promise<CellChanges> {
  if (!table.grid) throw notEditable(table);
  const { headerRow, lastRow, places, width } = table.grid;
  const placeOf = (at: number): number => places[at] ?? width + at - places.length;
  const old = new Map<number, readonly Cell[]>([[headerRow, table.columns]]);
  for await (const { number, cells } of table.rows()) old.set(number, cells);
  const changed: CellChanges["rows"] = new Map();
  let last = [...old.keys()].reduce((a, b) => Math.max(a, b), lastRow ?? 0);
  for (const { number = ++last, cells } of [{ number: headerRow, cells: columns }, ...rows]) {
    const row = new Map<number, Cell>();
    for (const [at, cell] of cells.entries()) {
      if (cell !== undefined && !isSame(cell, old.get(number)?.[at])) row.set(placeOf(at), cell);
    }
    if (row.size > 0) changed.set(number, row);
  }
  const headers = new Map(columns.map((header, at) => [placeOf(at), header]));
  return { sheet: table.sheet, headerRow, width, rows: changed, headers };
}

function isSame(cell: Cell, old: Cell): boolean {
  if (typeof cell !== "number") return cellText(cell) === cellText(old);
  return cell === (old instanceof FormattedNumber ? old.value : old);
}

function notEditable({ name }: Table): CorporaError {
  const reason = "only CSV, TSV and XLSX with a row of headers can be edited. Write a new file.";
  return new CorporaError("wrong-format", { file: name }, reason);
}
