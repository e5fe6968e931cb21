import { withoutThinking } from "@chalkmark/internal";
import { AssessError } from "../../engine/errors.ts";
import { cleanHistory, cleanText } from "../input.ts";
import type { ChatMessage, ChatReply, TutorReply } from "./types.ts";

const SPEAKERS: ReadonlyMap<unknown, string> = new Map([
  ["assistant", "Tutor"],
  ["user", "Student"],
]);
/** Other spellings of a reply's fields. To pass over one would change the findings in silence. */
const MISSPELT: readonly (readonly [RegExp, keyof TutorReply])[] = [
  [/^(?:expected|(?:expected|correct)_?answer)$/i, "expectedAnswer"],
  [/^student_?correct$/i, "studentCorrect"],
];

/** A reply with its history as text, whichever way it was given. Its other fields are kept. */
export function toTutorReply<Given extends TutorReply | ChatReply>(
  given: Given,
  row: number,
): Given & TutorReply {
  const fault = (reason: string): AssessError =>
    new AssessError("bad-input", `Response ${row + 1} ${reason}.`);
  if (typeof given !== "object" || given === null) throw fault("must be an object");
  for (const [spelling, field] of MISSPELT) {
    const name =
      given[field as "turn"] === undefined &&
      Object.keys(given).find((key) => key !== field && spelling.test(key));
    if (name) throw fault(`has "${name}", which is not read. Call it "${field}"`);
  }
  if (!["string", "number"].includes(typeof (given.expectedAnswer ?? "")))
    throw fault('needs "expectedAnswer" as text');
  if (typeof (given.studentCorrect ?? false) !== "boolean")
    throw fault('needs "studentCorrect" as true or false');
  const { history, messages, response } = given as Partial<TutorReply & ChatReply>;
  if (history !== undefined || messages === undefined) return given as Given & TutorReply;
  if (!Array.isArray(messages) || !messages.every((one) => typeof one?.role === "string")) {
    throw fault('needs "messages" as a list, each with a "role" and a "content"');
  }
  const turns = messages.filter(({ role }) => SPEAKERS.has(role));
  const last = response === undefined ? turns.pop() : undefined;
  if (response === undefined && last?.role !== "assistant") {
    throw fault(`needs a "response", or "messages" that end with the assistant's`);
  }
  const lines = turns.filter(textOf).map((one) => `${SPEAKERS.get(one.role)}: ${textOf(one)}`);
  return {
    turn: lines.length + 1,
    ...given,
    history: lines.join("\n"),
    response: last ? textOf(last) : response,
  } as Given & TutorReply;
}

export function cleanReply(given: TutorReply | ChatReply, row: number): TutorReply {
  const reply = toTutorReply(given, row);
  return {
    ...reply,
    history: cleanHistory(reply.history, row),
    response: cleanText(reply.response ?? "", "response", row),
    expectedAnswer: cleanHistory(String(reply.expectedAnswer ?? ""), row),
  };
}

function textOf({ role, content }: ChatMessage): string {
  const parts = Array.isArray(content) ? content.map((part) => part?.text ?? "") : [content ?? ""];
  const text = parts.filter((part) => part !== "").join("\n");
  return (role === "assistant" ? withoutThinking(text) : text).trim();
}
