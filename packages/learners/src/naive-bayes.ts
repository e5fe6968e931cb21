import { checkOptions, LearnerError, requireOptions } from "./errors.ts";
import { type Features, toDense, toSparse } from "./matrix.ts";
import type { GaussianModel, LinearModel } from "./model.ts";
import {
  classTotals,
  type FitOptions,
  logPriors,
  type TrainingSet,
  toTrainingSet,
} from "./training-set.ts";

export interface BayesOptions
  extends Pick<FitOptions, "classes" | "classWeights" | "sampleWeights"> {
  /**
   * Multinomial: added to every count (default 1).
   * Gaussian: the share of the largest column variance added to every variance (default 1e-9).
   */
  smoothing?: number;
}

/**
 * Naive Bayes for counts.
 *
 * @example
 * predict(fitMultinomialBayes([[2, 0], [0, 2]], [0, 1]), [[1, 0]]); // [[0.75, 0.25]]
 */
export function fitMultinomialBayes(
  features: Features,
  labels: ArrayLike<number>,
  options: BayesOptions = {},
): LinearModel {
  checkOptions("fitMultinomialBayes", options, "smoothing classes classWeights sampleWeights");
  const { smoothing = 1 } = options;
  requireOptions("above 0", { smoothing });
  const set = toTrainingSet(features, labels, options);
  const { classes } = set;
  const { rows, columns, rowStarts, indices, values } = toSparse(set.matrix);
  const counts = new Float64Array(columns * classes).fill(smoothing); // [column, class]
  const totals = new Float64Array(classes).fill(smoothing * columns);
  for (let row = 0; row < rows; row++) {
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) {
      if (values[at] < 0) {
        const message = `Row ${row}, column ${indices[at]} is ${values[at]}, but counts cannot be negative. Gaussian naive Bayes takes any values.`;
        throw new LearnerError("bad-input", "features", message);
      }
      counts[indices[at] * classes + set.labels[row]] += set.weights[row] * values[at];
      totals[set.labels[row]] += set.weights[row] * values[at];
    }
  }
  const weights = new Float32Array(
    counts.map((count, at) => Math.log(count / totals[at % classes])),
  );
  return { kind: "linear", columns, classes, weights, bias: bayesPriors(set) };
}

/**
 * Naive Bayes for measurements, taken to be normal within each class.
 *
 * @example
 * predict(fitGaussianBayes([[0], [2], [4], [6]], [0, 0, 1, 1]), [[3]]); // [[0.5, 0.5]]
 */
export function fitGaussianBayes(
  features: Features,
  labels: ArrayLike<number>,
  options: BayesOptions = {},
): GaussianModel {
  checkOptions("fitGaussianBayes", options, "smoothing classes classWeights sampleWeights");
  const { smoothing = 1e-9 } = options;
  requireOptions("above 0", { smoothing });
  const set = toTrainingSet(features, labels, options);
  const { means, variances } = moments(set);
  const overall = moments({ ...set, classes: 1, labels: set.labels.map(() => 0) }).variances;
  const floor = smoothing * (overall.reduce((a, b) => Math.max(a, b), 0) || 1);
  return {
    kind: "gaussian",
    columns: set.matrix.columns,
    classes: set.classes,
    means,
    variances: variances.map((variance) => variance + floor),
    bias: bayesPriors(set),
  };
}

/** Likelihoods can outweigh any moderate prior, so a class with no rows gets an enormous penalty. */
function bayesPriors(set: TrainingSet): Float32Array {
  const totals = classTotals(set);
  return logPriors(set).map((prior, label) => (totals[label] > 0 ? prior : -1e30));
}

function moments(set: TrainingSet): Pick<GaussianModel, "means" | "variances"> {
  const { labels, classes, weights } = set;
  const { rows, columns, values } = toDense(set.matrix);
  const totals = classTotals(set);
  const average = (term: (value: number, cell: number) => number): Float64Array => {
    const result = new Float64Array(columns * classes);
    for (let row = 0; row < rows; row++) {
      const share = weights[row] / (totals[labels[row]] || 1);
      for (let column = 0; column < columns; column++) {
        const cell = column * classes + labels[row];
        result[cell] += share * term(values[row * columns + column], cell);
      }
    }
    return result;
  };
  const means = average((value) => value);
  return { means, variances: average((value, cell) => (value - means[cell]) ** 2) };
}
