// A tracing tool records every step on the way to a reply. This keeps the calls that replied.
import { indicesByKey, isObject, type JsonObject, pick } from "@chalkmark/internal";
import { CorporaError, type Place } from "../../errors.ts";
import { parseCompletion } from "../exchange.ts";
import { bedrockCalls } from "./bedrock.ts";
import type { CallReader, ModelCall } from "./call.ts";
import { langfuseCalls } from "./langfuse.ts";
import { openTelemetryCalls } from "./open-telemetry.ts";

const READERS: readonly CallReader[] = [bedrockCalls, langfuseCalls, openTelemetryCalls];
const TOOL_CALL: RegExp = /^(?:tool|function)[-_]?(?:calls?|use)$/i;

interface Row {
  where: Place;
  record: JsonObject;
}

export function isTrace(record: JsonObject): boolean {
  return READERS.some((read) => read(record));
}

/**
 * A row for each call that replied to a student, with the fields `model`, `input` and `output`.
 * Undefined where the rows are not a tracing tool's.
 */
export function replyingCalls<One extends Row>(rows: readonly One[]): One[] | undefined {
  // A table of results has these two, and keeps the tool's other columns.
  if (rows.some(({ record }) => "turn" in record && "response" in record)) return undefined;
  const read = READERS.find((reader) => rows.some(({ record }) => reader(record)));
  if (!read) return undefined;
  const calls = rows.flatMap((row) =>
    (read(row.record) ?? []).map((call) => ({ ...call, row, text: wordsOf(call.output, row) })),
  );
  const traces = indicesByKey(calls.map(({ trace }, at) => trace ?? at));
  const kept = new Set([...traces.values()].flatMap((places) => replies(pick(calls, places))));
  if (kept.size === 0) {
    const reason =
      "none of its spans is a model's reply. Check that the traces record the messages' content.";
    throw new CorporaError("empty", { file: rows[0].where.file }, reason);
  }
  return calls
    .filter((call) => kept.has(call))
    .map(({ row, fields, model, input, output }) => ({
      ...row,
      record: { ...fields, model, input, output: output ?? null },
    }));
}

/** Of one trace's calls, those whose words the student saw, or else the last one, which failed. */
function replies<Call extends ModelCall & { row: Row; text?: string }>(calls: Call[]): Call[] {
  const last = calls[calls.length - 1];
  const shown = wordsOf(last.shown, last.row);
  const match = shown && calls.findLast(({ text }) => text === shown);
  if (match) return [match];
  const finished = calls.filter(({ output }) => !callsTool(output));
  const spoken = new Map(finished.filter(({ text }) => text).map((call) => [call.text, call]));
  return spoken.size > 0 ? [...spoken.values()] : finished.slice(-1);
}

function wordsOf(output: unknown, { where }: Row): string | undefined {
  return parseCompletion(output, where)?.[0]?.text;
}

function callsTool(output: unknown): boolean {
  if (Array.isArray(output)) return output.some(callsTool);
  if (!isObject(output)) return false;
  return Object.entries(output).some(([key, value]) => {
    if (/^(?:type|stop_?reason)$/i.test(key))
      return typeof value === "string" && TOOL_CALL.test(value);
    return TOOL_CALL.test(key) ? [value ?? []].flat().length > 0 : callsTool(value);
  });
}
