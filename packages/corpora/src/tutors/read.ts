import { option } from "@chalkmark/internal";
import { placed } from "../errors.ts";
import { type Source, warningOnce } from "../files/source.ts";
import { checkOptions } from "../options.ts";
import { cellText } from "../tables/cell.ts";
import { cleanText, modelText } from "../text.ts";
import { annotationOf, type Details, detailsOf } from "./details.ts";
import { expectedAnswer } from "./expected.ts";
import { annotationReader } from "./labels.ts";
import { type Log, type LogRow, noResponses, openLog } from "./log.ts";
import { mrBenchTable } from "./mrbench-table.ts";
import { type Found, findReplies, type Reply } from "./replies.ts";
import { conversationOf, replyTable } from "./reply-table.ts";
import type { ResponsesOptions, ResponseTable, TutorResponse } from "./types.ts";
import { refuseUnreadProse } from "./unread.ts";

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
  checkOptions(
    "readResponses",
    given,
    "columns turns dimensions labels sheet encoding onWarning signal",
  );
  const options = warningOnce(given);
  const log = await openLog(source, options);
  if (log.isMrBench) return mrBenchTable(log, options);
  const all = options.turns === "all";
  const found = findReplies(log, all);
  if (!found.hasTutor) throw noResponses(log);
  if (found.areRequests) refuseUnreadProse(log);
  const responses = toResponses(log, found.replies, options);
  for (const warning of warnings(found)) options.onWarning?.(placed({ file: log.name }, warning));
  return { name: log.name, responses, ...replyTable(log, found.replies, responses, all) };
}

/** Replies to the same history, under the same id if they have one, share a dialogue. */
function toResponses(log: Log, replies: Reply[], options: ResponsesOptions): TutorResponse[] {
  const { roles } = log;
  const dialogues = new Map<string, { dialogue: number; dialogueId: string }>();
  const details = new Map<LogRow, Details>();
  const readLabels = annotationReader(options.labels);
  const tutors = tutorNames(log, replies);
  return replies.map((reply, at) => {
    const { row, chat, history, turn, refused } = reply;
    const { cells, where } = row;
    const id = cleanText(cellText(cells[roles.dialogueId ?? -1])) || (chat.id ?? "");
    const historyKey = chat.isShared && !reply.isEarlier ? "" : reply.historyKey;
    const key = id || historyKey ? `${id}\0${historyKey}` : String(row.number);
    const group = dialogues.get(key) ?? {
      dialogue: dialogues.size,
      dialogueId: id || conversationOf(log, reply),
    };
    dialogues.set(key, group);
    if (!details.has(row)) {
      const expected = expectedAnswer(chat.expected, where);
      details.set(row, {
        ...(expected && { expectedAnswer: expected }),
        ...detailsOf(cells, roles, where),
      });
    }
    const isLabelled = !reply.isEarlier && (chat.replies?.length ?? 1) === 1;
    const { studentCorrect, ...shared } = details.get(row) as Details;
    const ownExpected = expectedAnswer(reply.expected, where);
    return {
      ...group,
      history,
      tutor: tutors[at],
      response: modelText(reply.text, "the response", where),
      labels: readLabels(isLabelled ? annotationOf(cells, roles) : undefined, where),
      ...(turn && { turn }),
      ...(refused && { refused }),
      ...shared,
      ...(ownExpected && { expectedAnswer: ownExpected }),
      ...(studentCorrect !== undefined && !reply.isEarlier && { studentCorrect }),
    };
  });
}

/** A failed call may name no model. Where the file has only one, the failure is that one's. */
function tutorNames({ roles }: Log, replies: readonly Reply[]): string[] {
  const names = replies.map(({ row, author = "" }) =>
    [...roles.tutors.map((at) => cellText(row.cells[at])), author].map(cleanText).find(Boolean),
  );
  const [first, ...others] = new Set(names.filter(Boolean));
  const only = others.length === 0 ? first : undefined;
  return names.map((name, at) => name ?? (replies[at].text === "" ? only : undefined) ?? UNNAMED);
}

function warnings({ replies, blank, unanswered }: Found): string[] {
  const rowsOf = (keep: (reply: Reply) => unknown): LogRow[] =>
    replies.filter(keep).map(({ row }) => row);
  const faults: [LogRow[], string][] = [
    [blank, "left out what holds neither a dialogue nor a reply"],
    [
      rowsOf(({ text, refused }) => !text && !refused),
      "a missing or empty reply counts against the tutor",
    ],
    [rowsOf(({ refused }) => refused), "a refusal counts against the tutor"],
    [
      unanswered,
      "where a chat ends with the student, the tutor's reply before that is the last. " +
        `If another field answers the student, name it with ${option("columns.response", "PATH")}`,
    ],
  ];
  const alone = "it has no history column, so each response is read without its dialogue.";
  return [
    ...(replies.every(({ history, turn }) => !history && !turn) ? [alone] : []),
    ...faults.flatMap(([rows, fault]) =>
      rows.length > 0 ? [`${fault} (${placesOf(rows)}).`] : [],
    ),
  ];
}

function placesOf(rows: readonly LogRow[]): string {
  const places = [...new Set(rows)].map(({ where }) => where.place);
  return (
    places.slice(0, 10).join(", ") + (places.length > 10 ? ` and ${places.length - 10} more` : "")
  );
}
