import { type JsonObject, option } from "@chalkmark/internal";
import { deepKeys, getProperty } from "dot-prop";
import { CorporaError, quote } from "../errors.ts";
import { parseJson } from "../files/json.ts";
import type { Cell } from "../tables/cell.ts";
import { type ColumnMap, findColumn, type Headed, namedHeaders } from "../tables/roles.ts";

const MOST_SHOWN: number = 12;

/** The field that a path such as `output.choices[0].text` starts from. */
export function rootOf(path: string): string {
  return path.split(/[.[]/, 1)[0];
}

/** Those of the caller's headers that are no column, but a path into one. */
export function pathsIn(table: Headed, map: ColumnMap | undefined): string[] {
  return [...new Set(namedHeaders(map))].filter(
    (header) => table.columns.includes(rootOf(header)) && findColumn(table, [header]) === undefined,
  );
}

/** Each record's value at a path. A path that no record has is a mistake, not an empty column. */
export function pathCells(file: string, records: readonly JsonObject[], path: string): Cell[] {
  const root = rootOf(path);
  const cells = records.map((record) => valueAt({ [root]: savedJson(record[root]) }, path, file));
  if (cells.some((cell) => cell !== undefined)) return cells.map((cell) => cell ?? null);
  const reason = `no record has the path ${quote(path)}. ${listPaths(records)}`;
  throw new CorporaError("missing-column", { file }, reason.trimEnd());
}

export function valueAt(value: unknown, path: string, file: string): Cell {
  try {
    return getProperty(value as JsonObject, path) as Cell;
  } catch (cause) {
    const reason = `${quote(path)} is not a path such as output.choices[0].text.`;
    throw new CorporaError("missing-column", { file }, reason, { cause });
  }
}

/** How to name a field that was not found, with the paths of the records that hold text. */
export function pathAdvice(role: string, records: readonly JsonObject[]): string {
  const way = `Name it with ${option(`columns.${role}`, "PATH")}, where PATH is a header or a path`;
  return `${way} such as output.choices[0].text. ${listPaths(records)}`.trimEnd();
}

/** A list or an object that was saved in a cell as JSON, or else the cell as it is. */
export function savedJson(cell: unknown): unknown {
  if (typeof cell !== "string" || !/^\s*(\{\s*"|\[\s*[{["])/.test(cell)) return cell;
  try {
    return parseJson(cell, "");
  } catch {
    return cell;
  }
}

export function withSavedJson(record: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(record).map(([key, cell]) => [key, savedJson(cell)]));
}

/** The longest texts are the likeliest to be wanted, and are listed in their own order. */
function listPaths(records: readonly JsonObject[]): string {
  const texts = new Map<string, string>();
  for (const record of records.slice(0, 20)) {
    const fields = withSavedJson(record);
    for (const path of deepKeys(fields).slice(0, 1000)) {
      const value = valueAt(fields, path, "");
      if (typeof value === "string" && /\S/.test(value) && !texts.has(path)) texts.set(path, value);
    }
  }
  const all = [...texts];
  const longest = new Set(all.toSorted(([, a], [, b]) => b.length - a.length).slice(0, MOST_SHOWN));
  const lines = all
    .filter((entry) => longest.has(entry))
    .map(([path, text]) => `\n  ${path.slice(0, 200)}  ${quote(text)}`);
  return lines.length > 0 ? `These hold text:${lines.join("")}` : "";
}
