import {
  type Answer,
  type AnswerRow,
  cellText,
  type TableContent,
  type Unmarked,
} from "@chalkmark/corpora";
import { type Marking, readMark, type StudentTotal, type Totals } from "@chalkmark/marking";
import { counted, type Table } from "../shell/text-table.ts";
import type { ClassFile, PlacedAnswer } from "./class-file.ts";
import { SHEETS } from "./marked-table.ts";
import type { Warn } from "./options.ts";

export type ClassTotals = Totals<Answer | Unmarked>;

/** The marked answers' totals, with the quiz tool's own scores for questions of other types. */
export function totalsOf(
  { rows, table }: ClassFile,
  marking: Marking<PlacedAnswer>,
  warn: Warn,
): ClassTotals {
  const totals: ClassTotals = marking.totals();
  const scored = new Set<string>();
  for (const row of rows) {
    const { unmarked } = row;
    if (!unmarked) continue;
    const other = otherMarkOf(row, table);
    if (other && unmarked.why === "other-type") scored.add(other.question);
    totals.add(
      unmarked,
      other && { ...other, question: `${unmarked.questionId} ${other.question}` },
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

/** What a row with no answer to mark has earned, if anything says so. */
export function otherMarkOf(
  { unmarked, cells, number }: AnswerRow,
  { name, columns }: ClassFile["table"],
): { question: string; mark: number; outOf: number } | undefined {
  if (!unmarked) return undefined;
  const { questionId = "", question = questionId, maximum: outOf = 1, score } = unmarked;
  const own = cellText(cells[columns.indexOf("teacher_mark")]);
  const mark = readMark(own, outOf, `${name}, row ${number}`) ?? score;
  return mark === undefined ? undefined : { question, mark, outOf };
}

/** The worksheet that follows the marks in a workbook, if any student is named. */
export function totalsSheets(totals: readonly Omit<StudentTotal, "sitting">[]): TableContent[] {
  return totals.length > 0 ? [{ sheet: SHEETS.totals, ...totalsTable(totals) }] : [];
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
