import { type GradebookSystem, gradebookTable, type TableContent } from "@chalkmark/corpora";
import { option } from "@chalkmark/internal";
import { MarkingError } from "../errors.ts";
import type { MarkedClass } from "./class-file.ts";
import { type HandBackOptions, type PaperPart, papersOf } from "./papers.ts";

export interface GradebookOptions extends HandBackOptions {
  system: GradebookSystem;
  /** The title of the gradebook's column for the totals. */
  assignment: string;
}

/**
 * The table that a gradebook imports: one total for each student, with that attempt's feedback.
 *
 * @example
 * await writeTable("import.csv", gradebookOf(marked, { system: "moodle", assignment: "Quiz" }));
 */
export function gradebookOf(marked: MarkedClass, options: GradebookOptions): TableContent {
  const nameless = marked.file.answers.find(({ student }) => !student);
  if (nameless)
    throw new MarkingError(
      "missing-student-id",
      `${nameless.place}: a gradebook needs to know whose answer this is. Fill it in, or see ${option("columns.student", "HEADER")}.`,
    );
  const papers = papersOf(marked, options).filter(({ counts }) => counts);
  return gradebookTable(options.system, {
    assignment: options.assignment,
    outOf: papers.reduce((most, { total }) => Math.max(most, total.outOf), 0),
    students: papers.map(({ total, parts }) => ({
      student: total.student,
      studentIds: total.sitting.studentIds,
      total: total.mark,
      feedback: parts.flatMap(feedbackLine).join(" | "),
    })),
  });
}

function feedbackLine({ question, mark, outOf, feedback, comment }: PaperPart): string[] {
  const words = [feedback, comment].filter(Boolean).join(" ");
  return words ? [`${question} [${mark} of ${outOf}] ${words}`.replace(/\s+/g, " ")] : [];
}
