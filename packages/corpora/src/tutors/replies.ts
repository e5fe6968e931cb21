import { CorporaError, type Place, placed } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { cellText, FormattedNumber, isBlank } from "../tables/cell.ts";
import { rowPlace, type Table, type TableRow } from "../tables/types.ts";
import { cleanText } from "../text.ts";
import {
  contentText,
  extendHistory,
  messagesIn,
  parseTurn,
  parseTurns,
  type Turn,
} from "./chat.ts";
import type { TutorRoles } from "./roles.ts";

/** A tutor's reply as found in a row, before it is named and grouped. */
export interface Reply {
  row: TableRow;
  history: string;
  text: string;
  model?: string;
  /** Its place among the turns of a chat, from 1. Absent if it has a column of its own. */
  turn?: number;
  /** Whether the row's labels are about this reply. */
  isLabelled: boolean;
}

export type TurnChoice = "last" | "all";

/** The replies in a table whose rows are responses or whole conversations. */
export function rowReplies(
  table: Table,
  rows: TableRow[],
  roles: TutorRoles,
  { turns, onWarning }: ReadOptions & { turns: TurnChoice },
): Reply[] {
  const silent: string[] = [];
  const replies = rows.flatMap((row): Reply[] => {
    const where = { file: table.name, place: rowPlace(table, row.number) };
    const [context, response] = [row.cells[roles.history ?? -1], row.cells[roles.response ?? -1]];
    const messages = messagesIn(context, where);
    const text = response instanceof FormattedNumber ? response.text : contentText(response);
    if (!messages) {
      if (roles.response === undefined) throw noResponse(where);
      return [{ row, history: cellText(context), text, isLabelled: true }];
    }
    const said = parseTurns(messages, where);
    const last = said.findLast(({ speaker }) => speaker === "Tutor");
    // A log may keep the reply apart from the messages that led to it, or repeat its last one.
    const isRepeat = said.at(-1) === last && last?.text === cleanText(text);
    if (!isBlank(text) && !isRepeat) said.push({ speaker: "Tutor", text });
    const found = chatReplies(
      said.map((turn) => ({ turn, row })),
      turns,
    );
    if (found.length === 0) silent.push(where.place);
    return found.map((reply, index) => ({ ...reply, isLabelled: index === found.length - 1 }));
  });
  if (silent.length > 0) {
    const places = silent.slice(0, 10).join(", ") + (silent.length > 10 ? ", …" : "");
    const message = `left out ${silent.length} with no turn by the tutor (${places}).`;
    onWarning?.(placed({ file: table.name }, message));
  }
  return replies;
}

/** The replies in a table whose rows are single messages, gathered by conversation. */
export function messageReplies(
  table: Table,
  rows: TableRow[],
  { dialogueId, message }: Required<Pick<TutorRoles, "message">> & TutorRoles,
  turns: TurnChoice,
): Reply[] {
  const chats = new Map<string, Said[]>();
  for (const row of rows) {
    const where = { file: table.name, place: rowPlace(table, row.number) };
    const fields = { role: row.cells[message.speaker], content: row.cells[message.content] };
    const id = cellText(row.cells[dialogueId ?? -1]);
    const chat = chats.get(id) ?? [];
    chat.push(...parseTurn(fields, where).map((turn) => ({ turn, row })));
    chats.set(id, chat);
  }
  return [...chats.values()].flatMap((chat) => chatReplies(chat, turns));
}

interface Said {
  turn: Turn;
  row: TableRow;
}

function chatReplies(chat: Said[], turns: TurnChoice): Reply[] {
  const replies: Reply[] = [];
  let history = "";
  for (const [index, { turn, row }] of chat.entries()) {
    const { speaker, text, model } = turn;
    if (speaker === "Tutor")
      replies.push({ row, history, text, model, turn: index + 1, isLabelled: true });
    history = extendHistory(history, turn);
  }
  return turns === "all" ? replies : replies.slice(-1);
}

function noResponse(where: Place): CorporaError {
  const reason =
    'it has no list of messages, such as [{"role": "user", "content": "…"}], and no response. ' +
    "Name a response column with --column response=HEADER.";
  return new CorporaError("bad-record", where, reason);
}
