import { cellText } from "@chalkmark/corpora";
import { ChalkmarkError, isChalkmarkError, pick, sum } from "@chalkmark/internal";
import {
  type Amendment,
  type Question,
  readMark,
  readQuestions,
  type StudentAnswer,
} from "@chalkmark/marking";
import { type ClassFile, classFileOf, type PlacedAnswer } from "../../mark/class-file.ts";
import type { Counts, Entry, Reading, Setup } from "../workspace/stored.ts";
import type { Edit } from "./schemas.ts";

/** An answer, with its mark and comment as they stand now. */
export interface HeldAnswer extends PlacedAnswer {
  /** Its id in the workspace. `id` is the file's own. */
  key: string;
  comment?: string;
  /** Whether its mark was given or withdrawn in the page. */
  isEntered?: boolean;
}

export interface HeldQuestion extends Question {
  key: string;
  edit?: Edit;
}

export const COMMENT_COLUMN: string = "teacher_comment";

/** A quiz's answers and questions, as its files and the teacher state them. No model has read it. */
export class Quiz {
  readonly setup: Setup;
  readonly reading: Reading;
  readonly file: ClassFile<HeldAnswer>;
  readonly warnings: string[];
  questions: HeldQuestion[] = [];
  /** The place of each answer in `file.answers`, by its id. */
  readonly places: ReadonlyMap<string, number>;
  /** The question of each answer. */
  readonly questionOf: HeldQuestion[] = [];
  problem: string | undefined;

  private constructor(setup: Setup, reading: Reading) {
    const { table = { name: "", columns: [], roles: [] }, rows } = reading;
    const file = classFileOf({ ...table, roles: new Map(table.roles) }, rows);
    const commentAt = file.table.columns.indexOf(COMMENT_COLUMN);
    const answers = rows
      .filter(({ answer }) => answer)
      .map(({ id = "", cells }, at) => ({
        ...file.answers[at],
        key: id,
        comment: cellText(cells[commentAt]).trim() || undefined,
      }));
    this.setup = setup;
    this.reading = reading;
    this.file = { ...file, answers };
    this.places = new Map(answers.map(({ key }, at) => [key, at]));
    this.warnings = [...reading.warnings];
    this.problem = reading.problem;
  }

  static async open(
    setup: Setup,
    reading: Reading,
    entries: readonly Entry[],
    learnFrom: readonly StudentAnswer[] = [],
  ): Promise<Quiz> {
    const quiz = new Quiz(setup, reading);
    const { answers } = quiz.file;
    quiz.enter(entries);
    const strays = entries.filter(
      ({ answer, value }) => value !== null && !quiz.places.has(answer),
    );
    if (strays.length > 0)
      quiz.warnings.push(
        `${strays.length} of your marks and comments belong to answers that are not in the file as it is read now. They return if you undo that change.`,
      );
    try {
      const onWarning = (message: string): void => void quiz.warnings.push(message);
      const amendments = quiz.amendmentsTo(answers);
      const questions = await readQuestions(answers, { amendments, learnFrom, onWarning });
      quiz.questions = questions.map((question) => {
        const { key } = answers[question.answers[0]];
        return { ...question, key, edit: setup.edits[key] };
      });
      for (const question of quiz.questions)
        for (const at of question.answers) quiz.questionOf[at] = question;
      for (const { answers: own } of quiz.included) for (const at of own) quiz.markOf(at);
    } catch (error) {
      if (!isChalkmarkError(error)) throw error;
      quiz.problem = error.message;
    }
    if (quiz.included.length === 0) quiz.problem ??= "Every question has been left out.";
    return quiz;
  }

  /** The questions that are to be marked. */
  get included(): HeldQuestion[] {
    return this.questions.filter(({ edit }) => !edit?.leftOut);
  }

  amendmentsTo(answers: readonly HeldAnswer[]): Map<number, Amendment> {
    const { edits } = this.setup;
    return new Map(answers.flatMap(({ key }, at) => (edits[key] ? [[at, edits[key]]] : [])));
  }

  question(key: string): HeldQuestion {
    const found = this.questions.find((question) => question.key === key);
    if (found) return found;
    throw new ChalkmarkError("not-found", "The quiz has no such question. Reload the page.");
  }

  markOf(at: number): number | undefined {
    const { teacherMark, place } = this.file.answers[at];
    return readMark(teacherMark, this.questionOf[at].outOf, place);
  }

  enter(entries: readonly Entry[]): void {
    for (const { answer: key, field, value } of entries) {
      const answer = this.file.answers[this.places.get(key) ?? -1];
      const text = value === null ? undefined : String(value);
      if (answer && field === "comment") answer.comment = text;
      else if (answer) Object.assign(answer, { teacherMark: text, isEntered: true });
    }
  }

  markedIn({ answers }: Question): number {
    return pick(this.file.answers, answers).filter(({ teacherMark }) => teacherMark).length;
  }

  /** Whether a question has marks that were given in the page, on the scale that it has now. */
  isBegun({ answers }: Question): boolean {
    return pick(this.file.answers, answers).some((one) => one.isEntered && one.teacherMark);
  }

  counts(): Counts {
    const { included } = this;
    return {
      questions: included.length,
      answers: sum(included.map(({ answers }) => answers.length)),
      marked: sum(included.map((question) => this.markedIn(question))),
    };
  }

  /** The marked answers, for another class to learn from. */
  lessons(): StudentAnswer[] {
    if (this.problem) return [];
    return this.included.flatMap(({ id, text, references, outOf, answers }) =>
      pick(this.file.answers, answers)
        .filter(({ teacherMark }) => teacherMark)
        .map(({ answer, teacherMark }) => ({
          ...{ questionId: id, question: text, references, outOf },
          ...{ answer, teacherMark },
        })),
    );
  }
}
