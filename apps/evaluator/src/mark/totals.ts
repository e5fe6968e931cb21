import { type Answer, cellText, type Unmarked } from "@chalkmark/corpora";
import { type Marking, readMark, type StudentTotal, type Totals } from "@chalkmark/marking";
import { counted, type Table } from "../shell/text-table.ts";
import type { ClassFile, PlacedAnswer } from "./class-file.ts";
import type { Warn } from "./options.ts";

export type ClassTotals = Totals<Answer | Unmarked>;

/** The marked answers' totals, with the quiz tool's own scores for questions of other types. */
export function totalsOf(
  { rows, table }: ClassFile,
  marking: Marking<PlacedAnswer>,
  warn: Warn,
): ClassTotals {
  const totals: ClassTotals = marking.totals();
  const teacherAt = table.columns.indexOf("teacher_mark");
  const scored = new Set<string>();
  for (const { unmarked, cells, number } of rows) {
    if (!unmarked) continue;
    const { why, questionId, maximum: outOf = 1 } = unmarked;
    const question = unmarked.question ?? questionId ?? "";
    const own = readMark(cellText(cells[teacherAt]), outOf, `${table.name}, row ${number}`);
    const mark = own ?? unmarked.score;
    if (why === "other-type" && mark !== undefined) scored.add(question);
    totals.add(
      unmarked,
      mark === undefined ? undefined : { question: `${questionId} ${question}`, mark, outOf },
    );
  }
  const listed = (names: Set<string>): string =>
    [...names].map((name) => `"${name.slice(0, 60)}"`).join(", ");
  if (scored.size > 0)
    warn(
      `the totals keep the export's own scores for questions of other types: ${listed(scored)}.`,
    );
  if (totals.respelt) warn(`"${totals.respelt.join('" and "')}" are taken for one student.`);
  if (totals.repeater !== undefined)
    warn(
      `"${totals.repeater}" answered a question twice, or two students share that name. Totals count every answer.`,
    );
  if (totals.unnamed > 0 && totals.all.length > 0)
    warn(`no student is named for ${counted(totals.unnamed, "answer")}, so no total counts them.`);
  return totals;
}

export function totalsTable(totals: readonly Omit<StudentTotal, "sitting">[]): Table {
  const withAttempts = totals.some(({ attempt = 1 }) => attempt > 1);
  return {
    columns: ["Student", ...(withAttempts ? ["Attempt"] : []), "Total", "Out of", "Unchecked"],
    rows: totals.map(({ student, attempt, mark, outOf, unchecked }) => [
      student,
      ...(withAttempts ? [attempt] : []),
      ...(mark === undefined ? ["not submitted"] : [mark, outOf, unchecked]),
    ]),
  };
}
