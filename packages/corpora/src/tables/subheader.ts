import { pick } from "@chalkmark/internal";
import { placed } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { cleanText, fold } from "../text.ts";
import { cellText } from "./cell.ts";
import { warnOfTitle } from "./header.ts";
import { rowPlace, type Table, type TableRow } from "./types.ts";

/** How far below a header its second row may be, as when the questions' texts stand between. */
const SUBHEADER_ROWS: number = 3;

const UNIT: RegExp = /^(?:-|[([]?[\p{L}°%$£€][\p{L}°/]{0,11}(?:\^?-?[1-3²³])?[)\]]?)$/u;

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
  const top = await firstRows(table, SUBHEADER_ROWS);
  for (const [index, row] of top.entries()) {
    const parts = row.cells.map((cell) => cleanText(cellText(cell)));
    const headers = spread(table.columns.map(cleanText), parts);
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

/** Where the parts repeat in blocks, each block's one header heads all of it, wherever it stands there. */
function spread(headers: readonly string[], parts: readonly string[]): string[] {
  const blocks: number[][] = [];
  for (const [at, part] of parts.entries()) {
    if (part === "" || parts.indexOf(part) === parts.lastIndexOf(part)) continue;
    const last = blocks.at(-1);
    if (last?.at(-1) === at - 1 && last.every((other) => parts[other] !== part)) last.push(at);
    else blocks.push([at]);
  }
  const names = blocks.map((block) => pick(headers, block).filter(Boolean));
  const filled = [...headers];
  if (names.every((own) => own.length === 1))
    for (const [at, block] of blocks.entries())
      for (const column of block) filled[column] = names[at][0];
  return filled;
}

/** The same, where the parts stand above: `Mark` and `Answer` over `Q1`, or `Answers` over `Q1` and `Q2`. */
export async function joinSuperheader(
  table: Table,
  isMain: (name: string) => boolean,
  isHeader: (text: string) => boolean,
): Promise<Table> {
  const [row] = await firstRows(table, 1);
  const parts = carried(table.columns.map(cleanText));
  const own = Array.from(parts, (_, at) => cleanText(cellText(row?.cells[at])));
  const headers = carried(own);
  const mains = headers.filter((_, at) => isMain(fold(parts[at])));
  if (new Set(mains.filter(isHeader)).size < 2) return table;
  const columns = headers.map((header, at) => {
    if (!isHeader(header)) return own[at] || table.columns[at];
    return isMain(fold(parts[at])) ? header : `${header} [${parts[at]}]`;
  });
  return below(table, columns, row.number);
}

/** A merged cell's text stands in its first column alone. */
function carried(texts: readonly string[]): string[] {
  let last = "";
  return texts.map((text) => {
    last = text || last;
    return last;
  });
}

/** Leaves out a first row that names nobody, and has only units or dashes above columns of numbers. */
export async function withoutUnits(table: Table, { onWarning }: ReadOptions): Promise<Table> {
  const [first, ...rest] = await firstRows(table, SUBHEADER_ROWS + 1);
  if (rest.length === 0) return table;
  const texts = table.columns.map((_, at) => cleanText(cellText(first.cells[at])));
  const under = (at: number): string[] => rest.map(({ cells }) => cellText(cells[at]).trim());
  const isUnit = (text: string, at: number): boolean =>
    UNIT.test(text) && (/^[-([]/.test(text) || under(at).some((value) => /^\W?\d/.test(value)));
  const isNameless = texts.some(
    (text, at) => text === "" && under(at).every((value) => /\p{L}/u.test(value)),
  );
  if (!isNameless || !texts.every((text, at) => text === "" || isUnit(text, at))) return table;
  const where = { file: table.name, place: rowPlace(table, first.number) };
  onWarning?.(placed(where, "this is a row of units, and is left out."));
  return below(table, table.columns, first.number);
}
