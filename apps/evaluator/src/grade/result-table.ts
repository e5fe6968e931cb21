import { type AnswerTable, appendColumns, type Cell, type TableContent } from "@chalkmark/corpora";
import { sum } from "@chalkmark/internal";
import type { Totals } from "@chalkmark/marking";
import { rounded } from "../shell/rounded.ts";
import { gradeColumns } from "./columns.ts";
import type { GradedRow } from "./graded-rows.ts";
import { spooled } from "./spool.ts";
import type { Tally } from "./tally.ts";

const TOTAL: string = "total_points";
const SHEET: string = "Grades";

/** The input's rows, each with its grade, and with its student's total where there are marks. */
export function longResults(
  table: AnswerTable,
  graded: AsyncIterable<GradedRow>,
  tally: Tally,
): TableContent {
  const totals = table.wide || table.roles.has("student") ? tally.totals : undefined;
  const added = [...gradeColumns(tally.layout), ...(totals ? [TOTAL] : [])];
  return {
    sheet: SHEET,
    columns: appendColumns(table.columns, added),
    rows: totals
      ? withTotals(table, graded, totals, added.length - 1)
      : mapped(graded, (row) => [...row.cells, ...row.added]),
  };
}

/** A total is known only at the end, so the grades wait on disk and the input is read again. */
async function* withTotals(
  table: AnswerTable,
  graded: AsyncIterable<GradedRow>,
  totals: Totals,
  width: number,
): AsyncGenerator<Cell[]> {
  const waiting = spooled(mapped(graded, ({ added }) => added));
  try {
    for await (const { cells, answer, unmarked } of table.rows()) {
      const added: Cell[] = (await waiting.next()).value ?? [];
      const sitting = answer ?? unmarked;
      yield sitting
        ? [...cells, ...(answer ? added : Array(width)), totals.of(sitting)?.mark]
        : cells;
    }
  } finally {
    await waiting.return(undefined);
  }
}

/** A wide table as it came, with each question's grade to its right, and each row's total. */
export function wideResults(
  { table, questionColumns }: NonNullable<AnswerTable["wide"]>,
  graded: AsyncGenerator<GradedRow>,
  { layout }: Tally,
): TableContent {
  const names = gradeColumns(layout);
  const shown = [...names.keys()].filter((at) => !names[at].startsWith("p_"));
  const added = questionColumns.flatMap((column) =>
    shown.map((at) => `${table.columns[column]} [${names[at]}]`),
  );
  const pointsAt = names.indexOf("predicted_points");
  async function* rows(): AsyncGenerator<Cell[]> {
    let next = await graded.next();
    for await (const { number, cells } of table.rows()) {
      const own = new Map<number | undefined, Cell[]>();
      const marks: number[] = [];
      for (; !next.done && next.value.number === number; next = await graded.next()) {
        const { column, added, answer, unmarked } = next.value;
        own.set(column, added);
        if (answer) marks.push(Number(added[pointsAt]));
        if (unmarked?.why === "other-type") marks.push(unmarked.score ?? 0);
      }
      const results = questionColumns.flatMap((column) => shown.map((at) => own.get(column)?.[at]));
      yield [
        ...cells,
        ...results,
        ...(layout.points && marks.length > 0 ? [rounded(sum(marks))] : []),
      ];
    }
  }
  const columns = appendColumns(table.columns, layout.points ? [...added, TOTAL] : added);
  return { sheet: SHEET, columns, rows: rows() };
}

export function hasTotals({ columns }: TableContent): boolean {
  return columns.at(-1) === TOTAL;
}

async function* mapped<From, To>(
  items: AsyncIterable<From>,
  change: (item: From) => To,
): AsyncGenerator<To> {
  for await (const item of items) yield change(item);
}
