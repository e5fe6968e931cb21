import { indicesByKey } from "@chalkmark/internal";
import type { AttemptChoice, StudentTotal } from "../totals.ts";
import type { MarkedClass } from "./class-file.ts";
import { type ClassTotals, otherMarkOf, totalsOf } from "./totals.ts";

/** How marks are handed back to students. */
export interface HandBackOptions {
  /** Which of a student's attempts counts. Default: `best`. */
  attempt?: AttemptChoice;
  /**
   * `no-answers` gives away neither the model answer nor the points that were missed. `none` leaves
   * only the marks and the teacher's comments. Default: `full`.
   */
  feedback?: "full" | "no-answers" | "none";
}

/** One question of a student's paper. */
export interface PaperPart {
  question: string;
  mark: number;
  outOf: number;
  /** Absent for a question that the quiz tool scored. */
  answer?: string;
  feedback?: string;
  comment?: string;
}

/** One attempt of one student, as it is handed back. */
export interface Paper {
  total: ClassTotals["all"][number];
  /** The student's name, with their id only where two students share it. */
  name: string;
  /** Whether this is the attempt that goes to the gradebook. */
  counts: boolean;
  parts: PaperPart[];
}

/** A paper for each attempt that was submitted, with its questions in the order of the file. */
export function papersOf(marked: MarkedClass, { attempt, feedback }: HandBackOptions): Paper[] {
  const { file, marking } = marked;
  const totals = totalsOf(marked);
  const chosen = new Set(totals.chosen(attempt));
  const namesakes = indicesByKey([...chosen].map(({ sitting }) => sitting.studentIds?.name));
  const papers = new Map<StudentTotal | undefined, Paper>();
  for (const total of totals.all) {
    const { name: given } = total.sitting.studentIds ?? {};
    const name = given && namesakes.get(given)?.length === 1 ? given : total.student;
    if (total.mark !== undefined)
      papers.set(total, { total, name, counts: chosen.has(total), parts: [] });
  }
  let next = 0;
  const nextAnswer = (): PaperPart => {
    const { answer, comment } = file.answers[next];
    const words =
      feedback === "none"
        ? undefined
        : marking.feedback(next, { withAnswers: feedback !== "no-answers" });
    const { question, mark, outOf } = marking.result(next++);
    const { text, id } = marking.questions[question];
    return {
      ...{ question: text || id || `Question ${question + 1}`, mark, outOf, answer, comment },
      feedback: words,
    };
  };
  for (const row of file.rows) {
    const part = row.answer ? nextAnswer() : otherMarkOf(row, file.table);
    if (part) papers.get(totals.of(row.answer ?? row.unmarked ?? {}))?.parts.push(part);
  }
  return [...papers.values()];
}
