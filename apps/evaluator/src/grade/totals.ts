import type { Answer, Unmarked } from "@chalkmark/corpora";
import type { StudentTotal } from "@chalkmark/marking";
import type { Table } from "../shell/text-table.ts";

/** A total as `--json` prints it. */
export interface PointsTotal {
  student: string;
  attempt?: number;
  /** Null for a student who did not submit. */
  points: number | null;
  /** What the best label on each answer, and full marks on other questions, would have earned. */
  possible: number;
  answers: number;
  review: number;
}

export function pointsTotal({
  student,
  attempt,
  mark,
  outOf,
  answers,
  unchecked,
}: StudentTotal): PointsTotal {
  return { student, attempt, points: mark ?? null, possible: outOf, answers, review: unchecked };
}

/** What tells one question from another in a summary. */
export function questionName(row: Answer | Unmarked): string {
  const name = [row.questionId, row.question].filter(Boolean).join(" ");
  return name || ("references" in row && row.references[0]) || "";
}

export function totalsTable(totals: readonly PointsTotal[], withReview: boolean): Table {
  const hasAttempts = totals.some(({ attempt = 1 }) => attempt > 1);
  const shown = <Item>([student, attempt, ...rest]: Item[]): Item[] => [
    student,
    ...(hasAttempts ? [attempt] : []),
    ...rest.slice(0, withReview ? 4 : 3),
  ];
  return {
    columns: shown(["Student", "Attempt", "Points", "Out of", "Answers", "To review"]),
    rows: totals.map(({ student, attempt = 1, points, possible, answers, review }) =>
      shown(
        points === null
          ? [student, attempt, "not submitted", "", "", ""]
          : [student, attempt, points, possible, answers, review],
      ),
    ),
  };
}
