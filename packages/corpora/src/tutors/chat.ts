import { CorporaError, type Place, quote } from "../errors.ts";
import { isObject, parseJson } from "../files/json.ts";
import { cleanText, fold } from "../text.ts";

export interface Turn {
  speaker: "Tutor" | "Student";
  text: string;
  /** The model that wrote it, where a log names one for each message. */
  model?: string;
}

const TUTOR_ROLE: RegExp = /^(assistant|tutor|teacher|model|gpt|bot|chatbot|ai|agent)$/;
const STUDENT_ROLE: RegExp = /^(user|student|human|learner|pupil)$/;
/** Instructions and tool results, which the student never saw. */
const UNSEEN_ROLE: RegExp = /^(system|developer|tool|function|ipython|observation|functioncall)$/;
const UNSEEN_PART: RegExp = /thinking|reasoning|tool|function/;

/** A list of messages from a cell, where it may have been saved as JSON text. */
export function messagesIn(cell: unknown, where: Place): unknown[] | undefined {
  if (Array.isArray(cell)) return cell;
  if (typeof cell !== "string" || !/^\s*\[\s*\{/.test(cell)) return undefined;
  return parseJson(cell, `${where.file}, ${where.place}`) as unknown[];
}

/** What the tutor and the student said, from OpenAI, Anthropic, Gemini or ShareGPT messages. */
export function parseTurns(messages: readonly unknown[], where: Place): Turn[] {
  return messages.flatMap((message, index) =>
    parseTurn(message, { file: where.file, place: `${where.place}, message ${index + 1}` }),
  );
}

export function parseTurn(message: unknown, where: Place): Turn[] {
  const fields = isObject(message) ? message : {};
  const role = fields.role ?? fields.from ?? fields.speaker ?? fields.sender ?? fields.type;
  if (typeof role !== "string") {
    throw new CorporaError("bad-record", where, 'a message needs a "role" and a "content".');
  }
  const name = fold(role);
  if (UNSEEN_ROLE.test(name)) return [];
  if (!TUTOR_ROLE.test(name) && !STUDENT_ROLE.test(name)) {
    const reason = `the role ${quote(role)} is unknown. Use "assistant", "user" or "system".`;
    throw new CorporaError("bad-record", where, reason);
  }
  const content = fields.content ?? fields.value ?? fields.text ?? fields.parts ?? fields.message;
  const text = cleanText(contentText(content));
  // A message with no words, but for an empty reply, is a tool call, its result or a picture.
  if (text === "" && (typeof content !== "string" || fields.tool_calls)) return [];
  const model = typeof fields.model === "string" ? fields.model : undefined;
  return [{ speaker: TUTOR_ROLE.test(name) ? "Tutor" : "Student", text, model }];
}

/** The words in a message's content: text, a list of parts, or an API's whole reply. */
export function contentText(content: unknown): string {
  if (content === null || content === undefined) return "";
  if (Array.isArray(content)) return content.map(contentText).filter(Boolean).join("\n");
  if (!isObject(content)) return String(content);
  if (content.thought === true || UNSEEN_PART.test(String(content.type))) return "";
  if (Array.isArray(content.choices)) return contentText(content.choices[0]);
  return contentText(content.text ?? content.content ?? content.parts ?? content.message);
}

/** Adds a turn to a history, as MRBench writes it. */
export function extendHistory(history: string, { speaker, text }: Turn): string {
  return `${history}${history && "\n"}${speaker}: ${text}`;
}
