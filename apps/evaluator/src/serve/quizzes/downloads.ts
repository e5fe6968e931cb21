import { buffer } from "node:stream/consumers";
import { type Cell, encodeTable, type TableContent } from "@chalkmark/corpora";
import { ChalkmarkError } from "@chalkmark/internal";
import type { MarkedAnswer } from "@chalkmark/marking";
import type { ClassFile } from "../../mark/class-file.ts";
import { gradebookOf } from "../../mark/gradebook.ts";
import { markedTable } from "../../mark/marked-table.ts";
import { type ClassTotals, totalsOf, totalsSheets } from "../../mark/totals.ts";
import type { Download } from "../routes.ts";
import type { Body } from "../schemas.ts";
import type { MarkedQuiz } from "./marked-quiz.ts";
import { COMMENT_COLUMN, type HeldAnswer } from "./quiz.ts";
import { feedbackSheets, type Paper } from "./sheets.ts";

const TYPES = {
  csv: "text/csv; charset=utf-8",
  html: "text/html; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
} as const;

/** The totals' warnings are shown before any download. */
const totalsIn = ({ file, marking }: MarkedQuiz): ClassTotals => totalsOf(file, marking, () => {});

function download(
  { quiz }: MarkedQuiz,
  what: string,
  format: keyof typeof TYPES,
  bytes: Uint8Array,
): Download {
  return { name: `${quiz.setup.name} - ${what}.${format}`, type: TYPES[format], bytes };
}

async function encoded(
  format: string,
  table: TableContent,
  extraSheets: TableContent[] = [],
): Promise<Buffer> {
  return buffer(encodeTable(`marks.${format}`, table, { extraSheets }));
}

export async function tableFile(
  marked: MarkedQuiz,
  { format }: Body<"TableQuery">,
): Promise<Download> {
  const totals = totalsIn(marked);
  const table = markedTable(asItStands(marked), marked.marking.results(), totals, true);
  return download(marked, "marked", format, await encoded(format, table, totalsSheets(totals.all)));
}

/** The file with the schemes, marks and comments of the page, so that `mark` or a new quiz can go on from it. */
function asItStands({ file, quiz }: MarkedQuiz): ClassFile<HeldAnswer> {
  const { roles, wide } = file.table;
  const columns = [...file.table.columns];
  if (!columns.includes(COMMENT_COLUMN) && file.answers.some(({ comment }) => comment))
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
  const rows = file.rows.map((row) => {
    const cells: Cell[] = columns.map((_, at) => row.cells[at]);
    if (!row.answer) return { ...row, cells };
    const held = file.answers[answers.length];
    const { edit, outOf } = quiz.questionOf[quiz.places.get(held.key) as number];
    const typed = edit?.references;
    answers.push(typed ? { ...held, references: typed, partMarks: undefined } : held);
    if (typed)
      for (const at of references)
        cells[at] = at !== references[0] ? "" : typed.length > 1 ? typed : (typed[0] ?? "");
    if (edit) for (const at of maxima) cells[at] = outOf;
    if (held.isEntered)
      for (const at of marks) cells[at] = held.teacherMark ? Number(held.teacherMark) : "";
    for (const at of comments) cells[at] = held.comment ?? "";
    return { ...row, cells };
  });
  return { table: { ...file.table, columns }, rows, answers };
}

export async function gradebookFile(
  marked: MarkedQuiz,
  { system, assignment = marked.quiz.setup.name, attempt }: Body<"GradebookQuery">,
): Promise<Download> {
  const { marking } = marked;
  const results = marking.results().map(
    (result, at): MarkedAnswer => ({
      ...result,
      feedback: [result.feedback, marking.answers[at].comment].filter(Boolean).join(" "),
    }),
  );
  const table = gradebookOf(system, marking, results, totalsIn(marked), { assignment, attempt });
  return download(marked, system, "csv", await encoded("csv", table));
}

export async function sheetsFile(marked: MarkedQuiz): Promise<Download> {
  const { marking, students, quiz } = marked;
  const totals = totalsIn(marked);
  const otherMarks = students.otherMarks();
  const papers = students.sittings.map((sitting, at): Paper => {
    const { mark, outOf = 0 } = totals.of(sitting) ?? {};
    return { ...students.listed[at], mark, outOf, parts: [] };
  });
  for (const [at, held] of marking.answers.entries()) {
    const { question, mark, outOf, feedback } = marking.result(at);
    const { text, id } = marking.questions[question];
    const asked = text || id || `Question ${question + 1}`;
    const part = { question: asked, mark, outOf, answer: held.answer, comment: held.comment };
    papers[students.placeOf(held) ?? -1]?.parts.push({ ...part, feedback });
  }
  for (const [at, { parts }] of papers.entries()) parts.push(...otherMarks[at]);
  const submitted = papers.filter(({ mark }) => mark !== undefined);
  if (submitted.length === 0)
    throw new ChalkmarkError(
      "bad-request",
      "Feedback sheets need a column that names the students.",
    );
  const page = await feedbackSheets(quiz.setup.name, submitted);
  return download(marked, "feedback", "html", Buffer.from(page));
}
