import { cleanText, fold } from "../text.ts";
import { cellText } from "./cell.ts";
import type { Table, TableRow } from "./types.ts";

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
export function joinSubheader(
  table: Table,
  row: TableRow | undefined,
  isMain: (name: string) => boolean,
): Table {
  const parts = row?.cells.map((cell) => cleanText(cellText(cell))) ?? [];
  const headers = table.columns.map(cleanText);
  const isDivided = (at: number): boolean =>
    [at, at + 1].some(
      (next) =>
        next > 0 &&
        parts[next] &&
        parts[next - 1] &&
        (headers[next] === "" || headers[next] === headers[next - 1]),
    );
  if (!row || !parts.some((part, at) => isMain(fold(part)) && isDivided(at))) return table;
  let header = "";
  const columns = parts.map((part, at) => {
    if (headers[at] !== "") header = headers[at];
    if (part === "" || part === header) return table.columns[at];
    if (header === "") return part;
    return isMain(fold(part)) ? header : isDivided(at) ? `${header} [${part}]` : part;
  });
  return below(table, columns, row.number);
}
