import { isObject, type JsonObject, objectOrEmpty } from "@chalkmark/internal";
import { CorporaError, type Place, quote } from "../errors.ts";
import { parseJson } from "../files/json.ts";
import { cleanText, fold } from "../text.ts";
import { contentText, hasPart, shownText } from "./content.ts";

export interface Turn {
  speaker: "Tutor" | "Student";
  text: string;
  /** Who wrote it, where a log names a model or a tutor for each message. */
  author?: string;
  refused?: true;
  /** The answer to the problem that this message poses. */
  expected?: unknown;
}

/** One conversation, whatever its layout. */
export interface Chat {
  /** Lines that lead the history and are no turns, such as the problem or a history kept as text. */
  opening?: string;
  turns: Turn[];
  /** Replies that the record keeps apart from the turns that they answer. Several are rivals. */
  replies?: Turn[];
  id?: string;
  /** Whether all chats with this id are one dialogue, even where their histories differ. */
  isShared?: boolean;
  /** Whether the layout has no other place for a reply, so that it may well end with the student. */
  isWhole?: boolean;
  expected?: unknown;
}

const TUTOR_ROLE: RegExp = /^(assistant|tutor|teacher|model|gpt|bot|chatbot|ai|agent)$/;
const STUDENT_ROLE: RegExp = /^(user|student|human|learner|pupil)$/;
/** What a model does on its way to a reply. */
const WORKING_ROLE: RegExp = /^(reasoning|thinking|thought|tooluse|mcpapprovalrequest)$|call$/;
/** Instructions, tool results and retrieved text, which the student never saw. */
const UNSEEN_ROLE: RegExp =
  /^(system|developer|tools?|function|ipython|observation|context|documents?|retriev\w+|itemreference|compaction|mcp\w+)$|(output|result|response)$/;
/** Why an API stopped, where it declined to answer. */
const DECLINED: RegExp =
  /^(refusal|content_filter(ed)?|guardrail_intervened|safety|blocklist|prohibited_content|spii)$/i;

