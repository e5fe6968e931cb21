import { STATUS } from "../answers/draft.ts";
import { type Cell, cellText } from "../tables/cell.ts";
import { headerName, RoleFinder } from "../tables/roles.ts";
import type { Table, TableRow } from "../tables/types.ts";
import { fold } from "../text.ts";
import { hasHeaders } from "./columns.ts";
import type { Tool } from "./types.ts";

/** Written response, short answer and fill in the blanks. */
const WRITTEN: readonly string[] = ["wr", "la", "sa", "fib"];
/** The columns that differ between the rows of one student's question. */
const OF_OPTION: readonly string[] = ["answer", "answermatch", "score", "outof"];
const RENAMED: ReadonlyMap<string, string> = new Map([
  ["score", "export_score"],
  ["outof", "export_max"],
  ["answermatch", "answer_status"],
]);

/** What the student gave in one row, from its cells `Answer` and `Answer Match`. */
function responseIn(type: string, label: string, match: string): string[] {
  // In a blank, `Answer` is only a label, even where the student wrote nothing.
  if (type === "fib" || (type === "sa" && /# ?\d+$/.test(label))) return [match];
  if (WRITTEN.includes(type)) return [match || label];
  if (/^(un)?checked$/.test(fold(match))) return fold(match) === "checked" ? [label] : [];
  return [[label, match].filter(Boolean).join(" -> ")];
}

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
  if (typeAt < 0)
    throw new RoleFinder(table, []).lacking('it has no column "Q Type"', "Download it again.");
  const joined = (rows: TableRow[]): TableRow => {
    const cells: Cell[] = [...rows[0].cells];
    const type = fold(cellText(cells[typeAt]));
    const given = rows.map((row) =>
      [answerAt, matchAt].map((at) => cellText(row.cells[at]).trim()),
    );
    const isMarked = WRITTEN.includes(type) && rows.length === 1;
    cells[answerAt] = given.flatMap(([label, match]) => responseIn(type, label, match)).join("; ");
    cells[matchAt] = isMarked ? "" : STATUS["other-type"];
    if (!isMarked && fold(cellText(cells[bonusAt])) === "true") cells[maximumAt] = 0;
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
        const key = row.cells
          .map((cell, at) => (OF_OPTION.includes(names[at]) ? "" : fold(cellText(cell))))
          .join();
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
    hasHeaders(columns, "Answer Match", "Attempt #") ||
    hasHeaders(columns, "Q #", "Q Type", "Q Text", "Answer"),
  body,
  roles: (): Record<string, string> => ({
    answer: "Answer",
    question_id: "Q #",
    question: "Q Text",
  }),
};
