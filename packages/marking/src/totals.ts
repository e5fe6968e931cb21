import type { Sitting } from "./types.ts";

/** Which of a student's attempts counts. */
export type AttemptChoice = "best" | "first" | "last";

/** One answer's share in a total. */
export interface Earned {
  /** Anything that tells the question from the others. */
  question: string | number;
  mark: number;
  outOf: number;
  /** Whether a person has yet to look at it. */
  unchecked?: boolean;
}

/** One student's total in one attempt. `sitting` is the first record that was added to it. */
export interface StudentTotal<Who extends Sitting = Sitting> {
  student: string;
  attempt?: number;
  sitting: Who;
  /** Absent for a student who did not submit. */
  mark?: number;
  outOf: number;
  answers: number;
  unchecked: number;
}

/** More than any file has questions, so that a total and a question make one number. */
const QUESTION_SLOTS: number = 2 ** 26;

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;
const personOf = (student: string): string =>
  student.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
const keyOf = ({ student = "", attempt }: Sitting): string =>
  `${attempt ?? ""} ${personOf(student)}`;

/**
 * Adds up marks as they come, for each student and attempt.
 *
 * @example
 * const totals = new Totals();
 * totals.add({ student: "Ada" }, { question: "Q1", mark: 2, outOf: 3 });
 * totals.of({ student: "ADA" })?.mark; // 2
 */
export class Totals<Who extends Sitting = Sitting> {
  /** Every attempt of every student, in order of first appearance. */
  readonly all: StudentTotal<Who>[] = [];
  /** A student who answered one question twice in one attempt, if there is one. */
  repeater: string | undefined;
  /** A name that was written in two letter cases, and is taken for one student's. */
  respelt: [string, string] | undefined;
  /** How many answers named no student. */
  unnamed: number = 0;
  readonly #places: Map<string, number> = new Map();
  readonly #questions: Map<string | number, number> = new Map();
  readonly #answered: Set<number> = new Set();

  /** Without `earned`, it only lists the student, as one who did not submit. */
  add(sitting: Who, earned?: Earned): void {
    const { student, attempt } = sitting;
    if (!student?.trim()) {
      if (earned) this.unnamed++;
      return;
    }
    const place = placeIn(this.#places, keyOf(sitting));
    this.all[place] ??= { student, attempt, sitting, outOf: 0, answers: 0, unchecked: 0 };
    const total = this.all[place];
    if (total.student !== student) this.respelt ??= [total.student, student];
    if (!earned) return;
    total.mark = rounded((total.mark ?? 0) + earned.mark);
    total.outOf = rounded(total.outOf + earned.outOf);
    total.answers++;
    if (earned.unchecked) total.unchecked++;
    const pair = place * QUESTION_SLOTS + placeIn(this.#questions, earned.question);
    if (this.#answered.has(pair)) this.repeater ??= student;
    this.#answered.add(pair);
  }

  of(sitting: Sitting): StudentTotal<Who> | undefined {
    return this.all[this.#places.get(keyOf(sitting)) ?? -1];
  }

  /** One total for each student. An attempt that was not submitted counts only if there is no other. */
  chosen(choice: AttemptChoice = "best"): StudentTotal<Who>[] {
    const merit = ({ mark, attempt = 1 }: StudentTotal): number =>
      mark === undefined
        ? Number.NEGATIVE_INFINITY
        : { best: mark, first: -attempt, last: attempt }[choice];
    const found = new Map<string, StudentTotal<Who>>();
    for (const total of this.all) {
      const rival = found.get(personOf(total.student));
      if (!rival || merit(total) > merit(rival)) found.set(personOf(total.student), total);
    }
    return [...found.values()];
  }
}

function placeIn<Key>(places: Map<Key, number>, key: Key): number {
  if (!places.has(key)) places.set(key, places.size);
  return places.get(key) as number;
}
