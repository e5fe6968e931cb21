import { CsvError, Parser } from "csv-parse";
import { stringify } from "csv-stringify/sync";
import { CorporaError, placed } from "../errors.ts";
import { textChunks } from "../files/decode.ts";
import type { InputFile, ReadOptions } from "../files/source.ts";
import { checkCount, LIMITS, tooLong } from "../limits.ts";
import { cellText, isBlank } from "./cell.ts";
import { type Dialect, isWellFormed, SEPARATOR_LINE, sniffDialect } from "./csv-dialect.ts";
import { csvStyle, guard, guardAgain, unguard } from "./formula-guard.ts";
import {
  emptyTable,
  findHeader,
  HEADER_SEARCH_ROWS,
  headerCopyFilter,
  warnOfTitle,
} from "./header.ts";
import type { CellChanges, Table, TableHints, TableRow } from "./types.ts";

/** DOS's end of file, and the fence around a table that was copied from a chat. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z is meant.
const NO_ROW: RegExp = /^(\x1a|```\w*\s*)$/;
const UNCLOSED_QUOTE: string =
  'a cell opens a quotation mark and does not close it. Close it, and double any " within it.';

/** Opens delimited text, whatever its delimiter, encoding and line ends. */
export async function openCsv(
  file: InputFile,
  head: string,
  hints: TableHints,
  options: ReadOptions,
): Promise<Table> {
  const likely = /\.(tsv|tab)(\.gz)?$/i.test(file.name) ? "\t" : ",";
  const dialect = sniffDialect(head, likely, hints);
  const top: TableRow[] = [];
  for await (const row of filledRows(file, dialect, options)) {
    if (top.push(row) > HEADER_SEARCH_ROWS) break;
  }
  if (top.length === 0) throw emptyTable(file.name);
  const header = findHeader(top, hints);
  warnOfTitle(file.name, header.title, options);
  const above = top[header.bodyAt - 1]?.number ?? 0;
  const columns = header.cells.map(cellText);
  checkCount(file.name, columns.length, "columns");
  const isUnused = (at: number): boolean => top.every(({ cells }) => isBlank(cells[at]));
  while (top.length <= HEADER_SEARCH_ROWS && isUnused(columns.length - 1)) columns.pop();
  return {
    name: file.name,
    format: dialect.delimiter === "\t" ? "tsv" : "csv",
    columns,
    hasExtras: header.title.length > 0,
    grid:
      header.bodyAt === header.title.length
        ? undefined
        : {
            headerRow: above,
            places: [...columns.keys()],
            width: columns.length,
            edit: ([changes]: readonly CellChanges[]): Promise<Uint8Array> =>
              editedText(file, head, dialect, changes, options),
          },
    async *rows(): AsyncGenerator<TableRow> {
      const isData = headerCopyFilter(file.name, columns, options);
      const fit = widthFitter(file.name, columns, hints, options);
      // Readers often look at the first rows alone, and those have been parsed.
      for (const row of top) if (row.number > above && isData(row)) yield fit(row);
      if (top.length <= HEADER_SEARCH_ROWS) return;
      const { number: parsed } = top[top.length - 1];
      for await (const row of filledRows(file, dialect, options)) {
        if (row.number > parsed && isData(row)) yield fit(row);
      }
    },
  };
}

/** The file as UTF-8 with its own delimiter and line ends, and with some cells changed. */
async function editedText(
  file: InputFile,
  head: string,
  dialect: Dialect,
  { rows }: CellChanges,
  options: ReadOptions,
): Promise<Uint8Array> {
  const records: string[][] = [];
  for await (const chunk of parsedChunks(file, dialect, options))
    for (const { record } of chunk) records.push(record.map(guardAgain));
  // Where semicolons part the cells, a spreadsheet takes 1.5 for the first of May.
  const point = dialect.delimiter === ";" ? "," : ".";
  for (const [number, cells] of rows) {
    records[number - 1] ??= [];
    for (const [at, cell] of cells)
      records[number - 1][at] =
        typeof cell === "number" ? String(cell).replace(".", point) : guard(cellText(cell));
  }
  const text = stringify(
    records.map((record) => Array.from(record, (cell) => cell ?? "")),
    { ...csvStyle(dialect.delimiter), record_delimiter: /\r?\n/.exec(head)?.[0] ?? "\n" },
  );
  const start = SEPARATOR_LINE.exec(head)?.[0] ?? "";
  return Buffer.from((/\P{ASCII}/u.test(text) ? "\ufeff" : "") + start + text);
}

