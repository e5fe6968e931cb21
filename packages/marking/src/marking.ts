import { pick, range, sum } from "@chalkmark/internal";
import { MarkingError } from "./errors.ts";
import { evidenceReader } from "./evidence.ts";
import { feedbackOn } from "./feedback.ts";
import { SETTINGS } from "./learning/settings.ts";
import { type Habits, together, weightsApartFrom } from "./learning/strictness.ts";
import type { Prepared } from "./prepare.ts";
import { placeOf } from "./questions.ts";
import { readMark } from "./read-mark.ts";
import { type Decision, isOpen, Sheet } from "./sheet.ts";
import { summaryOf } from "./summary.ts";
import { Totals } from "./totals.ts";
import type { Evidence, MarkedAnswer, Question, QuestionSummary, StudentAnswer } from "./types.ts";

/** A class that is being marked. Answers and questions are named by their indices. */
export interface Marking<Given extends StudentAnswer = StudentAnswer> {
  readonly answers: readonly Given[];
  readonly questions: readonly Question[];
  /** Records a teacher's mark. What follows from it is worked out when it is next read. */
  setMark(answer: number, mark: number | string): void;
  removeMark(answer: number): void;
  /** The answers to a question that would teach the most, best first. Empty when all are decided. */
  next(question: number, count?: number): number[];
  result(answer: number): MarkedAnswer;
  /** One for each answer, in order. */
  results(): MarkedAnswer[];
  /** The words of an answer that count for its mark and against it, in the order of its text. */
  evidence(answer: number): Evidence[];
  summary(question: number): QuestionSummary;
  totals(): Totals<Given>;
}

/** Learners are kept for the latest questions, up to this many letters of answers: about 150 MB. */
const KEPT_LETTERS: number = 1_500_000;

export function markingOf<Given extends StudentAnswer>(
  answers: readonly Given[],
  questions: readonly Question[],
  prepared: readonly Prepared[],
): Marking<Given> {
  const sheets = prepared.map((one) => new Sheet(one, SETTINGS));
  const letters = prepared.map(({ items }) => sum(items.map(({ text }) => text.length + 50)));
  const places: [question: number, row: number][] = [];
  for (const { index, answers: own } of questions)
    for (const [row, answer] of own.entries()) places[answer] = [index, row];
  const kept = new Set<number>();
  const evidenceIn = prepared.map(evidenceReader);
  let keptLetters = 0;
  let decided: Decision[][] = [];
  let ranks: number[][] = [];
  let habits: Habits | undefined;

  /** A question's sheet, for work that needs its learner. */
  function use(question: number): Sheet {
    if (!kept.delete(question)) keptLetters += letters[question];
    for (const oldest of kept) {
      if (keptLetters <= KEPT_LETTERS) break;
      sheets[oldest].release();
      kept.delete(oldest);
      keptLetters -= letters[oldest];
    }
    kept.add(question);
    return sheets[question];
  }

  /** For each of a question's rows, its place in the order of checking. */
  function ranksIn(question: number): number[] {
    if (ranks[question]) return ranks[question];
    decide(question);
    ranks[question] = [];
    for (const [before, row] of use(question).order().entries()) ranks[question][row] = before + 1;
    return ranks[question];
  }

  function decide(question: number): Decision[] {
    if (decided[question]) return decided[question];
    habits ??= together(sheets.map((sheet) => sheet.habits));
    const sheet = use(question);
    decided[question] = sheet.decide(weightsApartFrom(sheet.habits, habits, SETTINGS));
    return decided[question];
  }

  function set(answer: number, mark: number | string | undefined): void {
    const [question, row] = at(places, answer, "answer");
    sheets[question].set(row, readMark(mark, questions[question].outOf, placeOf(answers, answer)));
    decided = [];
    ranks = [];
    habits = undefined;
  }

  function result(answer: number): MarkedAnswer {
    const [question, row] = at(places, answer, "answer");
    const decision = decide(question)[row];
    const { wordingOf, groupOf, opinions, outOf } = prepared[question];
    return {
      question,
      ...decision,
      outOf,
      checkOrder: ranksIn(question)[row],
      group: groupOf[wordingOf[row]] + 1,
      feedback: feedbackOn(
        answers[answer].answer,
        decision.mark,
        opinions[wordingOf[row]],
        prepared[question],
      ),
      teacherMark: sheets[question].teacher.get(row),
    };
  }

  for (const [answer, { teacherMark }] of answers.entries())
    if (teacherMark !== undefined) set(answer, teacherMark);
  return {
    answers,
    questions,
    setMark: set,
    removeMark: (answer: number): void => set(answer, undefined),
    next(question: number, count: number = 1): number[] {
      const { answers: own } = at(questions, question, "question");
      decide(question);
      return pick(own, use(question).order(count));
    },
    result,
    results: (): MarkedAnswer[] => range(answers.length).map(result),
    evidence(answer: number): Evidence[] {
      const [question, row] = at(places, answer, "answer");
      const { opinions, wordingOf } = prepared[question];
      const { mark } = decide(question)[row];
      return evidenceIn[question](answers[answer].answer, mark, opinions[wordingOf[row]]);
    },
    summary: (question: number): QuestionSummary =>
      summaryOf(
        at(questions, question, "question"),
        sheets[question],
        decide(question),
        ranksIn(question),
      ),
    totals(): Totals<Given> {
      const totals = new Totals<Given>();
      for (const [answer, [question, row]] of places.entries()) {
        const decision = decide(question)[row];
        totals.add(answers[answer], {
          question,
          mark: decision.mark,
          outOf: questions[question].outOf,
          unchecked: isOpen(decision),
        });
      }
      return totals;
    },
  };
}

function at<Item>(items: readonly Item[], index: number, what: string): Item {
  if (Number.isInteger(index) && index >= 0 && index < items.length) return items[index];
  throw new MarkingError(
    "bad-input",
    `There is no ${what} ${index}: they run from 0 to ${items.length - 1}.`,
  );
}
