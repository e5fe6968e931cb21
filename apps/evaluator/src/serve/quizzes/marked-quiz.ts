import { type AnswerRow, cellText } from "@chalkmark/corpora";
import { ChalkmarkError } from "@chalkmark/internal";
import {
  type ClassOptions,
  type Evidence,
  type Marking,
  openClass,
  type QuestionSummary,
} from "@chalkmark/marking";
import type { ClassFile } from "@chalkmark/marking/node";
import { pickFields } from "../pick-fields.ts";
import type { Body } from "../schemas.ts";
import type { Entry } from "../workspace/stored.ts";
import type { HeldAnswer } from "./given-marks.ts";
import type { HeldQuestion, Quiz } from "./quiz.ts";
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

  /** Takes up entries that the quiz has just been given. */
  refresh(entries: readonly Entry[]): void {
    for (const { answer, field } of entries) {
      const at = this.#places.get(answer) ?? -1;
      const { teacherMark, ticks, teacherFeedback } = this.file.answers[at];
      if (field === "feedback") this.marking.setFeedback(at, teacherFeedback);
      else if (field === "mark" && ticks && !teacherMark) this.marking.setTicks(at, ticks);
      else if (field === "mark") this.marking.setMark(at, teacherMark ?? "");
    }
  }

  answer(at: number): QuizAnswer {
    const held = this.file.answers[at];
    const result = this.marking.result(at);
    const { question, mark } = result;
    if (this.#evidence[at]?.mark !== mark)
      this.#evidence[at] = { mark, found: this.marking.evidence(at) };
    return {
      ...pickFields(result, "mark", "markedBy", "confidence", "checkOrder", "group"),
      ...pickFields(result, "feedback", "teacherMark", "reason"),
      id: held.key,
      question: this.questions[question].key,
      student: this.students.placeOf(held),
      text: held.answer,
      evidence: this.#evidence[at].found,
      comment: held.comment,
      ticks: held.ticks as number[] | undefined,
      suggestedTicks: result.suggestedTicks as number[] | undefined,
      isFeedbackEdited: held.teacherFeedback === undefined ? undefined : true,
      split: held.split,
    };
  }

  progress(index: number, summary: QuestionSummary = this.marking.summary(index)): Progress {
    // The teacher has split these off, so an equal answer's mark does not settle them.
    const apart = this.marking.questions[index].answers.filter(
      (at) => this.file.answers[at].split && this.marking.result(at).markedBy === "same-answer",
    );
    return {
      question: this.questions[index].key,
      unchecked: summary.unchecked + apart.length,
      ...pickFields(
        summary,
        "probablyWrong",
        "toCheck",
        "isGuessing",
        "stage",
        "canStop",
        "advice",
      ),
    };
  }

  marksOf(question: HeldQuestion, revision: number): Body<"QuestionMarks"> {
    const index = this.questions.indexOf(question);
    if (index < 0) throw new ChalkmarkError("not-found", "That question has been left out.");
    const summary = this.marking.summary(index);
    const { spread, commonMistakes, points } = summary;
    return {
      ...this.progress(index, summary),
      revision,
      answers: this.marking.questions[index].answers.map((at) => this.answer(at)),
      spread,
      points,
      commonMistakes: commonMistakes.map(({ answer, mark, answers }) => ({
        text: this.file.answers[answer].answer,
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
    const sitting = pickFields(answer, "student", "studentIds", "attempt");
    const asked = pickFields(answer, "questionId", "question", "maximum");
    const score = scores[at] === "" ? undefined : Number(scores[at]);
    return { ...rest, unmarked: { why: "other-type", ...sitting, ...asked, score } };
  });
}
