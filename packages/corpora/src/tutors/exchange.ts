import { isObject, type JsonObject } from "@chalkmark/internal";
import type { Place } from "../errors.ts";
import { FormattedNumber } from "../tables/cell.ts";
import { cleanText } from "../text.ts";
import {
  type Chat,
  isMessage,
  messagesIn,
  parseTurns,
  type Turn,
  tutorMessage,
  tutorTurn,
  withDetails,
} from "./chat.ts";

/** Where APIs, and the logs that wrap them, keep what was asked and what was answered. */
const REQUEST_KEYS: readonly string[] = [
  "messages",
  "contents",
  "input",
  "prompt",
  "inputText",
  "body",
  "params",
  "request",
];
const CHOICE_KEYS: readonly string[] = [
  "choices",
  "candidates",
  "generations",
  "results",
  "outputs",
];
const REPLY_KEYS: readonly string[] = [
  "body",
  "response",
  "result",
  "output",
  "message",
  "kwargs",
  "content",
  "parts",
  "output_text",
  "text",
  "reply",
  "completion",
  "generation",
  "outputText",
  "refusal",
  "messages",
];

const SPEAKER_LINE: RegExp = /^[ \t]*(tutor|teacher|student|user|assistant|human)[ \t]*:/im;

/** Whether something is a list of messages, or text whose lines name their speakers. */
export function isDialogue(value: unknown): boolean {
  if (Array.isArray(value)) return isMessage(value[0]);
  return typeof value === "string" && SPEAKER_LINE.test(value);
}

/** The turns of a request to a model, and the model that it names. Nothing for an unknown shape. */
export function parseRequest(
  request: unknown,
  where: Place,
): (Chat & { model?: string }) | undefined {
  const messages = messagesIn(request, where);
  if (messages) return { turns: parseTurns(messages, where) };
  if (typeof request === "string") {
    const text = cleanText(request);
    const isHistory = text === "" || isDialogue(text);
    return isHistory ? { opening: text, turns: [] } : { turns: [{ speaker: "Student", text }] };
  }
  if (!isObject(request)) return undefined;
  const key = REQUEST_KEYS.find((name) => isGiven(request[name]));
  const chat = key === undefined ? undefined : parseRequest(request[key], where);
  return chat && typeof request.model === "string" ? { ...chat, model: request.model } : chat;
}

/** Whether an object is surely a model's answer, whatever the field that holds it is called. */
export function isCompletion(value: unknown): value is JsonObject {
  if (!isObject(value)) return false;
  const { choices, candidates, object, role, promptFeedback } = value;
  const [first] = [choices ?? candidates].flat();
  return (
    isChoice(first) ||
    (typeof object === "string" && /^(response|(chat\.|text_)completion)$/.test(object)) ||
    (role === "assistant" && "content" in value) ||
    isObject(promptFeedback) ||
    [value.body, value.message].some(isCompletion)
  );
}

/**
 * The replies in a model's answer: one, or one for each of its choices. A failed call gives an
 * empty reply, and an unknown shape nothing.
 */
export function parseCompletion(value: unknown, where: Place): Turn[] | undefined {
  if (Array.isArray(value)) {
    if (value.some(hasAuthor)) return [lastReply(value, where)];
    if (isChoice(value[0])) return repliesWithin({ choices: value }, where);
    return value.length > 0 && !value.some(isPart) ? undefined : [tutorMessage({}, value)];
  }
  if (!isObject(value) || value instanceof FormattedNumber) return [tutorTurn(String(value ?? ""))];
  return repliesWithin(value, where)?.map((turn) => withDetails(turn, value));
}

function repliesWithin(fields: JsonObject, where: Place): Turn[] | undefined {
  const choices = CHOICE_KEYS.map((key) => fields[key])
    .find(Array.isArray)
    ?.flat();
  if (choices?.length) {
    const replies = choices.map((choice) => parseCompletion(choice, where));
    return replies.includes(undefined) ? undefined : (replies as Turn[][]).flat();
  }
  if (choices || fields.error) return [tutorTurn("")];
  const key = REPLY_KEYS.find((name) => isGiven(fields[name]));
  if (key !== undefined) return parseCompletion(fields[key], where);
  const isEmpty = [...REPLY_KEYS, "role", "finishReason", "promptFeedback"].some(
    (name) => name in fields,
  );
  return isEmpty || Object.keys(fields).length === 0 ? [tutorMessage(fields, "")] : undefined;
}

/** What the tutor said after the student last spoke, in a list of messages or of output items. */
function lastReply(messages: readonly unknown[], where: Place): Turn {
  const turns = parseTurns(messages, where);
  const own = turns.slice(turns.findLastIndex(({ speaker }) => speaker === "Student") + 1);
  const text = own.flatMap((turn) => turn.text || []).join("\n");
  return {
    ...tutorTurn(text),
    author: own.at(-1)?.author,
    refused: own.find((turn) => turn.refused)?.refused,
  };
}

/** Tells a message from a part of one, which may have a `type` such as `thinking` too. */
function hasAuthor(item: unknown): boolean {
  return (
    isObject(item) &&
    isMessage(item) &&
    ("role" in item || [undefined, "ai", "constructor"].includes(item.type as string))
  );
}

function isChoice(item: unknown): boolean {
  if (!isObject(item) || "type" in item) return false;
  return (
    [item.message, item.content].some(isObject) || "finish_reason" in item || "finishReason" in item
  );
}

/** Gemini and Bedrock give their parts no `type`, but name their one field for it. */
function isPart(item: unknown): boolean {
  return (
    !isObject(item) ||
    Object.keys(item).some((key) => /^(type|text|content|tool|function|reasoning|inline)/.test(key))
  );
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}
