import type { ReadOptions } from "../files/source.ts";
import { cleanText, fold } from "../text.ts";
import { cellText } from "./cell.ts";
import { warnOfTitle } from "./header.ts";
import type { Table, TableRow } from "./types.ts";

/** How far below a header its second row may be, as when the questions' texts stand between. */
const SUBHEADER_ROWS: number = 3;

export async function firstRows(table: Table, count: number): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  for await (const row of table.rows()) if (rows.push(row) === count) break;
  return rows;
}

/** A table under other headers, from below a row of its own. */
export function below(table: Table, columns: string[], number: number): Table {
  return {
    ...table,
    columns,
    async *rows(): AsyncGenerator<TableRow> {
      for await (const row of table.rows()) if (row.number > number) yield row;
    },
  };
}

/**
 * Joins a header to a second row that divides its columns, as `Q1` above `Mark` and `Answer`.
 * The part that `isMain` keeps the header, and the others become `Q1 [Mark]`.
 */
export async function joinSubheader(
  table: Table,
  isMain: (name: string) => boolean,
  options: ReadOptions,
): Promise<Table> {
  const headers = table.columns.map(cleanText);
  const top = await firstRows(table, SUBHEADER_ROWS);
  for (const [index, row] of top.entries()) {
    const parts = row.cells.map((cell) => cleanText(cellText(cell)));
    const continues = (at: number): boolean =>
      Boolean(parts[at] && parts[at - 1]) &&
      (headers[at] === "" || headers[at] === headers[at - 1]);
    const isDivided = (at: number): boolean => continues(at) || continues(at + 1);
    if (!parts.some((part, at) => isMain(fold(part)) && isDivided(at))) continue;
    let header = "";
    const columns = parts.map((part, at) => {
      header = headers[at] || header;
      if (part === "" || part === header) return table.columns[at];
      if (header === "") return part;
      return isMain(fold(part)) ? header : isDivided(at) ? `${header} [${part}]` : part;
    });
    warnOfTitle(table.name, top.slice(0, index), options);
    return below(table, columns, row.number);
  }
  return table;
}
