import { type Cell, cellText, FormattedNumber } from "../tables/cell.ts";
import { appendColumns } from "../tables/columns.ts";
import { cleanText } from "../text.ts";
import type { Log } from "./log.ts";
import type { Reply } from "./replies.ts";
import type { ResponseTable, TutorResponse } from "./types.ts";

/** A longer cell is not repeated for each turn of a conversation. */
const LONGEST_REPEATED: number = 200;

/** The file's own cells for each reply, and then whatever had to be dug out of them. */
export function replyTable(
  log: Log,
  replies: readonly Reply[],
  responses: readonly TutorResponse[],
  all: boolean,
): Pick<ResponseTable, "columns" | "rows"> {
  const { columns, roles } = log;
  const isChat = replies.some(({ turn }) => turn !== undefined);
  const [column] = roles.responses;
  const isPlain = ({ row, text }: Reply): boolean =>
    column < columns.length && cleanText(cellText(row.cells[column])) === text;
  const isUnseen = ({ row, author }: Reply): boolean =>
    author !== undefined && !roles.tutors.some((at) => at < columns.length && row.cells[at]);
  const extras: [string, boolean, (reply: Reply, at: number) => Cell][] = [
    [
      "conversation_id",
      isChat && all && roles.dialogueId === undefined,
      (reply: Reply): Cell => conversationOf(log, reply),
    ],
    ["tutor", replies.some(isUnseen), (_: Reply, at: number): Cell => responses[at].tutor],
    ["turn", isChat, ({ turn }: Reply): Cell => turn],
    [
      "response",
      (isChat && columns[column] !== "response") || !replies.every(isPlain),
      ({ text }: Reply): Cell => text,
    ],
  ];
  const added = extras.filter(([, isNeeded]) => isNeeded);
  const labels = new Set([roles.annotation, ...roles.labels.map(([, at]) => at)]);
  const ofLastReply = new Set([...labels, ...roles.histories.slice(0, 1), column]);
  const rows = replies.map((reply, at) => [
    ...columns.map((_, index) => {
      const cell = reply.row.cells[index];
      return reply.isEarlier && (ofLastReply.has(index) || !isShort(cell)) ? null : cell;
    }),
    ...added.map(([, , cellOf]) => cellOf(reply, at)),
  ]);
  return {
    columns: appendColumns(
      columns,
      added.map(([name]) => name),
    ),
    rows,
  };
}

/** A conversation's own id, or else its place in the file. */
export function conversationOf({ roles }: Log, { row, chat }: Reply): string {
  // Rows of single messages without a conversation's id are one conversation, whatever their own ids.
  if (roles.message && chat.turns.length > 1) return "1";
  return chat.id ?? (cleanText(cellText(row.cells[roles.id ?? -1])) || String(row.number));
}

function isShort(cell: Cell): boolean {
  if (typeof cell === "string") return cell.length <= LONGEST_REPEATED;
  return typeof cell !== "object" || cell instanceof FormattedNumber;
}
