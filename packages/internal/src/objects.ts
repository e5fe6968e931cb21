export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value's fields, which are none unless it is an object. */
export function objectOrEmpty(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** A copy, as a map, of an option that may be a map or a plain object. */
export function mapOf<Value>(
  given: ReadonlyMap<string, Value> | Readonly<Record<string, Value>> = {},
): Map<string, Value> {
  return new Map(given instanceof Map ? given : Object.entries(given));
}
