import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { isBlank } from "./cell.ts";
import { HEADER_SEARCH_ROWS, knownHeaders } from "./header.ts";
import type { TableHints } from "./types.ts";

export interface Dialect {
  delimiter: string;
  /** `"` as the standard has it, or the backslash of some databases. */
  escape: string;
  /** Whether delimiters are followed by a space that belongs to no cell. */
  ltrim: boolean;
  record_delimiter: string[];
}

/** Excel's way to name the delimiter, on a line of its own above the header. */
export const SEPARATOR_LINE: RegExp = /^"?sep=(.)"?(?:\r\n|\n|\r)/i;

const LINE_ENDS: string[] = ["\r\n", "\n", "\r"];

/** Finds how a file is delimited from its first part. `likely` is what its extension says. */
export function sniffDialect(head: string, likely: string, hints: TableHints): Dialect {
  const declared = SEPARATOR_LINE.exec(head)?.[1];
  const text = head.replace(SEPARATOR_LINE, "");
  const candidates = declared ? [declared] : [...new Set([likely, ",", ";", "\t", "|"])];
  const [best] = candidates
    .map((delimiter) => fitOf(text, delimiter, hints))
    .sort((a, b) => b.known - a.known || b.regular - a.regular);
  const ltrim = best.delimiter !== "\t" && best.header.slice(1).some((c) => c.startsWith(" "));
  const padded = ltrim && best.header.slice(1).every((cell) => /^( |$)/.test(cell));
  // Where the first row ends in a line feed, a lone carriage return is part of a cell.
  const isLoneReturn = /^[^\r\n]*\r(?!\n)/.test(text.replace(/"[^"]*"/g, ""));
  const record_delimiter = isLoneReturn ? LINE_ENDS : LINE_ENDS.slice(0, 2);
  const dialect = { delimiter: best.delimiter, escape: '"', ltrim: padded, record_delimiter };
  const escaped = { ...dialect, escape: "\\" };
  const needsEscapes = text.includes('\\"') && !isWellFormed(text, dialect);
  return needsEscapes && isWellFormed(text, escaped) ? escaped : dialect;
}

/** Whether text obeys a dialect strictly, apart from a last cell that the sample cut short. */
export function isWellFormed(text: string, dialect: Dialect): boolean {
  try {
    parse(text, { ...dialect, relax_column_count: true });
    return true;
  } catch (error) {
    return (error as { code?: string }).code === "CSV_QUOTE_NOT_CLOSED";
  }
}

interface DelimiterFit {
  delimiter: string;
  header: string[];
  /** The most known headers in one row. */
  known: number;
  /** How many rows have the commonest width above one. */
  regular: number;
}

function fitOf(text: string, delimiter: string, hints: TableHints): DelimiterFit {
  const fit: DelimiterFit = { delimiter, header: [], known: 0, regular: 0 };
  const widths = new Map<number, number>();
  for (const cells of text.includes(delimiter) ? sample(text, delimiter) : []) {
    if (cells.length < 2 || cells.every(isBlank)) continue;
    const known = knownHeaders(cells, hints);
    if (known > fit.known || fit.header.length === 0) fit.header = cells;
    fit.known = Math.max(fit.known, known);
    widths.set(cells.length, (widths.get(cells.length) ?? 0) + 1);
  }
  fit.regular = Math.max(0, ...widths.values());
  return fit;
}

function sample(text: string, delimiter: string): string[][] {
  const options: Options = {
    delimiter,
    record_delimiter: LINE_ENDS,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
    to: HEADER_SEARCH_ROWS,
  };
  return parse(text, options);
}
