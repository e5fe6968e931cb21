// Classes of 30 answers to a question, which is what teachers have.

import type { ClassAnswer } from "@chalkmark/corpora";
import { breathe, type JobOptions, mean, range } from "@chalkmark/internal";
import { type Marking, openClass } from "@chalkmark/marking";
import { aucWithin, type Models, realMarksOf, toMark } from "./measure.ts";
import { compared } from "./teacher.ts";

/** How a class stands when every question says that the teacher can stop. */
export interface AtStop {
  /** The share of the answers that the teacher marked. */
  marked: number;
  /** The share of the other marks that are wrong. */
  wrongAmongRest: number;
  /** Over all the marks, and what the confidences foretold for that. */
  agreement: number;
  foretold: number;
}

export interface SmallClass {
  /** Within a question, with none marked. */
  auc: number;
  /** The share of all marks that are wrong, with none given and with six in each question. */
  wrongAtFirst: number;
  wrongAfterSix: number;
  rightOrWrong: AtStop;
  realMarks?: AtStop;
}

export async function measureSmallClass(
  rows: readonly ClassAnswer[],
  outOf: number | undefined,
  models: Models,
  { signal }: JobOptions,
): Promise<SmallClass> {
  const truth = rows.map(({ right }) => Number(right));
  const marking = await openClass(toMark(rows, 1), { ...models, signal });
  const first = marking.results();
  for (const { index } of marking.questions) {
    for (const _ of range(6))
      for (const answer of marking.next(index)) marking.setMark(answer, truth[answer]);
    await breathe(signal);
  }
  const wrongAfterSix = 1 - compared(marking.results(), truth).agreement;
  for (const answer of range(rows.length)) marking.removeMark(answer);
  return {
    auc: aucWithin(
      rows,
      first.map(({ expected }) => expected),
    ),
    wrongAtFirst: 1 - compared(first, truth).agreement,
    wrongAfterSix,
    rightOrWrong: await markUntilStop(marking, truth, signal),
    realMarks:
      outOf === undefined
        ? undefined
        : await markUntilStop(
            await openClass(toMark(rows, outOf), { ...models, signal }),
            realMarksOf(rows, outOf),
            signal,
          ),
  };
}

/** Plays a teacher who takes the questions in turn, and returns to any that later marks have reopened. */
async function markUntilStop(
  marking: Marking,
  truth: readonly number[],
  signal: AbortSignal | undefined,
): Promise<AtStop> {
  for (let more = true; more; ) {
    more = false;
    for (const { index } of marking.questions) {
      for (; !marking.summary(index).canStop; more = true) {
        const [answer] = marking.next(index);
        marking.setMark(answer, truth[answer]);
      }
      await breathe(signal);
    }
  }
  const results = marking.results();
  const marked = mean(results.map(({ markedBy }) => Number(markedBy === "teacher")));
  const { agreement, confidence } = compared(results, truth);
  return {
    marked,
    wrongAmongRest: (1 - agreement) / (1 - marked || 1),
    agreement,
    foretold: confidence,
  };
}
