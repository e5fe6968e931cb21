import { isObject, type JsonObject } from "@chalkmark/internal";
import { placed, quoteAll } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { isSplitName } from "../splits.ts";
import type { TableHints } from "./types.ts";

/** The records in a JSON document: a list of them, or one of the other shapes that tools save. */
export function recordsOf(
  json: unknown,
  file: string,
  hints: TableHints,
  options: ReadOptions,
): unknown[] {
  const own = hints.records?.(json);
  if (own) return own;
  if (Array.isArray(json)) return isGrid(json) ? fromGrid(json[0], json.slice(1)) : json;
  if (!isObject(json)) return [json];
  if (Array.isArray(json.columns) && isGrid(json.data)) return fromGrid(json.columns, json.data);
  const [keys, values] = [Object.keys(json), Object.values(json)];
  const lists = keys.filter((key) => isRecordList(json[key]));
  if (lists.length > 1 && lists.every(isSplitName)) {
    return lists.flatMap((split) =>
      (json[split] as unknown[]).map((record) =>
        isObject(record) ? { ...record, split } : record,
      ),
    );
  }
  const list = lists.find((key) =>
    Object.keys((json[key] as JsonObject[])[0]).some(hints.isHeader),
  );
  if (list !== undefined && !("conversation_history" in json)) {
    return unwrap(json, list, file, hints, options);
  }
  if (keys.some(hints.isHeader)) return isColumnar(values) ? fromColumns(json) : [json];
  if (lists.length === 1) return unwrap(json, lists[0], file, hints, options);
  if (values.every(isObject)) return keys.map((id, at) => ({ id, ...values[at] }));
  // A key written as `{"q1": "The gap opens the circuit."}`.
  const asKey = ["question_id", "reference"];
  const isKey = hints.suits(asKey) && !hints.suits([]);
  return isKey ? fromGrid(asKey, Object.entries(json)) : [json];
}

function isGrid(value: unknown): value is unknown[][] {
  return Array.isArray(value) && value.length > 0 && value.every(Array.isArray);
}

/** A list of chat messages belongs to one record, and is not a list of records. */
function isRecordList(value: unknown): boolean {
  if (!Array.isArray(value) || !isObject(value[0])) return false;
  return !["role", "from", "speaker", "message"].some((key) => key in value[0]);
}

function fromGrid(header: unknown[], rows: unknown[][]): unknown[] {
  // A chat log may be a bare list of conversations.
  if (header.some(isObject)) return [header, ...rows].map((messages) => ({ messages }));
  return rows.map((row) =>
    Object.fromEntries(row.map((cell, at) => [String(header[at] ?? `column_${at + 1}`), cell])),
  );
}

/** pandas saves `{"answer": {"0": …, "1": …}}` by default, and others `{"answer": […]}`. */
function isColumnar(values: unknown[]): boolean {
  const shapes = values.map((value) =>
    typeof value === "object" && value !== null ? Object.keys(value).join() : undefined,
  );
  return values.length > 1 && shapes.every((shape) => shape !== undefined && shape === shapes[0]);
}

function fromColumns(json: JsonObject): JsonObject[] {
  const columns = Object.entries(json as Record<string, JsonObject>);
  return Object.keys(columns[0][1]).map((index) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, cells[index]])),
  );
}

/** `{"question": …, "answers": […]}`: each record inherits the wrapper's known fields. */
function unwrap(
  wrapper: JsonObject,
  list: string,
  file: string,
  { isHeader }: TableHints,
  { onWarning }: ReadOptions,
): unknown[] {
  const others = Object.entries(wrapper).filter(([key]) => key !== list);
  const inherited = Object.fromEntries(others.filter(([key]) => isHeader(key)));
  const unread = others.map(([key]) => key).filter((key) => !isHeader(key));
  if (unread.length > 0) {
    onWarning?.(placed({ file }, `read ${quoteAll([list])} and left out ${quoteAll(unread)}.`));
  }
  const records = wrapper[list] as unknown[];
  return records.map((record) => (isObject(record) ? { ...inherited, ...record } : record));
}
