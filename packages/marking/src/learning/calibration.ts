// Corrects confidence by how the predictions fared on the answers that the teacher has marked.
// The constants come from a logistic regression on the marks that were left unchecked at the moment
// of stopping, in real classes of 30.

import { sum } from "@chalkmark/internal";
import { logit, sigmoid } from "./gaussian-process.ts";

/** Leave-one-out errors on marked answers. Confident ones weigh more, since those are what go unchecked. */
export interface TrackRecord {
  observed: number;
  expected: number;
}

const SLOPE: number = 0.86;
/** Between two marks the Gaussian process is less overconfident than among more. */
const INTERCEPTS = { twoLevels: 0.32, more: 0 } as const;
/** These multiply the log of observed over expected errors, in one question and in the whole quiz. */
const WEIGHTS = { question: 0.4, quiz: 1.9, copy: 6 } as const;
/** Each ratio starts as if this many errors had been both expected and observed. */
const PRIOR_ERRORS = { question: 1, quiz: 3.6 } as const;
/** The answers that were marked were chosen, so a good record counts only this far. */
const BEST_LOG_RATIO: number = -0.15;
const LEAST_COPY_CONFIDENCE: number = 0.75;

export function recordOf(
  predictions: readonly { confidence: number; isRight: boolean }[],
): TrackRecord {
  return sumOfRecords(
    predictions.map(({ confidence, isRight }) => ({
      observed: Number(!isRight) * confidence ** 2,
      expected: (1 - confidence) * confidence ** 2,
    })),
  );
}

export function sumOfRecords(records: readonly TrackRecord[]): TrackRecord {
  return {
    observed: sum(records.map(({ observed }) => observed)),
    expected: sum(records.map(({ expected }) => expected)),
  };
}

function logRatio({ observed, expected }: TrackRecord, prior: number): number {
  return Math.max(BEST_LOG_RATIO, Math.log((observed + prior) / (expected + prior)));
}

/** `novelty` is the chance of a mark that the teacher has yet to use, which the process overlooks. */
export function withNovelty(confidence: number, novelty: number): number {
  // A new mark falls between two levels, so it spares an answer that is clearly at one.
  return confidence * (1 - novelty * (1 - confidence ** 4));
}

export function calibrated(
  confidence: number,
  levels: number,
  question: TrackRecord,
  quiz: TrackRecord,
): number {
  return sigmoid(
    SLOPE * logit(confidence) +
      (levels === 2 ? INTERCEPTS.twoLevels : INTERCEPTS.more) -
      WEIGHTS.question * logRatio(question, PRIOR_ERRORS.question) -
      WEIGHTS.quiz * logRatio(quiz, PRIOR_ERRORS.quiz),
  );
}

/** A teacher whose marks are hard to predict also repeats them less often. */
export function calibratedCopy(repeats: number, quiz: TrackRecord): number {
  const excess = Math.max(0, logRatio(quiz, PRIOR_ERRORS.quiz));
  return Math.max(LEAST_COPY_CONFIDENCE, sigmoid(logit(repeats) - WEIGHTS.copy * excess));
}
