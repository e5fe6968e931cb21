import { ChalkmarkError, pick } from "@chalkmark/internal";
import {
  type ClassOptions,
  type Evidence,
  type Marking,
  openClass,
  type QuestionSummary,
} from "@chalkmark/marking";
import type { ClassFile } from "../../mark/class-file.ts";
import type { Body } from "../schemas.ts";
import type { HeldAnswer, HeldQuestion, Quiz } from "./quiz.ts";
import type { Progress, QuizAnswer } from "./schemas.ts";
import { type Students, studentsOf } from "./students.ts";

/** A quiz that the models have read, without the questions that were left out. */
export class MarkedQuiz {
  readonly quiz: Quiz;
  readonly file: ClassFile<HeldAnswer>;
  readonly marking: Marking<HeldAnswer>;
  readonly students: Students;
  /** In the order of the marking's own. */
  readonly questions: readonly HeldQuestion[];
  readonly #places: ReadonlyMap<string, number>;
  readonly #evidence: { mark: number; found: Evidence[] }[] = [];

  private constructor(quiz: Quiz, file: ClassFile<HeldAnswer>, marking: Marking<HeldAnswer>) {
    this.quiz = quiz;
    this.file = file;
    this.marking = marking;
    this.students = studentsOf(quiz);
    this.#places = new Map(file.answers.map(({ key }, at) => [key, at]));
    this.questions = marking.questions.map(({ answers }) =>
      quiz.question(file.answers[answers[0]].key),
    );
  }

  static async open(quiz: Quiz, options: ClassOptions): Promise<MarkedQuiz> {
    if (quiz.problem) throw new ChalkmarkError("not-ready", quiz.problem);
    const isIncluded = (key: string = ""): boolean =>
      !quiz.questionOf[quiz.places.get(key) ?? -1]?.edit?.leftOut;
    const answers = quiz.file.answers.filter(({ key }) => isIncluded(key));
    const rows = quiz.reading.rows.map((row) =>
      isIncluded(row.id) ? row : { ...row, answer: undefined },
    );
    const amendments = quiz.amendmentsTo(answers);
    const marking = await openClass(answers, { ...options, amendments });
    return new MarkedQuiz(quiz, { table: quiz.file.table, rows, answers }, marking);
  }

  /** Takes up the marks that these answers have in the quiz now. */
  refresh(keys: Iterable<string>): void {
    for (const key of keys) {
      const at = this.#places.get(key);
      if (at !== undefined) this.marking.setMark(at, this.file.answers[at].teacherMark ?? "");
    }
  }

  answer(at: number): QuizAnswer {
    const held = this.file.answers[at];
    const { question, mark, markedBy, confidence, checkOrder, group, feedback } =
      this.marking.result(at);
    if (this.#evidence[at]?.mark !== mark)
      this.#evidence[at] = { mark, found: this.marking.evidence(at) };
    return {
      ...{ id: held.key, question: this.questions[question].key },
      ...{
        student: this.students.placeOf(held),
        text: held.answer,
        evidence: this.#evidence[at].found,
      },
      ...{ mark, markedBy, confidence, checkOrder, group, feedback, comment: held.comment },
    };
  }

  progress(index: number, summary: QuestionSummary = this.marking.summary(index)): Progress {
    const { markedBy, probablyWrong, toCheck, isGuessing } = summary;
    const unchecked = markedBy.model + markedBy.rule;
    return { question: this.questions[index].key, unchecked, probablyWrong, toCheck, isGuessing };
  }

  marksOf(question: HeldQuestion, revision: number): Body<"QuestionMarks"> {
    const index = this.questions.indexOf(question);
    if (index < 0) throw new ChalkmarkError("not-found", "That question has been left out.");
    const summary = this.marking.summary(index);
    const { spread, commonMistakes } = summary;
    const texts = pick(
      this.file.answers,
      commonMistakes.map(({ answer }) => answer),
    );
    return {
      ...this.progress(index, summary),
      revision,
      answers: this.marking.questions[index].answers.map((at) => this.answer(at)),
      spread,
      commonMistakes: commonMistakes.map(({ mark, answers }, at) => ({
        text: texts[at].answer,
        mark,
        answers,
      })),
    };
  }
}
