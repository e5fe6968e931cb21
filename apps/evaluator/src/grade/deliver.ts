import { encodeTable, type TableContent } from "@chalkmark/corpora";
import type { Terminal } from "../shell/terminal.ts";

/** What `grade` or `mark` has to hand over. `grade` does its work while the rows are read. */
export interface Results<Summary extends object> {
  table(): TableContent;
  /** Writes `--out`, and returns the line that says so. */
  save(out: string): Promise<string>;
  /** Asked for only after the rows have been read. */
  summary(): Summary;
  text(summary: Summary): string;
  /** What a person at a terminal sees when there is no `--out`. */
  preview(): string | Promise<string>;
}

/**
 * Sends the results to `--out`, into the `--json` object, as CSV down a pipe, or as a summary to a
 * person. Returns false if the pipe's reader left before the end.
 */
export async function deliver<Summary extends object>(
  { table, save, summary, text, preview }: Results<Summary>,
  { out, json, report }: { out?: string; json?: boolean; report?: string },
  terminal: Terminal,
): Promise<boolean> {
  const stream = (name: string): Promise<boolean> =>
    terminal.stream(encodeTable(name, { ...table(), csv: undefined }), {
      needed: report !== undefined,
    });
  if (out !== undefined) {
    const wrote = await save(out);
    const found = summary();
    await terminal.result({ json }, { ...found, out }, () => `${text(found)}\n\n${wrote}`);
  } else if (json) {
    await terminal.write('{"results":');
    if (!(await stream("results.json"))) return false;
    await terminal.write(`,${JSON.stringify(summary()).slice(1)}\n`);
  } else if (terminal.interactive) {
    const shown = await preview();
    await terminal.result({}, {}, () => shown);
  } else {
    if (!(await stream("results.csv"))) return false;
    terminal.note(text(summary()));
  }
  return true;
}
