import { isObject, withoutThinking } from "@chalkmark/internal";
import { CorporaError, quote } from "../errors.ts";
import { type Cell, cellText, isBlank } from "../tables/cell.ts";
import { headerName } from "../tables/roles.ts";
import { cleanText } from "../text.ts";
import { type Chat, historyLine, messagesIn, spokenTurns, type Turn, tutorTurn } from "./chat.ts";
import { isCompletion, isDialogue, parseCompletion, parseRequest } from "./exchange.ts";
import { isMathDialText, readMathDial } from "./layouts/data-sets.ts";
import { layoutOf } from "./layouts/index.ts";
import type { Log, LogRow } from "./log.ts";
import { pathAdvice, savedJson, valueAt, withSavedJson } from "./paths.ts";

/** Under these headers, text that names no speaker is what the student typed. */
const TYPED: RegExp = /^(prompt|inputs?|request)$/;
/** A turn by the tutor, in a history that is text. */
const TUTOR_LINES: RegExp = /^( ?Tutor: )(.*?)(?=\n ?(?:Tutor|Student): |(?!.))/gms;

/** A reader of the conversation in each row, by the file's layout if it has a known one. */
export function chatReader(log: Log): (row: LogRow) => Chat {
  const layout = log.roles.isNamed ? undefined : layoutOf(log.columns);
  if (!layout) return (row: LogRow): Chat => generalChat(log, row);
  const records = new Map(log.rows.map((row) => [row, withSavedJson(row.record)]));
  const read = layout.open([...records.values()]);
  return (row: LogRow): Chat => {
    const { turn, response } = row.record;
    const isResult = turn !== undefined && typeof response === "string";
    if (layout.fields.some((field) => isBlank(row.record[field] as Cell)) && isResult) {
      return generalChat(log, row);
    }
    const chat = read(records.get(row) ?? {}, row.where);
    // A row that was written beside its results stands for one reply of its record.
    if (!isResult) return chat;
    const turns = spokenTurns(chat.turns).slice(0, Number(cellText(turn as Cell)) - 1);
    return { ...chat, turns, replies: [tutorTurn(response)] };
  };
}

function generalChat(log: Log, row: LogRow): Chat {
  const { model, ...chat } = requestOf(log, row);
  const said = spokenTurns(chat.turns);
  // A row of totals or notes has neither a history nor a reply.
  const isUnfilled = log.roles.responses.every((at) => isBlank(row.cells[at])) && !row.record.error;
  const isSilent = said.length === 0 && !chat.opening;
  if (log.roles.histories.length > 0 && isSilent && isUnfilled) return { turns: [] };

  const given = repliesOf(log, row, said.at(-1)?.speaker === "Tutor");
  // A tool call that led up to the reply is no turn of its own.
  if (given && said.at(-1)?.speaker === "Tutor" && said.at(-1)?.text === "") said.pop();
  const isRepeat = given !== undefined && repeats(given, said, row);
  const latest = given ? latestOf(log, row, { ...chat, turns: said }, isRepeat) : [];
  const replies = isRepeat && latest.length === 0 ? undefined : given;
  // A failed call names no model, so the request's name comes first, for every reply alike.
  const named = (turn: Turn): Turn => ({
    ...turn,
    author: model ?? turn.author ?? given?.[0].author,
  });
  const turns = [...said, ...latest].map(named);
  return { ...chat, opening: openingOf(log, row, chat), turns, replies: replies?.map(named) };
}

/** Whether a reply that is kept apart from the messages only repeats their last, or the row's `turn`. */
function repeats(replies: readonly Turn[], turns: readonly Turn[], { record }: LogRow): boolean {
  const last = turns.at(-1);
  if (last?.speaker === "Tutor")
    return replies.every(({ text }) => text === "" || text === last.text);
  const named = turns[Number(cellText(record.turn as Cell)) - 1];
  return named?.speaker === "Tutor" && replies.every(({ text }) => text === named.text);
}

