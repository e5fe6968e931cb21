import { type AnswerRow, cellText } from "@chalkmark/corpora";
import { ChalkmarkError, pick } from "@chalkmark/internal";
import {
  type ClassOptions,
  type Evidence,
  type Marking,
  openClass,
  type QuestionSummary,
} from "@chalkmark/marking";
import type { ClassFile } from "@chalkmark/marking/node";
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
    this.students = studentsOf(quiz, file.rows);
    this.#places = new Map(file.answers.map(({ key }, at) => [key, at]));
    this.questions = quiz.included;
  }

  static async open(quiz: Quiz, options: ClassOptions): Promise<MarkedQuiz> {
    if (quiz.problem) throw new ChalkmarkError("not-ready", quiz.problem);
    const answers = quiz.file.answers.filter((_, at) => !quiz.questionOf[at].edit?.leftOut);
    const amended = new Map(
      quiz.included.map(({ answers: [first], amendment }) => [quiz.file.answers[first], amendment]),
    );
    const amendments = new Map(answers.map((answer, at) => [at, amended.get(answer) ?? {}]));
    const marking = await openClass(answers, { ...options, amendments });
    return new MarkedQuiz(quiz, { table: quiz.file.table, rows: rowsOf(quiz), answers }, marking);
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
      ...{ mark, markedBy, confidence, checkOrder, group, comment: held.comment },
      feedback: held.teacherFeedback ?? feedback,
      isFeedbackEdited: held.teacherFeedback === undefined ? undefined : true,
      split: held.split,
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

/** A question that is left out keeps the export's own scores, as one that the key omits does. */
function rowsOf(quiz: Quiz): AnswerRow[] {
  const { rows, table } = quiz.file;
  const column = table.columns.indexOf("export_score");
  const scores = rows.map(({ cells }) => cellText(cells[column]));
  const questions = rows.map((_, row) => quiz.questionOf[quiz.placeOfRow(row) ?? -1]);
  const scored = new Set(questions.filter((_, row) => scores[row] !== ""));
  return rows.map((row, at) => {
    const { answer, ...rest } = row;
    if (!answer || !questions[at].edit?.leftOut) return row;
    if (!scored.has(questions[at])) return rest;
    const { student, studentIds, attempt, questionId, question, maximum } = answer;
    const score = scores[at] === "" ? undefined : Number(scores[at]);
    return {
      ...rest,
      unmarked: {
        why: "other-type",
        student,
        studentIds,
        attempt,
        questionId,
        question,
        score,
        maximum,
      },
    };
  });
}
