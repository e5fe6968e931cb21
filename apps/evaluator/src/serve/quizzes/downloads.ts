import { buffer } from "node:stream/consumers";
import { type Cell, encodeTable, type TableContent } from "@chalkmark/corpora";
import {
  type ClassFile,
  COMMENT_COLUMN,
  feedbackSheets,
  gradebookOf,
  markedTable,
  totalsOf,
  totalsTable,
} from "@chalkmark/marking/node";
import type { Download } from "../routes.ts";
import type { Body } from "../schemas.ts";
import { asSettings } from "./as-settings.ts";
import type { HeldAnswer } from "./given-marks.ts";
import type { MarkedQuiz } from "./marked-quiz.ts";

const TYPES = {
  csv: "text/csv; charset=utf-8",
  html: "text/html; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
} as const;

function download(
  { quiz }: MarkedQuiz,
  what: string,
  format: keyof typeof TYPES,
  bytes: Uint8Array,
): Download {
  return { name: `${quiz.setup.name} - ${what}.${format}`, type: TYPES[format], bytes };
}

export async function tableFile(
  marked: MarkedQuiz,
  { format }: Body<"TableQuery">,
): Promise<Download> {
  const table = markedTable({ file: asItStands(marked), marking: marked.marking });
  const { all } = totalsOf(marked);
  const extraSheets = all.length > 0 ? [totalsTable(all)] : [];
  const encoded = encodeTable(`marks.${format}`, withLeftOutMarks(table, marked), { extraSheets });
  return download(marked, "marked", format, await buffer(encoded));
}

/** The file with the schemes, marks and comments of the page, so that `mark` or a new quiz can go on from it. */
function asItStands({ file, quiz }: MarkedQuiz): ClassFile<HeldAnswer> {
  const { roles, wide } = file.table;
  const columns = [...file.table.columns];
  if (!columns.includes(COMMENT_COLUMN) && quiz.file.answers.some(({ comment }) => comment))
    columns.push(COMMENT_COLUMN);
  const placesOf = (role: string): number[] =>
    [...(wide ? [] : (roles.get(role) ?? [])), role]
      .map((header) => columns.indexOf(header))
      .filter((at, place, all) => at >= 0 && all.indexOf(at) === place);
  const [references, maxima, marks, comments] = [
    "reference",
    "out_of",
    "teacher_mark",
    COMMENT_COLUMN,
  ].map(placesOf);
  const answers: HeldAnswer[] = [];
  const rows = file.rows.map((row, place) => {
    const cells: Cell[] = columns.map((_, at) => row.cells[at]);
    const own = quiz.placeOfRow(place);
    if (own === undefined) return { ...row, cells };
    const [held, { amendment, outOf }] = [quiz.file.answers[own], quiz.questionOf[own]];
    const typed = amendment.references;
    if (typed)
      for (const at of references)
        cells[at] = at !== references[0] ? "" : typed.length > 1 ? [...typed] : (typed[0] ?? "");
    for (const at of comments) cells[at] = held.comment ?? "";
    if (!row.answer) return { ...row, cells };
    answers.push(typed ? { ...held, references: [...typed], partMarks: undefined } : held);
    if (typed || amendment.outOf) for (const at of maxima) cells[at] = outOf;
    if (held.isEntered || held.isHeld)
      for (const at of marks) cells[at] = held.teacherMark ? Number(held.teacherMark) : "";
    return { ...row, cells };
  });
  return { table: { ...file.table, columns }, rows, answers };
}

/** Adds the teacher's work on questions that are left out, once the totals have been made without it. */
function withLeftOutMarks(table: TableContent, { quiz }: MarkedQuiz): TableContent {
  const [markAt, outOfAt, feedbackAt] = ["teacher_mark", "out_of", "feedback"].map((header) =>
    table.columns.lastIndexOf(header),
  );
  const rows = Array.from(table.rows as Iterable<Cell[]>, (cells, place) => {
    const at = quiz.placeOfRow(place);
    if (at === undefined || !quiz.questionOf[at].edit?.leftOut) return cells;
    const { isEntered, teacherFeedback } = quiz.file.answers[at];
    if (isEntered) [cells[markAt], cells[outOfAt]] = [quiz.markOf(at), quiz.questionOf[at].outOf];
    cells[feedbackAt] = teacherFeedback;
    return cells;
  });
  return { ...table, rows };
}

export async function gradebookFile(
  marked: MarkedQuiz,
  query: Body<"GradebookQuery">,
): Promise<Download> {
  const { name, output } = marked.quiz.setup;
  const warnings: string[] = [];
  const onWarning = (message: string): void => void warnings.push(asSettings(message));
  const table = gradebookOf(marked, { assignment: name, ...output, ...query, onWarning });
  const bytes = await buffer(encodeTable("marks.csv", table));
  return { ...download(marked, query.system, "csv", bytes), warnings };
}

export function sheetsFile(marked: MarkedQuiz): Download {
  const { name, output } = marked.quiz.setup;
  const page = feedbackSheets(marked, { title: name, ...output });
  return download(marked, "feedback", "html", Buffer.from(page));
}
