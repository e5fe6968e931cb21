import {
  type GradebookSystem,
  gradebookTable,
  quizMaximum,
  type TableContent,
} from "@chalkmark/corpora";
import { option } from "@chalkmark/internal";
import { MarkingError } from "../errors.ts";
import { checkOptions } from "../options.ts";
import type { MarkedClass } from "./class-file.ts";
import { type HandBackOptions, type PaperPart, papersOf } from "./papers.ts";

export interface GradebookOptions extends HandBackOptions {
  system: GradebookSystem;
  /** The title of the gradebook's column for the totals. */
  assignment: string;
  /**
   * What that column is out of, to which the totals are scaled. By default it is what a Blackboard
   * title or the system's own export says, and otherwise the questions' marks.
   */
  outOf?: number;
  onWarning?: (message: string) => void;
}

/**
 * The table that a gradebook imports: one total for each student, with that attempt's feedback.
 *
 * @example
 * await writeTable("import.csv", gradebookOf(marked, { system: "moodle", assignment: "Quiz" }));
 */
export function gradebookOf(marked: MarkedClass, options: GradebookOptions): TableContent {
  checkOptions("gradebookOf", options, "system assignment outOf attempt feedback onWarning");
  const { system, assignment, onWarning } = options;
  const nameless = marked.file.answers.find(({ student }) => !student);
  if (nameless)
    throw new MarkingError(
      "missing-student-id",
      `${nameless.place}: a gradebook needs to know whose answer this is. Fill it in, or see ${option("columns.student", "HEADER")}.`,
    );
  const papers = papersOf(marked, options).filter(({ counts }) => counts);
  const maxima = [...new Set(papers.map(({ total }) => total.outOf))].sort((a, b) => a - b);
  const scale = scaleOf(marked, options);
  if (scale !== undefined && maxima.some((outOf) => outOf !== scale))
    onWarning?.(
      `the questions add up to ${maxima.join(" or ")}, and the gradebook's column is out of ${scale}, so each total was scaled to ${scale}. ` +
        `If the questions do not carry equal weight there, give their marks in the key. For another scale, use ${option("outOf")}.`,
    );
  return gradebookTable(system, {
    assignment,
    onWarning,
    outOf: scale ?? maxima.at(-1) ?? 0,
    students: papers.map(({ total: { student, sitting, mark = 0, outOf }, parts }) => ({
      student,
      studentIds: sitting.studentIds,
      total:
        scale === undefined || scale === outOf || outOf === 0
          ? mark
          : Number(((mark * scale) / outOf).toFixed(2)),
      feedback: parts.flatMap(feedbackLine).join(" | "),
    })),
  });
}

function scaleOf(
  { file }: MarkedClass,
  { system, assignment, outOf }: GradebookOptions,
): number | undefined {
  if (outOf !== undefined && !(outOf > 0 && Number.isFinite(outOf)))
    throw new MarkingError("bad-option", `${option("outOf")} must be a number above 0.`);
  const [, points = ""] = /\[Total Pts: (?:up to )?(\d+(?:[.,]\d+)?)/i.exec(assignment) ?? [];
  const { cells = [] } =
    file.rows.find(({ answer, unmarked }) => answer ?? unmarked?.score !== undefined) ?? {};
  const stated =
    system === "blackboard"
      ? Number(points.replace(",", "."))
      : quizMaximum(system, file.table.columns, cells);
  return outOf ?? (stated || undefined);
}

function feedbackLine({ question, mark, outOf, feedback, comment }: PaperPart): string[] {
  const words = [feedback, comment].filter(Boolean).join(" ");
  return words ? [`${question} [${mark} of ${outOf}] ${words}`.replace(/\s+/g, " ")] : [];
}
