import type { JsonObject } from "@chalkmark/internal";
import { CorporaError, type Place } from "../../errors.ts";
import type { Chat } from "../chat.ts";

/** A tool's or a data set's own way to keep a conversation in a record. */
export interface Layout {
  /** The fields that give it away. A file must have them all. */
  fields: readonly string[];
  /** A reader for each record of a file. */
  open(records: readonly JsonObject[]): (record: JsonObject, where: Place) => Chat;
}

export function badField(where: Place, field: string, wanted: string): CorporaError {
  return new CorporaError("bad-record", where, `"${field}" must be ${wanted}.`);
}

/** A field as text, if it is text or a number. */
export function textOf(value: unknown): string | undefined {
  return ["string", "number"].includes(typeof value)
    ? String(value).trim() || undefined
    : undefined;
}