/** Pads short rows. A long row is an error, since no one can tell which cell was split. */
function widthFitter(
  file: string,
  columns: string[],
  { runsOn }: TableHints,
  { onWarning }: ReadOptions,
): (row: TableRow) => TableRow {
  const named = columns.findLastIndex((name) => !isBlank(name)) + 1;
  let warned = false;
  return (row: TableRow): TableRow => {
    const { cells } = row;
    if (cells.length === columns.length) return row;
    const where = { file, place: `row ${row.number}` };
    const sizes = `it has ${cells.length} cells and the header has ${columns.length}.`;
    if (!cells.slice(columns.length).every(isBlank)) {
      if (runsOn?.(columns, cells)) return row;
      const advice = "Put quotation marks around a cell that holds the delimiter, or add a header.";
      throw new CorporaError("bad-row", where, `${sizes} ${advice}`);
    }
    if (cells.length < named && !warned) {
      onWarning?.(placed(where, `${sizes} Missing cells, here and below, are read as blank.`));
      warned = true;
    }
    return { number: row.number, cells: columns.map((_, at) => cells[at] ?? "") };
  };
}

async function* filledRows(
  file: InputFile,
  dialect: Dialect,
  options: ReadOptions,
): AsyncGenerator<TableRow> {
  let number = 0;
  try {
    for await (const records of parsedChunks(file, dialect, options)) {
      for (const { record, raw } of records) {
        number++;
        // A stray quotation mark is plain text, unless it has swallowed the rows below it.
        if (record.some(opensLines) && !isWellFormed(raw.trim(), dialect)) {
          const where = { file: file.name, place: `row ${number}` };
          throw new CorporaError("bad-row", where, UNCLOSED_QUOTE);
        }
        if (!record.every(isBlank) && !NO_ROW.test(raw))
          yield { number, cells: record.map(unguard) };
      }
    }
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    const where = { file: file.name, place: `row ${number + 1}` };
    if (cause.code === "CSV_MAX_RECORD_SIZE") throw tooLong(where, "the row", LIMITS.recordLength);
    const reason = cause.code === "CSV_QUOTE_NOT_CLOSED" ? UNCLOSED_QUOTE : `${cause.message}.`;
    throw new CorporaError("bad-row", where, reason, { cause });
  }
}

function opensLines(cell: string): boolean {
  return cell.startsWith('"') && /[\r\n]/.test(cell);
}

interface Parsed {
  record: string[];
  raw: string;
}

/** Gathers records in place of streaming them. The `on_record` option would be twice as slow. */
class CollectingParser extends Parser {
  readonly records: Parsed[] = [];

  override push(record: Parsed | null): boolean {
    if (record !== null) this.records.push(record);
    return true;
  }
}

/** Feeds the parser by hand, so that the records before a fault arrive before its error does. */
async function* parsedChunks(
  file: InputFile,
  dialect: Dialect,
  options: ReadOptions,
): AsyncGenerator<Parsed[]> {
  const parser = new CollectingParser({
    ...dialect,
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: LIMITS.recordLength,
    raw: true,
  });
  const { records } = parser;
  parser.on("error", () => undefined); // The callbacks below receive it.
  let [atStart, sinceRecord] = [true, 0];
  for await (const chunk of textChunks(file, options)) {
    const text = atStart ? chunk.replace(SEPARATOR_LINE, "") : chunk;
    atStart = false;
    const error = await new Promise((resolve) => parser.write(text, resolve));
    sinceRecord = records.length > 0 ? 0 : sinceRecord + text.length;
    yield records.splice(0);
    if (error) throw error;
    // The parser's own limit does not count delimiters.
    if (sinceRecord > LIMITS.recordLength) throw new CsvError("CSV_MAX_RECORD_SIZE", "");
  }
  const error = await new Promise((resolve) => parser.end(resolve));
  yield records;
  if (error) throw error;
}
