import { stat } from "node:fs/promises";
import {
  type AnswersOptions,
  cellText,
  headerName,
  openTable,
  USUAL_HEADERS,
} from "@chalkmark/corpora";
import { isChalkmarkError, pick } from "@chalkmark/internal";
import { MarkingError } from "../errors.ts";
import { readMark } from "../read-mark.ts";
import { type ClassFile, type PlacedAnswer, readOtherFile } from "./class-file.ts";
import { isMarked, keptColumns, SHEETS } from "./marked-table.ts";

function unreadable(error: unknown): undefined {
  if (!isChalkmarkError(error)) throw error;
  return undefined;
}

export async function isSameFile(one: string, other: string | undefined): Promise<boolean> {
  const [first, second] = await Promise.all(
    [one, other ?? ""].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

/** Whether a table that has been changed since `mark` wrote it, or is the input, would lose nothing but marks. */
export async function losesNothing(
  path: string,
  { table }: ClassFile,
  isInput: boolean,
): Promise<boolean | string> {
  const old = await openTable(path, { headers: ["suggested_mark", "answer"] }).catch(unreadable);
  if (!old || !(isInput || isMarked(old.columns))) return false;
  const sheets = (old.sheets ?? []).filter(
    (name) => !(isMarked(old.columns) && name === SHEETS.totals),
  );
  if (sheets.length > 1)
    return `all but one of its worksheets (${sheets.join(", ")}) would be lost`;
  if (isInput)
    return !table.wide || "it is an export with a row for each student, which would be lost";
  const names = new Set(table.columns.map(headerName));
  const added = /^(teacher_mark|out_of|question|reference(_\d+)?)$|_original$/;
  const lost = pick(old.columns, keptColumns(old.columns)).find(
    (header) => !names.has(headerName(header)) && !added.test(header),
  );
  return lost === undefined || `its column "${lost}" would be lost`;
}

/** Refuses to replace a file that holds a teacher's mark which the new one would lack. No flag overrides this. */
export async function protectMarks(
  path: string,
  kept: readonly PlacedAnswer[],
  options: AnswersOptions,
): Promise<void> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return;
  const old = await readOtherFile(path, options).catch(unreadable);
  const marked = old?.answers.filter(({ teacherMark }) => teacherMark) ?? [];
  const withStudents = [marked, kept].every((answers) =>
    answers.some(({ studentIds }) => studentIds),
  );
  const left = new Map<string, number>();
  for (const answer of kept)
    if (answer.teacherMark)
      left.set(keyOf(answer, withStudents), (left.get(keyOf(answer, withStudents)) ?? 0) + 1);
  const lost = marked.filter((answer) => {
    const count = left.get(keyOf(answer, withStudents)) ?? 0;
    left.set(keyOf(answer, withStudents), count - 1);
    return count <= 0;
  });
  const count = old ? lost.length : await marksUnder(path);
  if (count === 0) return;
  const first = lost.length > 0 ? ` (the first is in ${lost[0].place.slice(path.length + 2)})` : "";
  throw new MarkingError(
    "would-lose",
    `${path} holds ${count} teacher's mark${count === 1 ? "" : "s"} that the new file would lack${first}, so it is left as it is. ` +
      `To go on from those marks, mark ${path} itself. Otherwise choose another name.`,
  );
}

function keyOf(
  { student, attempt, questionId, question, answer, teacherMark }: PlacedAnswer,
  withStudents: boolean,
): string {
  const who = withStudents ? [student?.toLowerCase(), attempt ?? 1] : [];
  return JSON.stringify([...who, questionId ?? question, answer, numberIn(teacherMark)]);
}

/** `1,5` and `1.5` are one mark. Text that is no mark is compared as it is. */
function numberIn(mark: string = ""): number | string | undefined {
  try {
    return readMark(mark.replace(/\s*\/\s*\d+$/, ""), Number.POSITIVE_INFINITY);
  } catch {
    return mark;
  }
}

/** How many marks a table holds, where it can no longer be read as answers. */
async function marksUnder(path: string): Promise<number> {
  const table = await openTable(path, { headers: ["teacher_mark"] }).catch(unreadable);
  const at =
    table?.columns.findIndex((header) => USUAL_HEADERS.teacherMark.includes(headerName(header))) ??
    -1;
  let count = 0;
  if (table && at >= 0)
    for await (const { cells } of table.rows()) count += Number(cellText(cells[at]).trim() !== "");
  return count;
}
