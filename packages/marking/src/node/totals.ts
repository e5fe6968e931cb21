import {
  type Answer,
  type AnswerRow,
  markText,
  type ReadOptions,
  type Unmarked,
} from "@chalkmark/corpora";
import { counted, option } from "@chalkmark/internal";
import { readMark } from "../read-mark.ts";
import type { Earned, StudentTotal, Totals } from "../totals.ts";
import type { ClassFile, MarkedClass } from "./class-file.ts";

export type ClassTotals = Totals<Answer | Unmarked>;
type Warn = ReadOptions["onWarning"];

/** The worksheet of totals, and the table that a summary or a report shows. */
export interface TotalsTable {
  sheet: string;
  columns: string[];
  rows: (string | number | undefined)[][];
}

/** The marked answers' totals, with the quiz tool's own scores for questions of other types. */
export function totalsOf({ file, marking }: MarkedClass, onWarning?: Warn): ClassTotals {
  const totals: ClassTotals = marking.totals();
  const scored = new Set<string>();
  for (const row of file.rows) {
    const other = addUnmarked(totals, row, file.table);
    if (other && row.unmarked?.why === "other-type") scored.add(`"${other.question.slice(0, 60)}"`);
  }
  if (scored.size > 0)
    onWarning?.(
      `the totals include these questions of other types, as the export or the key scores them: ${[...scored].join(", ")}.`,
    );
  if (totals.all.length > 0) warnOfTotals(totals, onWarning);
  return totals;
}

/** Counts a row that has no answer to mark, and returns what it earned. */
export function addUnmarked(
  totals: Totals,
  row: AnswerRow,
  table: ClassFile["table"],
): ReturnType<typeof otherMarkOf> {
  if (!row.unmarked) return undefined;
  const other = otherMarkOf(row, table);
  const question = `${row.unmarked.questionId} ${other?.question}`;
  totals.add(row.unmarked, other && { ...other, question });
  return other;
}

/** What a row with no answer to mark has earned, by a teacher's mark or the quiz tool's score. */
export function otherMarkOf(
  { unmarked, cells, number }: AnswerRow,
  { name, columns }: ClassFile["table"],
): (Earned & { question: string }) | undefined {
  if (!unmarked) return undefined;
  const { questionId = "", question = questionId, score, why } = unmarked;
  const outOf = unmarked.maximum ?? Math.max(score ?? 1, 1);
  const own = markText(cells[columns.indexOf("teacher_mark")]);
  const mark = readMark(own, outOf, `${name}, row ${number}`) ?? score;
  // An answer that nobody has scored still counts in the maximum, which is the same for everyone.
  if (mark === undefined && why === "other-type")
    return { question, mark: 0, outOf, unchecked: true };
  return mark === undefined ? undefined : { question, mark, outOf };
}

/** Warns of names that may have been taken for the wrong number of students. */
export function warnOfTotals({ respelt, repeater, unnamed }: Totals, onWarning: Warn): void {
  if (respelt) onWarning?.(`"${respelt.join('" and "')}" are taken for one student.`);
  if (repeater !== undefined)
    onWarning?.(
      `"${repeater}" answered a question twice, or two students share that name. Totals count every answer: add a column "attempt" or "student_id" to part them.`,
    );
  if (unnamed > 0)
    onWarning?.(
      `no student is named for ${counted(unnamed, "answer")}, so no total counts them. See ${option("columns.student", "HEADER")}.`,
    );
}

/** A row for each total. `lastHeader` heads the count of unchecked marks. */
export function totalsTable(
  totals: readonly Omit<StudentTotal, "sitting">[],
  lastHeader: string = "Unchecked",
): TotalsTable {
  const withAttempts = totals.some(({ attempt = 1 }) => attempt > 1);
  const shown = <Item>(cells: Item[]): Item[] => cells.filter((_, at) => at !== 1 || withAttempts);
  return {
    sheet: "Totals",
    columns: shown(["Student", "Attempt", "Total", "Out of", lastHeader]),
    rows: totals.map(({ student, attempt = 1, mark, outOf, unchecked }) =>
      shown([
        student,
        attempt,
        ...(mark === undefined ? ["not submitted"] : [mark, outOf, unchecked]),
      ]),
    ),
  };
}
