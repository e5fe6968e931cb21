import { extname } from "node:path";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { stringify } from "csv-stringify/sync";
import { CorporaError } from "../errors.ts";
import { checkOptions } from "../options.ts";
import { type Cell, cellText } from "./cell.ts";
import { distinctNames } from "./columns.ts";
import { csvStyle, guard } from "./formula-guard.ts";
import type { TableContent, TableFormat } from "./types.ts";

export interface WriteOptions {
  /** Further worksheets, asked for once the first is written. Formats other than XLSX have no place for them. */
  extraSheets?: Iterable<TableContent>;
}

const FORMATS: ReadonlyMap<string, TableFormat> = new Map([
  [".csv", "csv"],
  [".tsv", "tsv"],
  [".tab", "tsv"],
  [".xlsx", "xlsx"],
  [".json", "json"],
  [".jsonl", "jsonl"],
  [".ndjson", "jsonl"],
]);

const CHUNK_LENGTH: number = 2 ** 16;
/** The CSV library checks its options on every call. */
const ROWS_AT_ONCE: number = 32;

/**
 * The format that a file of this name is written in.
 *
 * @example
 * tableFormat("graded.XLSX"); // "xlsx"
 */
export function tableFormat(path: string): TableFormat {
  const format = FORMATS.get(extname(path).toLowerCase());
  if (format) return format;
  const reason = "its extension names no format. End it in .csv, .tsv, .xlsx, .json or .jsonl.";
  throw new CorporaError("wrong-format", { file: path }, reason);
}

/**
 * Writes a table atomically, in the format of its extension. All but XLSX are streamed.
 *
 * @example
 * await writeTable("graded.csv", { columns: ["answer", "predicted"], rows: [["=1", "correct"]] });
 */
export async function writeTable(
  path: string,
  table: TableContent,
  options: WriteOptions = {},
): Promise<void> {
  checkOptions("writeTable", options, "extraSheets");
  await writeFileAtomic(path, encodeTable(path, table, options));
}

/**
 * The bytes that `writeTable` would write to a file of this name, piece by piece.
 *
 * @example
 * for await (const chunk of encodeTable("graded.csv", table)) response.write(chunk);
 */
export async function* encodeTable(
  name: string,
  table: TableContent,
  options: WriteOptions = {},
): AsyncGenerator<Uint8Array> {
  checkOptions("encodeTable", options, "extraSheets");
  const { extraSheets = [] } = options;
  const format = tableFormat(name);
  if (table.only && !table.only.formats.includes(format))
    throw new CorporaError("wrong-format", { file: name }, table.only.reason);
  if (format === "xlsx") {
    const { workbookBytes } = await import("./xlsx/write.ts");
    yield await workbookBytes(name, table, extraSheets);
    return;
  }
  const { start, rows, between, end } = layoutOf(format, table);
  let [text, separator] = [start, ""];
  const waiting: (readonly Cell[])[] = [];
  const flush = (): void => {
    text += separator + rows(waiting.splice(0));
    separator = between;
  };
  for await (const cells of table.rows) {
    if (waiting.push(cells) === ROWS_AT_ONCE) flush();
    if (text.length < CHUNK_LENGTH) continue;
    yield Buffer.from(text);
    text = "";
  }
  if (waiting.length > 0) flush();
  yield Buffer.from(text + end);
}

type Rows = readonly (readonly Cell[])[];

interface Layout {
  start: string;
  rows(rows: Rows): string;
  between: string;
  end: string;
}

function layoutOf(format: TableFormat, { columns, csv }: TableContent): Layout {
  if (format === "csv" || format === "tsv") {
    const style = csvStyle(format === "csv" ? "," : "\t", csv?.quoteAll);
    const lines = (rows: Rows): string =>
      stringify(
        rows.map((cells) => columns.map((_, at) => guard(cellText(cells[at])))),
        style,
      );
    return {
      start: (csv?.bom ? "\ufeff" : "") + lines([columns]),
      rows: lines,
      between: "",
      end: "",
    };
  }
  const keys = distinctNames(columns).map((key) => JSON.stringify(key));
  const object = (cells: readonly Cell[]): string => {
    const fields = keys.map(
      (key, at) => cells[at] !== undefined && `${key}:${JSON.stringify(cells[at])}`,
    );
    return `{${fields.filter(Boolean).join(",")}}`;
  };
  const between = format === "json" ? ",\n" : "";
  const line = (cells: readonly Cell[]): string => object(cells) + (between ? "" : "\n");
  const [start, end] = format === "json" ? ["[\n", "\n]\n"] : ["", ""];
  return { start, rows: (rows: Rows): string => rows.map(line).join(between), between, end };
}
