import { type TableContent, writeTable } from "@chalkmark/corpora";
import { counted, firstRowsText } from "../shell/text-table.ts";
import type { Results } from "./deliver.ts";
import { hasTotals } from "./result-table.ts";
import { answersTable, pointsTable, type Summary, summarise, summaryText } from "./summary.ts";
import type { Tally } from "./tally.ts";

export function gradeResults(table: TableContent, tally: Tally): Results<Summary> {
  /** It is read after the grades have been written, when the totals are complete. */
  function* totalsSheet(): Generator<TableContent> {
    if (hasTotals(table)) yield pointsTable(summarise(tally));
  }
  return {
    table: (): TableContent => table,
    async save(out: string): Promise<string> {
      await writeTable(out, table, { extraSheets: totalsSheet() });
      return `Graded ${counted(tally.confidence.length, "answer")} into ${out}.`;
    },
    summary: (): Summary => summarise(tally),
    text: summaryText,
    async preview(): Promise<string> {
      for await (const _ of table.rows);
      const summary = summarise(tally);
      const { columns, rows } = answersTable(tally.first, "id");
      const width = columns.indexOf("Confidence") + 1;
      const first = { columns: columns.slice(0, width), rows };
      return [
        firstRowsText(first, summary.n, { maxWidth: 44 }),
        summaryText(summary),
        "Add --out graded.xlsx (or .csv) to save every row with its evidence.",
      ].join("\n\n");
    },
  };
}
