import type { JsonObject } from "@chalkmark/internal";
import type { Place } from "../../errors.ts";
import { cleanText } from "../../text.ts";
import { type Chat, historyLine, messagesIn, parseTurns, type Turn, tutorTurn } from "../chat.ts";
import { badField, type Layout, textOf } from "./layout.ts";

const END_OF_MESSAGE: string = "|EOM|";
const MOVE: RegExp = /^\s*\((generic|focus|probing|telling)\)/i;

export const BRIDGE: Layout = { fields: ["c_h", "c_r"], open: () => readBridge };
export const CIMA: Layout = { fields: ["past_convo", "tutorResponses"], open: () => readCima };

/** Whether a text is cut into turns as MathDial's are. */
export function isMathDialText(text: unknown): text is string {
  return (
    typeof text === "string" &&
    (text.includes(END_OF_MESSAGE) || MOVE.test(text.replace(/^Teacher:/, "")))
  );
}

/** The history opens as MRBench's do, with the problem and the student's first solution. */
export function readMathDial(conversation: string, record: JsonObject, where: Place): Chat {
  const messages = conversation.split(END_OF_MESSAGE).filter((message) => message.trim() !== "");
  const turns = messages.map((message): Turn => {
    const [, name, text] = /^([^:]{1,50}):(.*)$/s.exec(message.trim()) ?? [];
    if (name === undefined) throw badField(where, "conversation", 'turns such as "Teacher: …"');
    // Some students go by their first names.
    if (!/^(teacher|tutor)$/i.test(name)) return { speaker: "Student", text: cleanText(text) };
    return tutorTurn(text.replace(MOVE, ""), "Teacher");
  });
  const given: Turn[] = [
    { speaker: "Tutor", text: cleanText(textOf(record.question) ?? "") },
    { speaker: "Student", text: cleanText(textOf(record.student_incorrect_solution) ?? "") },
  ];
  const unsaid = given.filter(({ text }) => text !== "" && !turns[0]?.text.includes(text));
  return { opening: unsaid.map(historyLine).join("\n"), turns, isWhole: true };
}

/** The tutor's own reply and an expert's revision of it, named as MRBench names them. */
function readBridge(record: JsonObject, where: Place): Chat {
  const turnsOf = (field: string): Turn[] => {
    const messages = messagesIn(record[field], where);
    if (!messages) throw badField(where, field, "a list of messages");
    return parseTurns(messages, where);
  };
  const reply = (field: string, author: string): Turn => {
    const said = turnsOf(field).filter(({ speaker }) => speaker === "Tutor");
    return tutorTurn(said.map(({ text }) => text).join(" "), author);
  };
  const replies = [reply("c_r", "Novice"), ...(record.c_r_ ? [reply("c_r_", "Expert")] : [])];
  return { id: textOf(record.c_id), turns: turnsOf("c_h"), replies };
}

/** The tutor speaks first, and then each in turn. Several people wrote a reply to each dialogue. */
function readCima(record: JsonObject, where: Place): Chat {
  const textsOf = (field: string): string[] => {
    const texts = record[field];
    if (!Array.isArray(texts)) throw badField(where, field, "a list of texts");
    return texts.map((text) => cleanText(textOf(text) ?? ""));
  };
  return {
    turns: textsOf("past_convo").map((text, at) =>
      at % 2 === 0 ? tutorTurn(text, "Teacher") : { speaker: "Student", text },
    ),
    replies: textsOf("tutorResponses").map((text) => tutorTurn(text, "Teacher")),
    expected: [record.prep, record.obj, record.color].map(textOf).join(" "),
  };
}
