import type { ClassAnswer } from "@chalkmark/corpora";
import { indicesByKey, type JobOptions, mean, pick } from "@chalkmark/internal";
import {
  type ClassOptions,
  type MarkedAnswer,
  openClass,
  type StudentAnswer,
} from "@chalkmark/marking";
import { rocAuc } from "@chalkmark/metrics-sra";
import { isStopWord, splitWords, stem } from "@chalkmark/text-features";
import { curveOf, curveWithoutLearning, oneMarkForAll, type Standing } from "./teacher.ts";

/** The curves of one class on one scale of marks, by how the teacher works. */
export interface Curves {
  inOrder: Standing[];
  inRounds: Standing[];
  atRandom: Standing[];
  withoutLearning: Standing[];
  oneMarkForAll: Standing;
  /** Every answer's result when a fifth have been marked in order. */
  fifth: MarkedAnswer[];
}

export interface Measured {
  /** Within a question, with no mark given: the grader's, and that of the share of the reference's words. */
  auc: { grader: number; words: number };
  rightOrWrong: Curves;
  realMarks?: Curves;
}

export type Models = Required<Pick<ClassOptions, "grader">> &
  Pick<ClassOptions, "meanings" | "judge">;

export async function measure(
  rows: readonly ClassAnswer[],
  outOf: number | undefined,
  models: Models,
  job: JobOptions & { seed: number },
): Promise<Measured> {
  const { signal } = job;
  const grades = await models.grader.grade(rows, { signal });
  async function curvesOn(truth: number[], maximum: number): Promise<Curves> {
    const marking = await openClass(toMark(rows, maximum), { ...models, signal });
    const { curve: inOrder, fifth } = await curveOf(marking, truth, "in order", job);
    return {
      inOrder,
      inRounds: (await curveOf(marking, truth, "in rounds", job)).curve,
      atRandom: (await curveOf(marking, truth, "at random", job)).curve,
      withoutLearning: curveWithoutLearning(marking, truth),
      oneMarkForAll: oneMarkForAll(truth, maximum),
      fifth,
    };
  }
  return {
    auc: {
      grader: aucWithin(
        rows,
        grades.map(({ probabilities }) => probabilities.correct),
      ),
      words: aucWithin(rows, rows.map(shareOfWords)),
    },
    rightOrWrong: await curvesOn(
      rows.map(({ right }) => Number(right)),
      1,
    ),
    realMarks: outOf === undefined ? undefined : await curvesOn(realMarksOf(rows, outOf), outOf),
  };
}

/** A corpus's answers as a teacher would have them, without its marks. */
export function toMark(rows: readonly ClassAnswer[], outOf: number): StudentAnswer[] {
  return rows.map(({ questionId, question, references, answer }) => ({
    questionId,
    question,
    references,
    answer,
    outOf,
  }));
}

export function realMarksOf(rows: readonly ClassAnswer[], outOf: number): number[] {
  return rows.map(({ mark }) => Number((mark * outOf).toFixed(4)));
}

/** The chance that a right answer outranks a wrong one to the same question, averaged over questions. */
export function aucWithin(
  rows: readonly Pick<ClassAnswer, "questionId" | "right">[],
  scores: readonly number[],
): number {
  const right = rows.map((row) => row.right);
  const questions = indicesByKey(rows.map(({ questionId }) => questionId));
  const each = [...questions.values()].map((own) => rocAuc(pick(right, own), pick(scores, own)));
  return mean(each.filter(Number.isFinite));
}

function shareOfWords({ references, answer }: ClassAnswer): number {
  const stems = (text: string): Set<string> =>
    new Set(
      splitWords(text)
        .filter((word) => !isStopWord(word))
        .map(stem),
    );
  const given = stems(answer);
  return Math.max(
    ...references.map(
      (reference) => mean([...stems(reference)].map((word) => Number(given.has(word)))) || 0,
    ),
  );
}
