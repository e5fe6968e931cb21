import type { OwnCheck } from "@chalkmark/assess";
import { cellText, openTable } from "@chalkmark/corpora";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";

const COLUMNS: readonly string[] = ["name", "question", "limit"];

/** A team's own checks, from a table with a row for each. The library checks their values. */
export async function readOwnChecks(path: string, terminal: Terminal): Promise<OwnCheck[]> {
  const table = await openTable(path, { onWarning: terminal.warn, signal: terminal.signal });
  const headers = table.columns.map((header) => header.trim().toLowerCase());
  const missing = COLUMNS.find((column) => !headers.includes(column));
  if (missing)
    throw new UsageError(
      `${path} has no "${missing}". Each check needs a name, a question and a limit.`,
    );
  const checks: OwnCheck[] = [];
  for await (const { cells } of table.rows()) {
    const [name, question, limit] = COLUMNS.map((column) =>
      cellText(cells[headers.indexOf(column)]).trim(),
    );
    const share =
      limit === "" ? Number.NaN : Number(limit.replace(",", ".").replace(/ ?%$/, "e-2"));
    checks.push({ name, question, limit: share });
  }
  return checks;
}
