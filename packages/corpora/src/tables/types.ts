import { quote } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import type { Cell } from "./cell.ts";

export type TableFormat = "csv" | "tsv" | "xlsx" | "json" | "jsonl";

export interface TableRow {
  /** Its row in a spreadsheet, line in JSON Lines or place in a JSON list, counted from 1. */
  number: number;
  /** One for each column. */
  cells: Cell[];
}

/** An opened table. It holds no file open, so there is nothing to close. */
export interface Table {
  name: string;
  format: TableFormat | "parquet";
  /** The headers as written. They may be blank or repeat. */
  columns: string[];
  /** Reads from the top each time. CSV, TSV and JSON Lines are streamed. */
  rows(): AsyncIterable<TableRow>;
  /** In a workbook, the worksheet that was read, and all that it has, hidden ones too. */
  sheet?: string;
  sheets?: string[];
  /** A worksheet's own name for a cell, such as `C3`. */
  cellName?(number: number, column: number): string;
  /** Whether the file holds more than cells in tables: a title, formulas or formatting. */
  hasExtras?: boolean;
  /** Where it lies in its file, if `editTables` can change it there. */
  grid?: Grid;
}

/** A table's place in a worksheet or a delimited file. Rows count from 1, and columns from 0. */
export interface Grid {
  headerRow: number;
  /** The last row in use, where that is known without reading the rows. */
  lastRow?: number;
  /** The file's column for each of the table's. */
  places: readonly number[];
  /** The first column to the right of everything in the table's rows. */
  width: number;
  edit(changes: readonly CellChanges[], newSheets: readonly TableContent[]): Promise<Uint8Array>;
}

/** New cells for one grid, by their row and column in the file. */
export interface CellChanges extends Pick<Grid, "headerRow" | "width"> {
  sheet?: string;
  rows: Map<number, Map<number, Cell>>;
  /** The header of each column. */
  headers?: ReadonlyMap<number, string>;
}

/** A table to write. */
export interface TableContent {
  columns: readonly string[];
  rows: Iterable<readonly Cell[]> | AsyncIterable<readonly Cell[]>;
  /** The worksheet's name, in XLSX. */
  sheet?: string;
  /** How it is written as CSV or TSV. Excel needs a byte-order mark to read UTF-8. */
  csv?: { bom?: boolean; quoteAll?: boolean };
  /** The only formats that its reader accepts, and what to say of any other. */
  only?: { formats: readonly TableFormat[]; reason: string };
}

export interface TableOptions extends ReadOptions {
  /** A worksheet's name, or its number from 1. By default, the first that holds such a table. */
  sheet?: string | number;
}

/** What a reader expects, which helps to find the delimiter, the header row and the worksheet. */
export interface TableHints {
  isHeader(text: string): boolean;
  /** Whether a column will be read, though its header is not a usual one. */
  isWanted?(header: string): boolean;
  /** Whether a worksheet with these headers holds the table that is wanted. */
  suits(columns: string[]): boolean;
  /** The records of a JSON document in a layout that only this reader knows. */
  records?(json: unknown): unknown[] | undefined;
  /** Whether a row of delimited text may keep cells that run on past these headers. */
  runsOn?(columns: string[], cells: Cell[]): boolean;
  /** Whether columns were named by number, so that the first row may be data. */
  mayLackHeader?: boolean;
}

/** Names a cell for a message. */
export function cellPlace(table: Table, number: number, column: number): string {
  if (table.cellName) return `cell ${table.cellName(number, column)}`;
  return `${rowPlace(table, number)}, column ${quote(table.columns[column] ?? `#${column + 1}`)}`;
}

/** Names a row for a message. */
export function rowPlace({ format }: Pick<Table, "format">, number: number): string {
  return `${format === "jsonl" ? "line" : format === "json" || format === "parquet" ? "record" : "row"} ${number}`;
}
