import { dot } from "@chalkmark/internal";
import { checkOptions, requireOptions } from "../errors.ts";
import { type Features, toSparse } from "../matrix.ts";
import type { LinearModel } from "../model.ts";
import {
  ABSENT_LOGIT,
  classTotals,
  FIT_OPTIONS,
  type FitOptions,
  flatOffsets,
  type OffsetOptions,
  report,
  toTrainingSet,
} from "../training-set.ts";
import { centre, uncentre } from "./centre.ts";
import { squaredNorms } from "./kernels.ts";
import { solveDual } from "./logistic-dual.ts";
import { solvePrimal } from "./logistic-primal.ts";
import { expand, type LogisticProblem, STAGE } from "./logistic-problem.ts";

export interface LogisticOptions extends FitOptions, OffsetOptions {
  /** The inverse strength of the L2 penalty: scikit-learn's `C`. Default 1. */
  c?: number;
  /** Whether to fit a bias for each class, which is not penalised. Default true. */
  intercept?: boolean;
  /** Stop when the loss is within about this share of its minimum. Default 0.0001. */
  tolerance?: number;
  /** The most passes over the data. Default 300. */
  maxIterations?: number;
}

/**
 * The dual solver's passes grow with the mean of cost · ‖row‖², and with the rows to a column.
 * Where their product is above this, L-BFGS needs fewer.
 */
const DUAL_DIFFICULTY_LIMIT: number = 1000;
const DUAL_PASS_LIMIT: number = 60;

/**
 * Multinomial logistic regression with an L2 penalty, with scikit-learn's objective.
 *
 * @example
 * const model = fitLogistic(tfidf, labels, { c: 30, classWeights: "balanced" });
 * const probabilities = predict(model, newTfidf);
 */
export function fitLogistic(
  features: Features,
  labels: ArrayLike<number>,
  options: LogisticOptions = {},
): LinearModel {
  checkOptions(
    "fitLogistic",
    options,
    `${FIT_OPTIONS} c intercept tolerance maxIterations offsets`,
  );
  const { c = 1, intercept = true, tolerance = 1e-4, maxIterations = 300, seed = 0 } = options;
  requireOptions("above 0", { c, tolerance });
  requireOptions("a whole number above 0", { maxIterations });
  const set = toTrainingSet(features, labels, options);
  const { classes } = set;
  const { matrix, means } = intercept ? centre(set.matrix) : { matrix: toSparse(set.matrix) };
  // With two classes scikit-learn penalises the difference of the two weight vectors.
  const cost = classes === 2 ? c / 2 : c;
  const problem: LogisticProblem = {
    matrix,
    labels: set.labels,
    classes,
    costs: set.weights.map((weight) => weight * cost),
    offsets: flatOffsets(options.offsets, matrix.rows, classes),
    intercept,
    tolerance,
    maxIterations,
    onProgress: options.onProgress,
    signal: options.signal,
  };
  // The best bias of a class with no rows is minus infinity, which no solver reaches.
  const floors = classTotals(set).map((total) => (intercept && total === 0 ? ABSENT_LOGIT : 0));
  for (let at = 0; at < problem.offsets.length; at++) problem.offsets[at] += floors[at % classes];
  const model = toModel(solve(problem, seed), matrix.columns, classes);
  for (let label = 0; label < classes; label++) model.bias[label] += floors[label];
  report(options, STAGE, maxIterations, maxIterations);
  return uncentre(model, means);
}

function solve(problem: LogisticProblem, seed: number): Float64Array {
  const { matrix, classes, costs, maxIterations } = problem;
  const parameters = new Float64Array((matrix.columns + 1) * (classes - 1));
  const norms = squaredNorms(matrix);
  const suitsDual = dot(norms, costs) / matrix.columns <= DUAL_DIFFICULTY_LIMIT;
  const passes = suitsDual ? Math.min(DUAL_PASS_LIMIT, maxIterations) : 0;
  if (!solveDual(problem, parameters, { norms, passes, seed }) && passes < maxIterations) {
    solvePrimal({ ...problem, maxIterations: maxIterations - passes }, parameters);
  }
  return parameters;
}

function toModel(parameters: Float64Array, columns: number, classes: number): LinearModel {
  const weights = new Float32Array(columns * classes);
  const reduced = new Float64Array(classes - 1);
  const full = new Float64Array(classes);
  for (let column = 0; column < columns; column++) {
    for (let at = 0; at < reduced.length; at++)
      reduced[at] = parameters[column * reduced.length + at];
    expand(reduced, full);
    for (let label = 0; label < classes; label++) weights[column * classes + label] = full[label];
  }
  expand(parameters.subarray(columns * reduced.length), full);
  return { kind: "linear", columns, classes, weights, bias: Float32Array.from(full) };
}
