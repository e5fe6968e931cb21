import { isObject, type JsonObject, objectOrEmpty } from "@chalkmark/internal";
import { jsonIn } from "../../files/json.ts";
import { savedJson } from "../paths.ts";

/** One call to a model, as a tracing tool recorded it. */
export interface ModelCall {
  /** What else the tool recorded, such as ids and metadata. */
  fields: JsonObject;
  model: unknown;
  /** The provider's own request and response. */
  input: unknown;
  output: unknown;
  /** The calls that led to one reply share a trace. */
  trace?: string;
  /** What the application finally showed the student, if the trace records it. */
  shown?: unknown;
}

/** A tracing tool's calls in one record: none for a span of another kind, undefined for another tool's record. */
export type CallReader = (record: JsonObject) => ModelCall[] | undefined;

/** A value that was saved as JSON text, perhaps twice over. */
export function decoded(value: unknown): unknown {
  const isQuoted = typeof value === "string" && /^".*"$/s.test(value);
  return savedJson(isQuoted ? (jsonIn(value) ?? value) : value);
}

export function objectOf(value: unknown): JsonObject {
  return objectOrEmpty(savedJson(value));
}

export function objectsOf(value: unknown): JsonObject[] {
  const list = savedJson(value);
  return Array.isArray(list) ? list.filter(isObject) : [];
}
