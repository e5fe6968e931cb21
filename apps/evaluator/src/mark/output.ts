import { encodeTable, type TableContent, writeTable } from "@chalkmark/corpora";
import { sum } from "@chalkmark/internal";
import type { Terminal } from "../shell/terminal.ts";
import { counted } from "../shell/text-table.ts";
import type { Findings } from "./findings.ts";
import type { MarkOptions } from "./options.ts";
import { summaryText } from "./summary.ts";
import { totalsSheets } from "./totals.ts";

/** Sends the marks to `--out`, into the `--json` object or down a pipe. A person gets the summary. */
export async function deliver(
  table: TableContent,
  findings: Findings,
  { out, json, gradebook, report }: MarkOptions,
  terminal: Terminal,
): Promise<void> {
  if (out !== undefined) {
    await writeTable(out, table, { extraSheets: gradebook ? [] : totalsSheets(findings.totals) });
    const unchecked = sum(findings.questions.map(({ markedBy }) => markedBy.model + markedBy.rule));
    const wrote = gradebook
      ? `Wrote the totals to ${out}, to import into ${gradebook}. No person has looked at ${unchecked} of the ${counted(findings.n, "mark")}.`
      : `Marked ${counted(findings.n, "answer")} into ${out}.`;
    await terminal.result(
      { json },
      { ...findings, out },
      () => `${summaryText(findings)}

${wrote}`,
    );
  } else if (json) {
    await terminal.write('{"results":');
    for await (const chunk of encodeTable("results.json", table)) await terminal.write(chunk);
    await terminal.write(`,${JSON.stringify(findings).slice(1)}\n`);
  } else if (terminal.interactive) {
    await terminal.result(
      {},
      findings,
      () => `${summaryText(findings)}\n\nAdd --out marked.xlsx (or .csv) to save the marks.`,
    );
  } else {
    if (
      !(await terminal.stream(encodeTable("results.csv", table), { needed: report !== undefined }))
    )
      return;
    terminal.note(summaryText(findings));
  }
}
