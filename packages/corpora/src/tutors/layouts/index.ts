import { isObject } from "@chalkmark/internal";
import { fold } from "../../text.ts";
import { isMessage } from "../chat.ts";
import { isCompletion } from "../exchange.ts";
import { isTrace } from "../traces/index.ts";
import { USUAL } from "../usual.ts";
import { BRIDGE, CIMA } from "./data-sets.ts";
import { CHATGPT, CLAUDE } from "./exports.ts";
import type { Layout } from "./layout.ts";
import { PROMPTFOO, promptfooResults } from "./promptfoo.ts";

const LAYOUTS: readonly Layout[] = [CHATGPT, CLAUDE, PROMPTFOO, BRIDGE, CIMA];

export function layoutOf(fields: readonly string[]): Layout | undefined {
  return LAYOUTS.find((layout) => layout.fields.every((field) => fields.includes(field)));
}

/** The records of a JSON document whose own lists, of messages or of choices, are no records. */
export function logRecords(json: unknown): unknown[] | undefined {
  if (Array.isArray(json)) {
    const isBare = (item: unknown): boolean =>
      isObject(item) && !("role" in item) && ("data" in item || "kwargs" in item);
    return isBare(json[0]) && json.every(isMessage) ? [{ messages: json }] : undefined;
  }
  if (!isObject(json)) return undefined;
  if (isObject(json.prepDataset)) return Object.values(json.prepDataset);
  if (isTrace(json)) return [json];
  const holdsChat = Object.entries(json).some(
    ([key, value]) =>
      isCompletion(value) ||
      (USUAL.history.includes(fold(key)) && Array.isArray(value) && isMessage(value[0])),
  );
  const isOneRecord = holdsChat || isCompletion(json) || layoutOf(Object.keys(json));
  return promptfooResults(json) ?? (isOneRecord ? [json] : undefined);
}
