import { argmax, range } from "@chalkmark/internal";
import { type Label, logLoss, score } from "@chalkmark/metrics-sra";
import {
  applyCombiner,
  COMBINER_OPTIONS,
  type Combiner,
  type CombinerOptions,
  fitCombiner,
} from "./combiner.ts";
import { type EnsembleData, indexData, pickData, pickInput } from "./data.ts";
import { checkOptions, EnsembleError, requireChoice } from "./errors.ts";
import { makeFolds } from "./folds.ts";

type Folds = readonly { train: ArrayLike<number>; test: ArrayLike<number> }[];

export type CrossFitOptions = CombinerOptions & {
  /** How many stratified folds to make (default 5), or folds that test each row once. */
  folds?: number | Folds;
};

/** Each row's combined probabilities (row, class), and the scores of taking the largest. */
export interface Evaluation {
  probabilities: number[][];
  /** Each row's likeliest class, named as the labels are. */
  predicted: Label[];
  accuracy: number;
  macroF1: number;
  weightedF1: number;
  logLoss: number;
}

/**
 * Predicts each fold with a combiner that was fitted on the others.
 *
 * @example
 * const { macroF1, combiners } = crossFit({ members, labels, groups }, { method: "stack", folds });
 */
export function crossFit(
  data: EnsembleData,
  options: CrossFitOptions,
): Evaluation & { combiners: Combiner[] } {
  checkOptions("crossFit", options, `${COMBINER_OPTIONS} folds`);
  const indexed = indexData(data);
  const rows = indexed.labels.length;
  const { folds: given = 5, ...fitting } = options;
  const folds =
    typeof given === "number" ? makeFolds(indexed, given, options.seed) : checkFolds(given, rows);
  const probabilities = new Array<number[]>(rows);
  const combiners = folds.map(({ train, test }) => {
    const combiner = fitCombiner(pickData(data, train), fitting);
    applyCombiner(combiner, pickInput(data, test)).forEach((row, at) => {
      probabilities[test[at]] = row;
    });
    return combiner;
  });
  return { ...evaluate(probabilities, data), combiners };
}

/**
 * A combiner fitted on all the rows, with cross-fitted scores. `scoreOn: "fitted"` scores it on the
 * rows that it was fitted on instead, which flatters it.
 *
 * @example
 * const { combiner, macroF1 } = optimizeEnsemble({ members, labels }, { method: "macro-f1" });
 */
export function optimizeEnsemble(
  data: EnsembleData,
  options: CrossFitOptions & { scoreOn?: "held-out" | "fitted" },
): Evaluation & { combiner: Combiner } {
  checkOptions("optimizeEnsemble", options, `${COMBINER_OPTIONS} folds scoreOn`);
  const { scoreOn = "held-out", folds, ...fitting } = options;
  requireChoice("scoreOn", scoreOn, ["held-out", "fitted"]);
  const heldOut =
    scoreOn === "held-out" ? crossFit(data, { ...fitting, folds }).probabilities : undefined;
  const combiner = fitCombiner(data, fitting);
  return { ...evaluate(heldOut ?? applyCombiner(combiner, data), data), combiner };
}

function evaluate(probabilities: number[][], { labels, classes }: EnsembleData): Evaluation {
  const predicted = probabilities.map(argmax).map((column) => classes?.[column] ?? column);
  const { accuracy, macroF1, weightedF1 } = score(labels, predicted);
  const loss = logLoss(labels, probabilities, { labels: classes });
  return { probabilities, predicted, accuracy, macroF1, weightedF1, logLoss: loss };
}

function checkFolds(folds: Folds, rows: number): Folds {
  const refuse = (message: string): never => {
    throw new EnsembleError("bad-option", "folds", message);
  };
  const testedIn = range(rows).map(() => -1);
  folds.forEach(({ train, test }, fold) => {
    for (const row of Array.from(test)) {
      if (testedIn[row] !== -1)
        refuse(`Fold ${fold} tests row ${row}, which is missing or tested twice.`);
      testedIn[row] = fold;
    }
    for (const row of Array.from(train)) {
      if ((testedIn[row] ?? fold) === fold)
        refuse(`Fold ${fold} trains on row ${row}, which is missing or which it tests.`);
    }
  });
  if (testedIn.includes(-1)) refuse(`No fold tests row ${testedIn.indexOf(-1)}.`);
  return folds;
}
