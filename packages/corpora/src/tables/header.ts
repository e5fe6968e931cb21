import { CorporaError, placed, quote } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { LIMITS } from "../limits.ts";
import { type Cell, cellText, isBlank } from "./cell.ts";
import type { TableHints, TableRow } from "./types.ts";

/** How many filled rows are searched for the header. */
export const HEADER_SEARCH_ROWS: number = 50;

export function knownHeaders(cells: readonly Cell[], { isHeader }: TableHints): number {
  const texts = new Set(cells.filter((cell) => !isBlank(cell)).map(cellText));
  return [...texts].filter(isHeader).length;
}

/**
 * The index of the header among a grid's first filled rows: the first that suits the reader, or
 * else the one with the most known names, or else the first that is about as wide as the rest.
 */
export function findHeader(rows: readonly TableRow[], hints: TableHints): number {
  const top = rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => Array.from(cells, cellText));
  const widths = top.map((cells) => cells.filter((cell) => !isBlank(cell)).length);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const isWide = (at: number): boolean => widths[at] >= usual * 0.6;
  const suitable = top.findIndex(
    (cells, at) => (isWide(at) || knownHeaders(cells, hints) >= 2) && hints.suits(cells),
  );
  if (suitable >= 0) return suitable;
  const known = top.map((cells) => knownHeaders(cells, hints));
  const most = Math.max(...known);
  return most >= 2 ? known.indexOf(most) : widths.findIndex((_, at) => isWide(at));
}

export function warnOfTitle(file: string, title: TableRow[], { onWarning }: ReadOptions): void {
  if (title.length === 0) return;
  const text = quote(cellText(title[0].cells.find((cell) => !isBlank(cell))));
  const rest = title.length > 1 ? ` and ${title.length - 1} more` : "";
  onWarning?.(placed({ file }, `left out the title above the header: ${text}${rest}.`));
}

export function checkWidth(file: string, columns: number): void {
  if (columns <= LIMITS.columns) return;
  const limit = LIMITS.columns.toLocaleString("en");
  throw new CorporaError("too-large", { file }, `it has more than the limit of ${limit} columns.`);
}

export function emptyTable(file: string): CorporaError {
  return new CorporaError("empty", { file }, "it is empty.");
}

/** A filter that drops copies of the header, which exports pasted together leave among the rows. */
export function headerCopyFilter(
  file: string,
  columns: readonly string[],
  { onWarning }: ReadOptions,
): (row: TableRow) => boolean {
  const names = columns.map((name) => name.trim());
  let warned = false;
  return ({ number, cells }: TableRow): boolean => {
    const isCopy = names.length > 1 && names.every((n, at) => cellText(cells[at]).trim() === n);
    if (!isCopy) return true;
    const message = "left out this and any later copy of the header.";
    if (!warned) onWarning?.(placed({ file, place: `row ${number}` }, message));
    warned = true;
    return false;
  };
}
