import type { Answer } from "@chalkmark/corpora";
import type { Table } from "../shell/text-table.ts";
import { rounded } from "./columns.ts";

export interface StudentTotal {
  student: string;
  points: number;
  /** What the best label on each of the student's answers would have earned. */
  possible: number;
  answers: number;
  review: number;
}

/** More than any file has questions, so that a student and a question make one number. */
const QUESTION_SLOTS: number = 2 ** 26;

/** Adds up each student's marks. */
export class Totals {
  /** A student who answered one question twice, if there is one. */
  repeater: string | undefined;
  /** How many answers named no student. */
  unnamed: number = 0;
  readonly students: StudentTotal[] = [];
  readonly #points: ReadonlyMap<string, number>;
  readonly #best: number;
  readonly #studentIndex: Map<string, number> = new Map();
  readonly #questionIndex: Map<string, number> = new Map();
  readonly #answered: Set<number> = new Set();

  constructor(points: ReadonlyMap<string, number>) {
    this.#points = points;
    this.#best = Math.max(0, ...points.values());
  }

  add(answer: Answer, label: string, review: boolean): void {
    const { student } = answer;
    if (student === undefined) {
      this.unnamed++;
      return;
    }
    const index = indexIn(this.#studentIndex, student);
    this.students[index] ??= { student, points: 0, possible: 0, answers: 0, review: 0 };
    const total = this.students[index];
    total.points = rounded(total.points + (this.#points.get(label) ?? 0));
    total.possible = rounded(total.possible + this.#best);
    total.answers++;
    total.review += Number(review);
    const pair = index * QUESTION_SLOTS + indexIn(this.#questionIndex, questionName(answer));
    if (this.#answered.has(pair)) this.repeater ??= student;
    this.#answered.add(pair);
  }

  pointsOf(student: string | undefined): number | undefined {
    return student === undefined
      ? undefined
      : this.students[this.#studentIndex.get(student) ?? -1]?.points;
  }
}

/** What tells one question from another in a summary. */
export function questionName({ questionId, question, references }: Answer): string {
  return [questionId, question].filter(Boolean).join(" ") || references[0];
}

export function totalsTable(students: readonly StudentTotal[], withReview: boolean): Table {
  const width = withReview ? 5 : 4;
  return {
    columns: ["Student", "Points", "Out of", "Answers", "To review"].slice(0, width),
    rows: students.map(({ student, points, possible, answers, review }) =>
      [student, points, possible, answers, review].slice(0, width),
    ),
  };
}

function indexIn(indices: Map<string, number>, name: string): number {
  if (!indices.has(name)) indices.set(name, indices.size);
  return indices.get(name) as number;
}
