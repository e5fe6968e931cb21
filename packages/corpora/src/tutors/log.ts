import { isObject, type JsonObject, mapOf } from "@chalkmark/internal";
import { CorporaError, type Place, quoteAll } from "../errors.ts";
import { openFile, type Source } from "../files/source.ts";
import type { Cell } from "../tables/cell.ts";
import { tabulate } from "../tables/columns.ts";
import { openExpected } from "../tables/open.ts";
import { type ColumnMap, type Headed, hintsFor, namedHeaders } from "../tables/roles.ts";
import { rowPlace, type Table } from "../tables/types.ts";
import { layoutOf, logRecords } from "./layouts/index.ts";
import { RESPONSE_KEYS } from "./mrbench.ts";
import { pathAdvice, pathCells, pathsIn, rootOf } from "./paths.ts";
import { hasReplies, isTutorHeader, type TutorRoles, tutorRoles } from "./roles.ts";
import { replyingCalls } from "./traces/index.ts";
import type { ResponsesOptions } from "./types.ts";

export interface LogRow {
  number: number;
  where: Place;
  /** The file's cells, and then one for each path that the caller named. */
  cells: Cell[];
  record: JsonObject;
}

/** A file of replies, read whole, with its columns' roles. */
export interface Log extends Omit<Table, "rows"> {
  rows: LogRow[];
  roles: TutorRoles;
  /** Such a file has a record for each dialogue, and its own reader. */
  isMrBench: boolean;
  /** Where each message of a list keeps its speaker and its words, if the caller said. */
  messagePaths: { role?: string; content?: string };
}

export async function openLog(source: Source, options: ResponsesOptions): Promise<Log> {
  const roots = namedHeaders(options.columns).map(rootOf);
  const suits = (table: Headed): boolean =>
    layoutOf(table.columns) !== undefined || hasReplies(rolesOf(table, options));
  const hints = hintsFor(
    (header) => isTutorHeader(header) || roots.includes(header),
    options.columns,
    suits,
  );
  const records = (json: unknown): unknown[] | undefined =>
    logRecords(json) ??
    (isObject(json) && pathsIn({ name: "", columns: Object.keys(json) }, options.columns).length > 0
      ? [json]
      : undefined);
  const table = await openExpected(await openFile(source), { ...hints, records }, options);
  const { name, format } = table;
  const given: LogRow[] = [];
  for await (const { number, cells } of table.rows()) {
    const where = { file: name, place: rowPlace(table, number) };
    given.push({ number, where, cells, record: recordOf(table.columns, cells) });
  }
  // A caller who names the reply or the history reads the records as they are.
  const isNamed = ["response", "history"].some(
    (role) => namedHeaders(options.columns, role).length > 0,
  );
  const calls = isNamed ? undefined : replyingCalls(given);
  const { columns, rows } = calls ? withNewCells(calls) : { columns: table.columns, rows: given };
  const isMrBench = format.startsWith("json") && RESPONSE_KEYS.some((key) => columns.includes(key));
  const all = rows.map(({ record }) => record);
  const { map, messagePaths } = splitMap(options.columns);
  for (const path of pathsIn({ name, columns }, map)) {
    for (const [at, cell] of pathCells(name, all, path).entries()) {
      rows[at].cells = [...rows[at].cells, cell];
    }
  }
  return {
    name,
    format,
    columns,
    rows,
    roles: rolesOf({ ...table, columns }, isMrBench ? {} : options),
    isMrBench,
    messagePaths,
  };
}

/** The error for a file in which no reply was found. */
export function noResponses({ name, columns, rows }: Log): CorporaError {
  if (rows.length === 0) return new CorporaError("empty", { file: name }, "it holds no responses.");
  const advice = pathAdvice(
    "response",
    rows.map(({ record }) => record),
  );
  const what = `it has no response column, and no chat log's "messages" with a turn by the tutor`;
  return new CorporaError(
    "missing-column",
    { file: name },
    `${what}; its headers are ${quoteAll(columns)}. ${advice}`,
  );
}

function rolesOf(table: Headed, { columns, dimensions = [] }: ResponsesOptions): TutorRoles {
  const { map } = splitMap(columns);
  return tutorRoles(
    { ...table, columns: [...table.columns, ...pathsIn(table, map)] },
    map,
    dimensions,
  );
}

/** Beside a history, `role` and `content` name the fields of its messages, and no columns. */
function splitMap(given: ColumnMap = {}): { map: ColumnMap; messagePaths: Log["messagePaths"] } {
  if (namedHeaders(given, "history").length === 0) return { map: given, messagePaths: {} };
  const map = mapOf(given);
  const [[role], [content]] = [namedHeaders(map, "role"), namedHeaders(map, "content")];
  for (const name of ["role", "content"]) map.delete(name);
  return { map, messagePaths: { role, content } };
}

/** Rows whose records were rewritten, with columns and cells to match. */
function withNewCells(calls: readonly LogRow[]): Pick<Log, "columns" | "rows"> {
  const { columns, rows } = tabulate(calls.map(({ record }) => record));
  return { columns, rows: calls.map((call, at) => ({ ...call, number: at + 1, cells: rows[at] })) };
}

function recordOf(columns: readonly string[], cells: readonly Cell[]): JsonObject {
  const fields = columns.map((name, at) => [name, cells[at]]);
  return Object.fromEntries(fields.filter(([, cell]) => cell !== undefined));
}
