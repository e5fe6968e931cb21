import { createHash } from "node:crypto";
import { LIMITS, tooLong } from "../limits.ts";
import { cellText } from "../tables/cell.ts";
import { cleanText } from "../text.ts";
import {
  type Chat,
  historyLine,
  parseTurn,
  spokenTurns,
  type Turn,
  tutorTurn,
  withDetails,
} from "./chat.ts";
import type { Log, LogRow } from "./log.ts";
import { chatReader } from "./row-chat.ts";

/** A tutor's reply as found in a file, before it is named and grouped. */
export interface Reply extends Turn {
  row: LogRow;
  chat: Chat;
  history: string;
  /** A hash of the history, so that grouping need not read it again for each turn. */
  historyKey: string;
  /** Its place among the turns of a chat, from 1. Absent where the history is plain text. */
  turn?: number;
  /** Whether its row has a later reply, to which the row's labels and long cells belong. */
  isEarlier: boolean;
}

export interface Found {
  replies: Reply[];
  /** The rows that hold no turn at all. */
  blank: LogRow[];
  /** The rows of chats that end with the student, after a reply by the tutor. */
  unanswered: LogRow[];
  /** Whether any conversation has a reply, or a place for one. */
  hasTutor: boolean;
  /** Whether every conversation ends with the student, as requests to a model do. */
  areRequests: boolean;
}

type Said = Turn & { row?: LogRow };

/** Every chat's last reply, or all of them. A student who never got one got an empty reply. */
export function findReplies(log: Log, all: boolean): Found {
  const found: Found = {
    replies: [],
    blank: [],
    unanswered: [],
    hasTutor: false,
    areRequests: true,
  };
  for (const [row, chat] of log.roles.message ? messageChats(log) : rowChats(log)) {
    const turns: Said[] = spokenTurns(chat.turns);
    const hasTutor = chat.replies !== undefined || turns.some(({ speaker }) => speaker === "Tutor");
    found.hasTutor ||= hasTutor;
    if (!hasTutor && turns.length === 0) {
      found.blank.push(row);
      continue;
    }
    const isOpen = !chat.replies && !chat.isWhole && turns.at(-1)?.speaker === "Student";
    found.areRequests &&= isOpen;
    if (hasTutor && isOpen) found.unanswered.push(row);
    const rivals = hasTutor ? (chat.replies ?? []) : [tutorTurn("", turns[0].author)];
    for (const reply of chatReplies(row, chat, turns, rivals, all)) found.replies.push(reply);
  }
  return found;
}

function* rowChats(log: Log): Generator<[LogRow, Chat]> {
  const read = chatReader(log);
  for (const row of log.rows) yield [row, read(row)];
}

/** Gathers rows that are single messages into conversations, each with its last row. */
function messageChats({ rows, roles }: Log): [LogRow, Chat][] {
  const { speaker = -1, content = -1 } = roles.message ?? {};
  const said = rows.map((row) => {
    const fields = { type: row.record.type, role: row.cells[speaker], content: row.cells[content] };
    const turns = parseTurn({ ...row.record, ...fields }, row.where);
    return turns.map((turn): Said => ({ ...withDetails(turn, row.record), row }));
  });
  // With no student and no conversation named, each row is the answer to a call of its own.
  const areApart =
    roles.dialogueId === undefined && said.flat().every((turn) => turn.speaker === "Tutor");
  const chats = new Map<string | number, [LogRow, Chat]>();
  for (const [at, row] of rows.entries()) {
    const id = areApart ? at : cellText(row.cells[roles.dialogueId ?? -1]);
    const [, chat] = chats.get(id) ?? [row, { turns: [] } as Chat];
    chat.turns.push(...said[at]);
    chats.set(id, [row, chat]);
  }
  return [...chats.values()];
}

/** Each history is a slice of one transcript and shares its memory, so a long chat costs its length. */
function chatReplies(
  row: LogRow,
  chat: Chat,
  turns: Said[],
  rivals: Turn[],
  all: boolean,
): Reply[] {
  const opening = cleanText(chat.opening ?? "");
  const lines = turns.map((turn, at) =>
    `${opening || at > 0 ? "\n" : ""}${historyLine(turn)}`.trimEnd(),
  );
  const transcript = [opening, ...lines].join("");
  if (transcript.length > LIMITS.recordLength)
    throw tooLong(row.where, "the history", LIMITS.recordLength);
  const last =
    rivals.length > 0 ? turns.length : turns.findLastIndex(({ speaker }) => speaker === "Tutor");
  const hash = createHash("sha256").update(opening);
  const replies: Reply[] = [];
  let expected: unknown;
  let end = opening.length;
  for (let at = 0; at <= last; at++) {
    const isWanted = at === last || (all && turns[at].speaker === "Tutor");
    const wanted: Said[] = !isWanted ? [] : at < turns.length ? [turns[at]] : rivals;
    for (const reply of wanted) {
      replies.push({
        ...reply,
        row: reply.row ?? row,
        chat,
        expected,
        history: transcript.slice(0, end),
        historyKey: end > 0 ? hash.copy().digest("base64") : "",
        turn: turns.length > 0 || chat.id !== undefined ? at + 1 : undefined,
        isEarlier: at < last && !reply.row,
      });
    }
    expected = turns[at]?.expected ?? expected;
    hash.update(lines[at] ?? "");
    end += lines[at]?.length ?? 0;
  }
  return replies;
}
