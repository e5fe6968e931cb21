import { ChalkmarkError } from "@chalkmark/internal";
import type { Terminal } from "../shell/terminal.ts";

/** The rows of a file that have a label. Says how many do not, and refuses a file with none. */
export function labelledOnly<Row>(
  rows: readonly Row[],
  hasLabel: (row: Row) => boolean,
  { file, what, advice }: { file: string; what: string; advice: string },
  terminal: Terminal,
): Row[] {
  const kept = rows.filter(hasLabel);
  if (kept.length === 0)
    throw new ChalkmarkError("no-labels", `${file}: no row has ${what}. ${advice}`);
  if (kept.length < rows.length) {
    terminal.warn(
      `${file}: left out ${rows.length - kept.length} of ${rows.length} rows without ${what}.`,
    );
  }
  return kept;
}
