import { pick, range, sum } from "@chalkmark/internal";
import { MarkingError } from "./errors.ts";
import { evidenceIn } from "./evidence.ts";
import { feedbackOn, type Marked } from "./feedback.ts";
import { sumOfRecords, type TrackRecord } from "./learning/calibration.ts";
import { SETTINGS } from "./learning/settings.ts";
import { type LossTerms, sumOfTerms, weightsApartFrom } from "./learning/transfer.ts";
import { REASONS } from "./opinion/suspicions.ts";
import { checkOptions } from "./options.ts";
import { compareTexts, type Prepared } from "./prepare.ts";
import { placeOf } from "./questions.ts";
import { readMark } from "./read-mark.ts";
import { type Decision, isOpen, Sheet } from "./sheet.ts";
import { type Plan, planChecks } from "./stopping.ts";
import { suggestedTicks } from "./suggested-ticks.ts";
import { summaryOf } from "./summary.ts";
import { readTicks } from "./ticks.ts";
import { Totals } from "./totals.ts";
import type {
  Evidence,
  FeedbackOptions,
  MarkedAnswer,
  Question,
  QuestionSummary,
  StudentAnswer,
} from "./types.ts";

/** A class that is being marked. Answers and questions are named by their indices. */
export interface Marking<Given extends StudentAnswer = StudentAnswer> {
  readonly answers: readonly Given[];
  readonly questions: readonly Question[];
  /** Records a teacher's mark, in place of any ticks. What follows from it is worked out when it is next read. */
  setMark(answer: number, mark: number | string): void;
  /** Records the points that an answer makes, in place of any typed mark. Its mark follows. */
  setTicks(answer: number, ticks: readonly number[] | string): void;
  /** Withdraws the teacher's mark and ticks. */
  removeMark(answer: number): void;
  /** Replaces an answer's feedback with the teacher's text, or with `undefined` restores it. */
  setFeedback(answer: number, text: string | undefined): void;
  /** What to tell the student. The teacher's own text is given as it is, whatever the options. */
  feedback(answer: number, options?: FeedbackOptions): string;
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
  let keptLetters = 0;
  let decided: Decision[][] = [];
  let plans: (Plan & { ranks: number[] })[] = [];
  const tieBreaks: number[][] = [];
  const edits = answers.map(({ teacherFeedback }) => teacherFeedback);
  let lossTerms: LossTerms | undefined;
  let record: TrackRecord | undefined;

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

  /** What to check in a question. `count` is how many of its rows are wanted in order. */
  function plan(question: number, count: number = Number.POSITIVE_INFINITY): Plan {
    const decisions = decide(question);
    // Of equal answers, the same student's comes first however the rows are sorted.
    tieBreaks[question] ??= sortedRows(pick(answers, questions[question].answers));
    return planChecks(use(question), decisions, tieBreaks[question], questions.length, count);
  }

  function fullPlan(question: number): Plan & { ranks: number[] } {
    if (plans[question]) return plans[question];
    plans[question] = { ...plan(question), ranks: [] };
    for (const [before, row] of plans[question].rows.entries())
      plans[question].ranks[row] = before + 1;
    return plans[question];
  }

  function decide(question: number): Decision[] {
    if (decided[question]) return decided[question];
    lossTerms ??= sumOfTerms(sheets.map((sheet) => sheet.lossTerms));
    record ??= sumOfRecords(sheets.map((one, index) => (one.hasRecord ? one : use(index)).record));
    const sheet = use(question);
    decided[question] = sheet.decide(
      weightsApartFrom(sheet.lossTerms, lossTerms, SETTINGS),
      record,
    );
    return decided[question];
  }

  function set(
    answer: number,
    { teacherMark, ticks }: Pick<StudentAnswer, "teacherMark" | "ticks">,
  ): void {
    const [question, row] = at(places, answer, "answer");
    const [{ outOf, scheme }, place] = [questions[question], placeOf(answers, answer)];
    sheets[question].set(row, {
      mark: readMark(teacherMark, outOf, place),
      ticks: readTicks(ticks, scheme, place),
    });
    decided = [];
    plans = [];
    lossTerms = record = undefined;
  }

  /** An answer's text, with what was decided of it and what its scheme made of it. */
  function markedAt(answer: number): Marked {
    const [question, row] = at(places, answer, "answer");
    const asked = prepared[question];
    const opinion = asked.opinions[asked.wordingOf[row]];
    return { answer: answers[answer].answer, decision: decide(question)[row], opinion, asked };
  }

  function feedback(answer: number, options?: FeedbackOptions): string {
    checkOptions("feedback", options, "withAnswers");
    return edits[answer] ?? feedbackOn(markedAt(answer), options?.withAnswers ?? true);
  }

  function result(answer: number): MarkedAnswer {
    const [question, row] = at(places, answer, "answer");
    const decision = decide(question)[row];
    const { mark, markedBy, confidence, predicted, expected = mark } = decision;
    const { wordingOf, groupOf, opinions, outOf } = prepared[question];
    const { ranks, spotChecks } = fullPlan(question);
    const entry = sheets[question].entries.get(row);
    const code =
      opinions[wordingOf[row]].reason ?? (spotChecks.has(row) ? "spot-check" : undefined);
    return {
      question,
      mark,
      outOf,
      markedBy,
      confidence,
      expected,
      predicted,
      checkOrder: ranks[row],
      group: groupOf[wordingOf[row]] + 1,
      feedback: feedback(answer),
      teacherMark: entry?.mark,
      teacherFeedback: edits[answer],
      ticks: entry?.ticks,
      suggestedTicks: suggestedTicks(decision, questions[question]),
      reason: code && isOpen(decision) ? { code, text: REASONS[code] } : undefined,
    };
  }

  for (const [answer, given] of answers.entries())
    if (given.teacherMark !== undefined || given.ticks !== undefined) set(answer, given);
  return {
    answers,
    questions,
    setMark: (answer: number, teacherMark: number | string): void => set(answer, { teacherMark }),
    setTicks: (answer: number, ticks: readonly number[] | string): void => set(answer, { ticks }),
    removeMark: (answer: number): void => set(answer, {}),
    setFeedback(answer: number, text: string | undefined): void {
      at(places, answer, "answer");
      edits[answer] = text;
    },
    next(question: number, count: number = 1): number[] {
      const { answers: own } = at(questions, question, "question");
      return pick(own, (plans[question] ?? plan(question, count)).rows.slice(0, count));
    },
    result,
    results: (): MarkedAnswer[] => range(answers.length).map(result),
    feedback,
    evidence: (answer: number): Evidence[] => evidenceIn(markedAt(answer)),
    summary: (question: number): QuestionSummary =>
      summaryOf(
        at(questions, question, "question"),
        sheets[question],
        decide(question),
        fullPlan(question),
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

function sortedRows(answers: readonly StudentAnswer[]): number[] {
  const keys = answers.map(({ answer, student, attempt }) => `${answer}\0${student}\0${attempt}`);
  return range(keys.length).sort((a, b) => compareTexts(keys[a], keys[b]));
}
