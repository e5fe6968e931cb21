import { encodeTable, type TableContent, writeTable } from "@chalkmark/corpora";
import { printable } from "../shell/printable.ts";
import type { Terminal } from "../shell/terminal.ts";
import { counted, textTable } from "../shell/text-table.ts";
import { hasTotals } from "./result-table.ts";
import { answersTable, summarise, summaryText, totalsOf } from "./summary.ts";
import type { Tally } from "./tally.ts";
import { totalsTable } from "./totals.ts";

/**
 * Sends the results where they belong, which is what makes the grading happen: to `--out`, into
 * the `--json` object, as CSV down a pipe, or as a short table to a person.
 * Returns false if the pipe's reader left, and the rest was not graded.
 */
export async function deliver(
  results: TableContent,
  tally: Tally,
  { out, json, report }: { out?: string; json?: boolean; report?: string },
  terminal: Terminal,
): Promise<boolean> {
  const stream = (name: string): Promise<boolean> =>
    terminal.stream(encodeTable(name, results), { needed: report !== undefined });
  if (out !== undefined) {
    await writeTable(out, results, { extraSheets: hasTotals(results) ? totalsSheet(tally) : [] });
    const summary = summarise(tally);
    const wrote = `Graded ${counted(summary.n, "answer")} into ${out}.`;
    await terminal.result(
      { json },
      { ...summary, out },
      () => `${summaryText(summary)}\n\n${wrote}`,
    );
  } else if (json) {
    await terminal.write('{"results":');
    if (!(await stream("results.json"))) return false;
    await terminal.write(`,${JSON.stringify(summarise(tally)).slice(1)}\n`);
  } else if (terminal.interactive) {
    for await (const _ of results.rows);
    await terminal.write(`${printable(preview(tally))}\n`);
  } else {
    if (!(await stream("results.csv"))) return false;
    terminal.note(summaryText(summarise(tally)));
  }
  return true;
}

function preview(tally: Tally): string {
  const summary = summarise(tally);
  const { columns, rows } = answersTable(tally.first, "id");
  const width = columns.indexOf("Confidence") + 1;
  const table = textTable({ columns: columns.slice(0, width), rows }, { maxWidth: 44 });
  const more = summary.n - rows.length;
  return [
    more > 0 ? `${table}\nand ${counted(more, "other")}` : table,
    summaryText(summary),
    "Add --out graded.xlsx (or .csv) to save every row with its evidence.",
  ].join("\n\n");
}

/** It is read after the grades have been written, when the totals are complete. */
function totalsSheet(tally: Tally): Iterable<TableContent> {
  return {
    *[Symbol.iterator](): Generator<TableContent> {
      yield {
        sheet: "Totals",
        ...totalsTable(totalsOf(tally), tally.layout.reviewBelow !== undefined),
      };
    },
  };
}