function requestOf(log: Log, row: LogRow): Chat & { model?: string } {
  const columns = log.roles.histories.filter((at) => row.cells[at] !== undefined);
  // Beside a prompt, a context that is no dialogue is text that was retrieved for it.
  const isRetrieved = (at: number): boolean =>
    headerName(log.columns[at] ?? "") === "context" && !isDialogue(savedJson(row.cells[at]));
  const column = columns.find((at) => !isRetrieved(at)) ?? columns.at(0);
  const cell = row.cells[column ?? -1];
  if (column === undefined || isBlank(cell)) return { opening: "", turns: [] };
  if (isMathDialText(cell)) return readMathDial(cell, row.record, row.where);
  const messages = messagesIn(cell, row.where)?.map((message) => withPaths(log, message));
  const value = messages ?? savedJson(cell);
  const isText = typeof value !== "object" && !TYPED.test(headerName(log.columns[column] ?? ""));
  const chat = isText ? undefined : parseRequest(value, row.where);
  if (chat) return chat;
  if (!isObject(cell) || Object.getPrototypeOf(cell) !== Object.prototype)
    return { opening: cellText(cell), turns: [] };
  throw unknownShape(log, row, column, "history");
}

/** Nothing where the record has no place for a reply, and an empty reply where that place is empty. */
function repliesOf(log: Log, row: LogRow, isAnswered: boolean): Turn[] | undefined {
  const { responses, isNamed } = log.roles;
  // Beside a whole conversation, feedback is a rating of it.
  const columns = responses.filter(
    (at) => isNamed || !isAnswered || headerName(log.columns[at]) !== "feedback",
  );
  const column = columns.find((at) => row.cells[at] !== undefined);
  const cell = row.cells[column ?? -1];
  const saved = savedJson(cell);
  const isWhole =
    !isNamed && (cell === undefined || Array.isArray(saved)) && isCompletion(row.record);
  if (isWhole) return parseCompletion(row.record, row.where);
  const found = column === undefined ? row.cells.find(isCompletion) : undefined;
  if (found) return parseCompletion(found, row.where);
  if (column === undefined)
    return columns.length > 0 || row.record.error ? [tutorTurn("")] : undefined;
  const isSaved = isObject(saved) || (Array.isArray(saved) && isObject(saved[0]));
  const replies = parseCompletion(isSaved ? saved : cell, row.where);
  if (replies) return replies;
  throw unknownShape(log, row, column, "response");
}

/** The student's last words, where a field of their own holds them and the history does not. */
function latestOf(
  { roles }: Log,
  { cells }: LogRow,
  { opening, turns }: Chat,
  isRepeat: boolean,
): Turn[] {
  const cell = cells[roles.latest ?? -1];
  if (roles.isNamed || typeof cell !== "string" || isDialogue(savedJson(cell))) return [];
  const text = cleanText(cell);
  const isSaid =
    turns.at(-1)?.speaker === "Student" ||
    opening?.includes(text) ||
    (isRepeat && turns.some((turn) => turn.text === text));
  return text === "" || isSaid ? [] : [{ speaker: "Student", text }];
}

/** A history that is text, after the problem if that has a field of its own and nobody states it. */
function openingOf({ roles }: Log, { cells }: LogRow, { opening = "", turns }: Chat): string {
  const cell = cells[roles.problem ?? -1];
  const text = typeof cell === "string" ? cleanText(cell) : "";
  const history = cleanText(opening).replace(
    TUTOR_LINES,
    (_, name, words) => name + withoutThinking(words),
  );
  const isSaid = history.includes(text) || turns.some((turn) => turn.text.includes(text));
  return isSaid ? history : `${historyLine({ speaker: "Tutor", text })}\n${history}`;
}

function withPaths({ name, messagePaths }: Log, message: unknown): unknown {
  const named = Object.entries(messagePaths).filter(([, path]) => path !== undefined);
  if (named.length === 0 || !isObject(message)) return message;
  return {
    ...message,
    ...Object.fromEntries(named.map(([key, path]) => [key, valueAt(message, path, name)])),
  };
}

function unknownShape(
  log: Log,
  { where, record }: LogRow,
  column: number,
  role: string,
): CorporaError {
  const field = column < log.columns.length ? quote(log.columns[column]) : "the path given";
  const reason = `the ${role} was not found in ${field}. ${pathAdvice(role, [record])}`;
  return new CorporaError("bad-record", where, reason);
}
