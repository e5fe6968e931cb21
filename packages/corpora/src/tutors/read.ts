import { createHash } from "node:crypto";
import { CorporaError, placed } from "../errors.ts";
import { isObject, type JsonObject } from "../files/json.ts";
import { openFile, type Source, warningOnce } from "../files/source.ts";
import { LIMITS } from "../limits.ts";
import { cellText } from "../tables/cell.ts";
import { appendColumns } from "../tables/columns.ts";
import { openExpected } from "../tables/open.ts";
import { type Headed, hintsFor } from "../tables/roles.ts";
import { rowPlace, type Table, type TableRow } from "../tables/types.ts";
import { cleanText, modelText } from "../text.ts";
import { expectedAnswer } from "./expected.ts";
import { parseAnnotation, parseMrBench, RESPONSE_KEYS } from "./mrbench.ts";
import { mrBenchTable } from "./mrbench-table.ts";
import { messageReplies, type Reply, rowReplies } from "./replies.ts";
import { isTutorHeader, type TutorRoles, tutorRoles } from "./roles.ts";
import type { ResponsesOptions, ResponseTable, TutorResponse } from "./types.ts";

/** The name of a tutor in a file that names none. */
const UNNAMED: string = "tutor";

/**
 * Reads tutors' responses from MRBench JSON, a table or a chat log.
 *
 * @example
 * const { responses } = await readResponses("tutor-log.jsonl", { turns: "all" });
 * responses[0].history; // "Tutor: What is 3 × 4?\nStudent: 7"
 */
export async function readResponses(
  source: Source,
  given: ResponsesOptions = {},
): Promise<ResponseTable> {
  const options = warningOnce({ ...given, turns: given.turns ?? "last" });
  const rolesOf = (table: Headed): TutorRoles =>
    tutorRoles(table, options.columns, options.dimensions ?? []);
  const hints = hintsFor(isTutorHeader, options.columns, rolesOf);
  const table = await openExpected(await openFile(source), hints, options);
  const rows: TableRow[] = [];
  for await (const row of table.rows()) rows.push(row);
  if (table.format.startsWith("json") && RESPONSE_KEYS.some((key) => table.columns.includes(key))) {
    const mrbench = parseMrBench(
      rows.map((row) => recordOf(table, row)),
      table.name,
    );
    return { name: table.name, responses: mrbench.responses, ...mrBenchTable(mrbench), mrbench };
  }
  const { message, ...roles } = rolesOf(table);
  const replies = message
    ? messageReplies(table, rows, { ...roles, message }, options.turns)
    : rowReplies(table, rows, roles, options);
  if (replies.length === 0) {
    throw new CorporaError("empty", { file: table.name }, "it holds no responses by a tutor.");
  }
  if (!message && roles.history === undefined) {
    const warning = "it has no history column, so each response is read without its dialogue.";
    options.onWarning?.(placed({ file: table.name }, warning));
  }
  const responses = toResponses(table, replies, roles);
  const isChat = replies.some(({ turn }) => turn !== undefined);
  return {
    name: table.name,
    responses,
    columns: appendColumns(table.columns, isChat ? ["turn", "response"] : []),
    rows: replies.map(({ row, turn, text }) => (isChat ? [...row.cells, turn, text] : row.cells)),
  };
}

function recordOf({ columns }: Table, { cells }: TableRow): JsonObject {
  const fields = columns.map((name, at) => [name, cells[at]]);
  return Object.fromEntries(fields.filter(([, cell]) => cell !== undefined));
}

/** Replies to the same history, under the same id if they have one, share a dialogue. */
function toResponses(table: Table, replies: Reply[], roles: TutorRoles): TutorResponse[] {
  const dialogues = new Map<string, { dialogue: number; dialogueId: string }>();
  return replies.map(({ row, ...reply }) => {
    const where = { file: table.name, place: rowPlace(table, row.number) };
    const text = (at?: number): string => cleanText(cellText(row.cells[at ?? -1]));
    const history = modelText(reply.history, "the history", where, LIMITS.recordLength);
    const id = text(roles.dialogueId);
    const key = createHash("sha256")
      .update(`${id || history || row.number}\0${history}`)
      .digest("base64");
    const group = dialogues.get(key) ?? {
      dialogue: dialogues.size,
      dialogueId: id || text(roles.id) || String(row.number),
    };
    dialogues.set(key, group);
    return {
      ...group,
      history,
      tutor: roles.tutors.map(text).find(Boolean) || cleanText(reply.model ?? "") || UNNAMED,
      response: modelText(reply.text, "the response", where),
      labels: parseAnnotation(reply.isLabelled ? annotationOf(row, roles) : undefined, where),
      turn: reply.turn,
      expectedAnswer: expectedAnswer(row.cells[roles.expected ?? -1], where),
    };
  });
}

/** A row's labels: those of its `annotation` object, and those with a column of their own. */
function annotationOf({ cells }: TableRow, roles: TutorRoles): JsonObject {
  const nested = cells[roles.annotation ?? -1];
  const own = roles.labels.map(([dimension, at]) => [dimension, cellText(cells[at])]);
  return {
    ...(isObject(nested) ? nested : {}),
    ...Object.fromEntries(own.filter(([, label]) => label)),
  };
}
