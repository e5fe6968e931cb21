import { isObject, type JsonObject } from "@chalkmark/internal";
import { CorporaError, type Place } from "../errors.ts";
import { readText, textChunks } from "../files/decode.ts";
import { parseJson, splitDocuments } from "../files/json.ts";
import { pacer } from "../files/pace.ts";
import type { InputFile, ReadOptions } from "../files/source.ts";
import { checkCount, LIMITS, tooLong } from "../limits.ts";
import type { Cell } from "./cell.ts";
import { emptyTable } from "./header.ts";
import { recordsOf } from "./json-shapes.ts";
import { rowPlace, type Table, type TableHints, type TableRow } from "./types.ts";

type Numbered = readonly [number: number, record: unknown];

/** Opens JSON or JSON Lines, told apart by content. The columns are the keys of every record. */
export async function openJson(
  file: InputFile,
  head: string,
  hints: TableHints,
  options: ReadOptions,
): Promise<Table> {
  if (isLines(file, head))
    return tableOf(file.name, "jsonl", options, () => lineRecords(file, head, options));
  const documents = splitDocuments(await readText(file, options)).map(({ text, line }) =>
    parseJson(text, file.name, line),
  );
  const records =
    documents.length === 1 ? recordsOf(documents[0], file.name, hints, options) : documents;
  const numbered = records.map((record, index): Numbered => [index + 1, record]);
  const hasExtras = documents.length === 1 && records !== documents[0];
  return { ...(await tableOf(file.name, "json", options, () => numbered)), hasExtras };
}

/** JSON Lines has a whole value on its first line, and another on its second. */
function isLines(file: InputFile, head: string): boolean {
  const [first, second] = head.trimStart().split(/[\r\n]+\s*/, 2);
  if (!second) return /\.(jsonl|ndjson)(\.gz)?$/i.test(file.name) && first.startsWith("{");
  return /^\{.*\}$|^\[.*\]$/s.test(first.trimEnd()) && /^[{[]/.test(second);
}

async function tableOf(
  name: string,
  format: "json" | "jsonl",
  { signal }: ReadOptions,
  records: () => AsyncIterable<Numbered> | Iterable<Numbered>,
): Promise<Table> {
  const placeOf = (number: number): Place => ({ file: name, place: rowPlace({ format }, number) });
  const pace = pacer(signal);
  const indices = new Map<string, number>();
  for await (const [number, record] of records()) {
    if (number % 1000 === 0) await pace();
    for (const key of Object.keys(asObject(record, placeOf(number)))) {
      if (!indices.has(key)) checkCount(name, indices.set(key, indices.size).size, "columns");
    }
  }
  if (indices.size === 0) throw emptyTable(name);
  const columns = [...indices.keys()];
  return {
    name,
    format,
    columns,
    async *rows(): AsyncGenerator<TableRow> {
      for await (const [number, record] of records()) {
        if (number % 1000 === 0) await pace();
        const fields = asObject(record, placeOf(number)) as Record<string, Cell>;
        const cells = columns.map((key) => (Object.hasOwn(fields, key) ? fields[key] : undefined));
        yield { number, cells };
      }
    },
  };
}

function asObject(record: unknown, where: Place): JsonObject {
  if (isObject(record)) return record;
  if (Array.isArray(record) && isObject(record[0])) return { messages: record };
  const reason = 'a record must be an object with named fields, such as {"answer": "…"}.';
  throw new CorporaError("bad-record", where, reason);
}

async function* lineRecords(
  file: InputFile,
  head: string,
  options: ReadOptions,
): AsyncGenerator<Numbered> {
  let number = 0;
  for await (const lines of lineBatches(file, head, options)) {
    for (const line of lines) {
      number++;
      // Trimming also removes the byte-order marks of files that were joined together.
      const text = line.trim();
      if (text !== "") yield [number, parseJson(text, file.name, number)];
    }
  }
}

async function* lineBatches(
  file: InputFile,
  head: string,
  options: ReadOptions,
): AsyncGenerator<string[]> {
  const lineEnd = head.includes("\r") && !head.includes("\n") ? "\r" : "\n";
  let [rest, count] = ["", 0];
  for await (const chunk of textChunks(file, options)) {
    const lines = chunk.split(lineEnd);
    lines[0] = rest + lines[0];
    if (lines[0].length > LIMITS.recordLength) {
      const where = { file: file.name, place: `line ${count + 1}` };
      throw tooLong(where, "the line", LIMITS.recordLength);
    }
    rest = lines.pop() as string;
    count += lines.length;
    yield lines;
  }
  yield [rest];
}
