import { CorporaError, placed, quote } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { type Cell, cellText, isBlank } from "./cell.ts";
import type { TableHints, TableRow } from "./types.ts";

/** How many filled rows are searched for the header. */
export const HEADER_SEARCH_ROWS: number = 50;

export function knownHeaders(cells: readonly Cell[], { isHeader }: TableHints): number {
  const texts = new Set(cells.filter((cell) => !isBlank(cell)).map(cellText));
  return [...texts].filter(isHeader).length;
}

/** A grid's filled rows, parted at the header. */
export interface Heading {
  title: TableRow[];
  /** The header's cells, or names such as `column_2` where there is no header. */
  cells: Cell[];
  /** The index of the first row of data. */
  bodyAt: number;
}

/**
 * Finds the header among a grid's first filled rows: the first that suits the reader, or else the
 * one with the most known names, or else the first that is about as wide as the rest.
 */
export function findHeader(rows: readonly TableRow[], hints: TableHints): Heading {
  const top = rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => Array.from(cells, cellText));
  const widths = top.map((cells) => cells.filter((cell) => !isBlank(cell)).length);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const isWide = (at: number): boolean => widths[at] >= usual * 0.6;
  const known = top.map((cells) => knownHeaders(cells, hints));
  const most = Math.max(...known);
  const firstWide = widths.findIndex((_, at) => isWide(at));
  if (hints.mayLackHeader && most < 2 && isData(top.slice(firstWide))) {
    const length = Math.max(...top.map((cells) => cells.length));
    const cells = Array.from({ length }, (_, at) => `column_${at + 1}`);
    return { title: rows.slice(0, firstWide), cells, bodyAt: firstWide };
  }
  // A header that spans a second row of headers has gaps.
  const isWanted = (cells: string[]): boolean =>
    cells.filter((cell) => cell && hints.isWanted?.(cell)).length >= 2;
  const suitable = top.findIndex(
    (cells, at) => (isWide(at) || known[at] >= 2 || isWanted(cells)) && hints.suits(cells),
  );
  const at = suitable >= 0 ? suitable : most >= 2 ? known.indexOf(most) : firstWide;
  return { title: rows.slice(0, at), cells: rows[at].cells, bodyAt: at + 1 };
}

/** Whether a first row is like those below it: in some column it recurs, or has their pattern. */
function isData([first, ...rest]: string[][]): boolean {
  // pandas heads unnamed columns with their numbers.
  if (first.length > 2 && first.every((text, at) => text === String(at))) return false;
  const pattern = (text: string = ""): string => text.trim().replace(/-?\d+([.,]\d+)?/g, "0");
  return first.some((text, at) => {
    if (isBlank(text)) return false;
    if (/^\S+( \S+){2,}\.$/.test(text.slice(-200).trim())) return true;
    return rest.some((cells) => pattern(cells[at]) === pattern(text));
  });
}

export function warnOfTitle(file: string, title: TableRow[], { onWarning }: ReadOptions): void {
  if (title.length === 0) return;
  const text = quote(cellText(title[0].cells.find((cell) => !isBlank(cell))));
  const rest = title.length > 1 ? ` and ${title.length - 1} more` : "";
  onWarning?.(placed({ file }, `left out the title above the header: ${text}${rest}.`));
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
