import { STATUS } from "../answers/draft.ts";
import { type Cell, cellText } from "../tables/cell.ts";
import { headerName } from "../tables/roles.ts";
import type { Table, TableRow } from "../tables/types.ts";
import { hasHeaders } from "./columns.ts";
import type { Tool } from "./types.ts";

/** Written response, short answer and fill in the blanks. */
const WRITTEN: RegExp = /^(WR|LA|SA|FIB)$/i;
/** The columns that differ between the rows of one student's question. */
const OF_OPTION: readonly string[] = ["answer", "answermatch", "score", "outof"];
const RENAMED: ReadonlyMap<string, string> = new Map([
  ["score", "export_score"],
  ["outof", "export_max"],
  ["answermatch", "answer_status"],
]);

/** One row for each student's question, where the export has one for each of its options or blanks. */
function body(table: Table): Table {
  const names = table.columns.map(headerName);
  const [typeAt, answerAt, matchAt, maximumAt, bonusAt] = [
    "qtype",
    "answer",
    "answermatch",
    "outof",
    "bonus",
  ].map((name) => names.indexOf(name));
  if (matchAt < 0) return table;
  const joined = (rows: TableRow[]): TableRow => {
    const cells: Cell[] = [...rows[0].cells];
    const text = (row: TableRow, at: number): string => cellText(row.cells[at]).trim();
    const isWritten = WRITTEN.test(text(rows[0], typeAt));
    const given = rows.flatMap((row) => {
      const [label, match] = [text(row, answerAt), text(row, matchAt)];
      if (/^(un)?checked$/i.test(match) && !isWritten) return /^un/i.test(match) ? [] : [label];
      // In a blank, `Answer` is only a label, also where the student left it empty.
      if (
        /^FIB$/i.test(text(row, typeAt)) ||
        (/# ?\d+$/.test(label) && isWritten && !/^(WR|LA)$/i.test(text(row, typeAt)))
      )
        return [match];
      return [isWritten ? match || label : [label, match].filter(Boolean).join(" -> ")];
    });
    cells[answerAt] = given.join("; ");
    cells[matchAt] = isWritten && rows.length === 1 ? "" : STATUS["other-type"];
    if (cells[matchAt] && /^true$/i.test(text(rows[0], bonusAt))) cells[maximumAt] = 0;
    return { number: rows[0].number, cells };
  };
  return {
    ...table,
    columns: table.columns.map((header, at) => RENAMED.get(names[at]) ?? header),
    grid: undefined,
    async *rows(): AsyncGenerator<TableRow> {
      // The rows may have been sorted, so a question's are gathered from anywhere in the file.
      const questions = new Map<string, TableRow[]>();
      for await (const row of table.rows()) {
        const key = JSON.stringify(row.cells.filter((_, at) => !OF_OPTION.includes(names[at])));
        if (!questions.get(key)?.push(row)) questions.set(key, [row]);
      }
      for (const rows of questions.values()) yield joined(rows);
    },
  };
}

/** A quiz's attempt details: a row for each student, attempt, question and option. */
export const brightspace: Tool = {
  ids: "position",
  recognises: (columns: readonly string[]): boolean =>
    hasHeaders(columns, "Q #", "Q Type", "Q Text", "Answer"),
  body,
  roles: (): Record<string, string> => ({
    answer: "Answer",
    question_id: "Q #",
    question: "Q Text",
  }),
};
