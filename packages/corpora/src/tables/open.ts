import { CorporaError } from "../errors.ts";
import { headText } from "../files/decode.ts";
import { type InputFile, openFile, type Source, warningOnce } from "../files/source.ts";
import { isZip } from "../files/zip.ts";
import { fold } from "../text.ts";
import { emptyTable } from "./header.ts";
import { openJson } from "./json-table.ts";
import type { Table, TableHints, TableOptions } from "./types.ts";

const SAVE_AGAIN: string = "Save it as XLSX or CSV.";
const JSON_START: RegExp = /^(\{\s*["}]|\[\s*[{[\]])/;
/** Text may hold a stray zero byte; pictures and programs hold many. */
const MOST_ZEROS: number = 2;

/** Files that people bring by mistake, known by how they begin. */
const FOREIGN: readonly (readonly [start: RegExp, reason: string])[] = [
  [/^\xd0\xcf.\xe0/, `it is an old Excel file, or is locked with a password. ${SAVE_AGAIN}`],
  [/^%PDF-/, `it is a PDF, not a table. ${SAVE_AGAIN}`],
  [/^\{\\rtf/, `it is rich text, not a table. ${SAVE_AGAIN}`],
  [/^PAR1/, "it is a Parquet file. Save it as CSV or JSON Lines."],
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, "it is UTF-32 text. Save it as UTF-8."],
];

export interface OpenTableOptions extends TableOptions {
  /** Headers that the table may have, which help to find its header row below a title. */
  headers?: readonly string[];
}

/**
 * Opens CSV, TSV, XLSX, JSON or JSON Lines, whichever the content is.
 *
 * @example
 * const table = await openTable("class.csv");
 * for await (const { cells } of table.rows()) console.log(cells[table.columns.indexOf("answer")]);
 */
export async function openTable(source: Source, options: OpenTableOptions = {}): Promise<Table> {
  const names = new Set(["id", ...(options.headers ?? [])].map(fold));
  const isHeader = (text: string): boolean => names.has(fold(text));
  const suits = (columns: string[]): boolean => !options.headers || columns.some(isHeader);
  return openExpected(await openFile(source), { isHeader, suits }, warningOnce(options));
}

/** `openTable`, for a reader that knows what it is looking for. */
export async function openExpected(
  file: InputFile,
  hints: TableHints,
  options: TableOptions,
): Promise<Table> {
  if (isZip(file)) return (await import("./xlsx/open.ts")).openXlsx(file, hints, options);
  const refuse = (reason: string): CorporaError =>
    new CorporaError("wrong-format", { file: file.name }, reason);
  const magic = file.head.toString("latin1", 0, 8);
  for (const [start, reason] of FOREIGN) if (start.test(magic)) throw refuse(reason);
  const head = headText(file).trimStart();
  if (file.head.length === 0) throw emptyTable(file.name);
  if (head.slice(0, 1024).split("\0").length - 1 > MOST_ZEROS)
    throw refuse(`it is not text or XLSX. ${SAVE_AGAIN}`);
  if (/^<(\?xml|!doctype|html|table|meta)/i.test(head)) {
    throw refuse(`it is XML or a web page, not a table. ${SAVE_AGAIN}`);
  }
  if (options.sheet !== undefined) throw refuse("it is not an XLSX workbook, so it has no sheets.");
  const isJson = /\.(json|jsonl|ndjson)(\.gz)?$/i.test(file.name) || JSON_START.test(head);
  if (isJson && head !== "") return openJson(file, hints, options);
  return (await import("./csv.ts")).openCsv(file, hints, options);
}