/** A list of messages from a cell, where it may have been saved as JSON text. */
export function messagesIn(cell: unknown, where: Place): unknown[] | undefined {
  const isSaved = typeof cell === "string" && /^\s*\[\s*(\[\s*)?\{/.test(cell);
  const list = isSaved ? parseJson(cell, `${where.file}, ${where.place}`) : cell;
  if (!Array.isArray(list)) return undefined;
  // LangChain logs a batch of one conversation.
  return list.length === 1 && Array.isArray(list[0]) && isObject(list[0][0]) ? list[0] : list;
}

/** Whether something is a message by a speaker that is known here. */
export function isMessage(message: unknown): boolean {
  const role = roleOf(fieldsOf(message)) ?? "";
  const kinds = [TUTOR_ROLE, STUDENT_ROLE, WORKING_ROLE, UNSEEN_ROLE];
  return kinds.some((kind) => kind.test(roleName(role)));
}

/** What the tutor and the student said, from the messages of any of the usual APIs and libraries. */
export function parseTurns(messages: readonly unknown[], where: Place): Turn[] {
  return messages.flatMap((message, index) =>
    parseTurn(message, { file: where.file, place: `${where.place}, message ${index + 1}` }),
  );
}

/** A tutor's message without words, such as a tool call, is an empty turn: see `spokenTurns`. */
export function parseTurn(message: unknown, where: Place): Turn[] {
  const fields = fieldsOf(message);
  const role = roleOf(fields);
  if (role === undefined) {
    throw new CorporaError("bad-record", where, 'a message needs a "role" and a "content".');
  }
  const name = roleName(role);
  if (WORKING_ROLE.test(name)) return [tutorTurn("")];
  if (UNSEEN_ROLE.test(name)) return [];
  const keys = ["content", "value", "text", "parts", "message", "utterance"];
  const content = keys.map((key) => fields[key]).find((value) => isFilled(value));
  const expected = fields.expected_answer ?? fields.expectedAnswer;
  const posed = expected !== undefined && { expected };
  if (TUTOR_ROLE.test(name)) return [{ ...tutorMessage(fields, content), ...posed }];
  if (!STUDENT_ROLE.test(name)) {
    const reason = `the role ${quote(role)} is unknown. Use "assistant", "user" or "system".`;
    throw new CorporaError("bad-record", where, reason);
  }
  const text = cleanText(contentText(content));
  return text === "" && hasPart(content, isToolResult)
    ? []
    : [{ speaker: "Student", text, ...posed }];
}

export function tutorTurn(text: string, author?: string): Turn {
  return { speaker: "Tutor", text: cleanText(shownText(text)), author };
}

/** The turn in a tutor's message, or in an API's reply that is shaped like one. */
export function tutorMessage(fields: JsonObject, content: unknown): Turn {
  const audio = isObject(fields.audio) ? fields.audio.transcript : undefined;
  const turn = tutorTurn(contentText(content) || contentText(fields.refusal ?? audio));
  const declines = hasPart(content, ({ type }) => type === "refusal");
  return withDetails(declines ? { ...turn, refused: true } : turn, fields);
}

/** Adds what the object around a reply says of it: the model's name, and whether it declined. */
export function withDetails(turn: Turn, fields: JsonObject): Turn {
  const inner = (key: string): JsonObject => objectOrEmpty(fields[key]);
  const names = [fields.model, fields.modelVersion, inner("response_metadata").model_name];
  const author = turn.author ?? names.find((name) => typeof name === "string");
  const stops = ["finish_reason", "finishReason", "stop_reason", "stopReason"].map(
    (k) => fields[k],
  );
  const isRefused =
    Boolean(fields.refusal || fields.isRefusal || inner("promptFeedback").blockReason) ||
    [...stops, inner("incomplete_details").reason].some(
      (reason) => typeof reason === "string" && DECLINED.test(reason),
    );
  return { ...turn, author, ...(isRefused && { refused: true }) };
}

/**
 * Leaves out the tutor's messages without words. Where the tutor said nothing else before the
 * student spoke again or the log ended, the last of them stays, as a missing reply.
 */
export function spokenTurns<One extends Turn>(turns: readonly One[]): One[] {
  const isSilent = (turn: Turn): boolean => turn.speaker === "Tutor" && !turn.text && !turn.refused;
  const kept: One[] = [];
  for (const turn of turns) {
    const last = kept.at(-1);
    if (last && isSilent(last) && turn.speaker === "Tutor") kept.pop();
    else if (last?.speaker === "Tutor" && isSilent(turn)) continue;
    kept.push(turn);
  }
  return kept;
}

/** A turn as a line of a history, as MRBench writes it. */
export function historyLine({ speaker, text }: Turn): string {
  return `${speaker}: ${text}`;
}

/** LangChain writes a pair, or keeps the fields in `data`, or in `kwargs` beside a class's name. */
function fieldsOf(message: unknown): JsonObject {
  if (Array.isArray(message) && message.length === 2)
    return { role: message[0], content: message[1] };
  if (!isObject(message)) return {};
  const { data, kwargs, id } = message;
  if (isObject(kwargs) && Array.isArray(id)) return { type: id.at(-1), ...kwargs };
  return isObject(data) && "content" in data ? { ...message, ...data } : message;
}

function roleOf(message: JsonObject): string | undefined {
  const { role, author, from, speaker, sender, user, type, parts } = message;
  const named = [role, isObject(author) ? author.role : undefined, from, speaker, sender];
  const unsure = [author, user, type].filter((name) => typeof name === "string");
  const known = unsure.find((name) =>
    [TUTOR_ROLE, STUDENT_ROLE].some((kind) => kind.test(roleName(name))),
  );
  // Gemini lets the user's role go unsaid.
  const found = [...named, known, unsure.at(-1), Array.isArray(parts) ? "user" : undefined];
  return found.find((name): name is string => typeof name === "string" && name !== "");
}

function roleName(role: string): string {
  return fold(role.slice(0, 100)).replace(/(?<=.)message(chunk)?$/, "");
}

function isFilled(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : value !== undefined && value !== null;
}

function isToolResult(part: JsonObject): boolean {
  return [part.type, ...Object.keys(part)].some(
    (name) => typeof name === "string" && /^(tool|function)/.test(name),
  );
}
