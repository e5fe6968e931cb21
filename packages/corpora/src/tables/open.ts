import { CorporaError } from "../errors.ts";
import { headText } from "../files/decode.ts";
import { type InputFile, openFile, type Source, warningOnce } from "../files/source.ts";
import { isZip } from "../files/zip.ts";
import { checkOptions } from "../options.ts";
import { emptyTable } from "./header.ts";
import { openJson } from "./json-table.ts";
import { namedHints } from "./roles.ts";
import type { Table, TableHints, TableOptions } from "./types.ts";

const SAVE_AGAIN: string = "Save it as XLSX or CSV.";
const JSON_START: RegExp = /^\s*(\{\s*["}]|\[\s*[{[\]])/;

/** Files that people bring by mistake, known by how they begin. */
const FOREIGN: readonly (readonly [start: RegExp, reason: string])[] = [
  [/^\xd0\xcf.\xe0/, `it is an old Excel file, or is locked with a password. ${SAVE_AGAIN}`],
  [/^%PDF-/, `it is a PDF, not a table. ${SAVE_AGAIN}`],
  [/^\{\\rtf/, `it is rich text, not a table. ${SAVE_AGAIN}`],
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, "it is UTF-32 text. Save it as UTF-8."],
];

export interface OpenTableOptions extends TableOptions {
  /**
   * Headers that the table may have, which help to find its header row below a title. With a
   * column's number among them, such as `#2`, it need have no header row.
   */
  headers?: readonly string[];
}

/**
 * Opens CSV, TSV, XLSX, JSON, JSON Lines or Parquet, whichever the content is.
 *
 * @example
 * const table = await openTable("class.csv");
 * for await (const { cells } of table.rows()) console.log(cells[table.columns.indexOf("answer")]);
 */
export async function openTable(source: Source, options: OpenTableOptions = {}): Promise<Table> {
  checkOptions("openTable", options, "headers sheet encoding onWarning signal");
  const named = namedHints(["id", ...(options.headers ?? [])]);
  const suits = (columns: string[]): boolean => !options.headers || columns.some(named.isHeader);
  return openExpected(await openFile(source), { ...named, suits }, warningOnce(options));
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
  if (options.sheet !== undefined) throw refuse("it is not an XLSX workbook, so it has no sheets.");
  if (isParquet(file)) return (await import("./parquet.ts")).openParquet(file, options);
  const head = await headText(file, options);
  if (file.head.length === 0) throw emptyTable(file.name);
  if (file.head.subarray(0, 1024).includes("\0\0\0"))
    throw refuse(`it is not text or XLSX. ${SAVE_AGAIN}`);
  if (/^\s*<(\?xml|!doctype|html|table|meta)/i.test(head)) {
    throw refuse(`it is XML or a web page, not a table. ${SAVE_AGAIN}`);
  }
  const isJson = /\.(json|jsonl|ndjson)(\.gz)?$/i.test(file.name) || JSON_START.test(head);
  if (isJson && head.trim() !== "") return openJson(file, head, hints, options);
  return (await import("./csv.ts")).openCsv(file, head, hints, options);
}

/** A header may begin with these letters too, but goes on as text. */
export function isParquet({ head }: InputFile): boolean {
  return head.toString("latin1", 0, 4) === "PAR1" && head[4] < 0x20 && head.includes(0);
}
