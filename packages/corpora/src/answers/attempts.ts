import { placed, quoteAll } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { type Cell, cellText, FormattedNumber } from "../tables/cell.ts";
import { headerName } from "../tables/roles.ts";
import { Roster } from "./student.ts";
import type { WideLayout } from "./wide-layout.ts";

const STARTED: RegExp = /^(started(on)?|starttime|startdate|timestamp|submitted(at|on)?)$/;

interface Row {
  number: number;
  time: number;
}

/**
 * Numbers each student's rows, by their times where those are plain and otherwise from the top.
 * Gives each row's attempt, unless nobody has two or the file numbers them, and whether any row
 * names nobody.
 */
export async function numberAttempts(
  { table, student, attempt }: WideLayout,
  { onWarning }: ReadOptions,
): Promise<{ attempts?: Map<number, number>; hasNameless: boolean }> {
  // In any language, a form's time stamp is its first column.
  const startedAt = Math.max(
    0,
    table.columns.findIndex((header) => STARTED.test(headerName(header))),
  );
  const roster = new Roster(student, {});
  const byStudent = new Map<string, Row[]>();
  const namesakes = new Set<string>();
  let hasNameless = false;
  for await (const { number, cells } of table.rows()) {
    const sitting = roster.of(cells, { file: table.name });
    if (sitting === "summary") continue;
    hasNameless ||= sitting.student === undefined;
    if (sitting.student === undefined || attempt !== undefined) continue;
    const rows = byStudent.get(sitting.student) ?? [];
    byStudent.set(sitting.student, rows);
    rows.push({ number, time: timeOf(cells[startedAt]) });
    if (rows.length > 1 && sitting.student === sitting.studentIds?.name)
      namesakes.add(sitting.student);
  }
  if (namesakes.size > 0) {
    const message = `${quoteAll(namesakes)} had several rows, which were taken for attempts. If two students share a name, add a column of ids.`;
    onWarning?.(placed({ file: table.name }, message));
  }
  const attempts = new Map<number, number>();
  for (const rows of byStudent.values()) {
    if (rows.every(({ time }) => !Number.isNaN(time))) rows.sort((a, b) => a.time - b.time);
    for (const [index, { number }] of rows.entries()) attempts.set(number, index + 1);
  }
  return { attempts: attempts.size > byStudent.size ? attempts : undefined, hasNameless };
}

/** A time to sort by. `3/5/2026` is not one, since its day and month cannot be told apart. */
function timeOf(cell: Cell): number {
  if (cell instanceof FormattedNumber) return cell.value;
  // With dots, the day always comes first.
  const text = cellText(cell)
    .trim()
    .replace(/^(\d\d?)\.(\d\d?)\.(\d{4})\b/, "$3/$2/$1");
  const isPlain = /^\d{4}[-/]\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i.test(text);
  return isPlain ? Date.parse(text) : Number.NaN;
}
