import { type GradebookSystem, gradebookTable, type TableContent } from "@chalkmark/corpora";
import { indicesByKey, option } from "@chalkmark/internal";
import type { MarkedAnswer, Marking } from "@chalkmark/marking";
import { UsageError } from "../shell/usage-error.ts";
import type { PlacedAnswer } from "./class-file.ts";
import type { MarkOptions } from "./options.ts";
import type { ClassTotals } from "./totals.ts";

export function checkGradebookFlags({ gradebook, assignment, attempt, out }: MarkOptions): void {
  if (gradebook && assignment === undefined)
    throw new UsageError("--gradebook needs --assignment, the title of the gradebook's column.");
  if (gradebook && out === undefined)
    throw new UsageError("--gradebook needs --out, the import file to write.");
  if (!gradebook && (assignment ?? attempt) !== undefined)
    throw new UsageError(
      `--${assignment === undefined ? "attempt" : "assignment"} is for --gradebook. Without it, every attempt has a total.`,
    );
}

/** One total for each student, with the feedback on that attempt's answers. */
export function gradebookOf(
  system: GradebookSystem,
  { answers, questions }: Marking<PlacedAnswer>,
  results: readonly MarkedAnswer[],
  totals: ClassTotals,
  { assignment = "", attempt }: Pick<MarkOptions, "assignment" | "attempt">,
): TableContent {
  const chosen = totals.chosen(attempt);
  const nameless = answers.find(({ student }) => !student);
  if (nameless)
    throw new UsageError(
      `${nameless.place}: a gradebook needs to know whose answer this is. Fill it in, or see ${option("columns.student", "HEADER")}.`,
    );
  const rows = indicesByKey(answers.map((answer) => totals.of(answer)));
  const line = (row: number): string => {
    const { question, mark, outOf, feedback } = results[row];
    const { text, name } = questions[question];
    return `${text || name} [${mark} of ${outOf}] ${feedback}`.replace(/\s+/g, " ");
  };
  return gradebookTable(system, {
    assignment,
    outOf: chosen.reduce((most, { outOf }) => Math.max(most, outOf), 0),
    students: chosen.map((total) => ({
      student: total.student,
      studentIds: total.sitting.studentIds,
      total: total.mark,
      feedback: rows.get(total)?.map(line).join(" | "),
    })),
  });
}
