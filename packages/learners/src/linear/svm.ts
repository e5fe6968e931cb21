import { createRandom, range, shuffle } from "@chalkmark/internal";
import { checkOptions, requireOptions } from "../errors.ts";
import { type Features, toSparse } from "../matrix.ts";
import type { LinearModel } from "../model.ts";
import { FIT_OPTIONS, type FitOptions, report, toTrainingSet } from "../training-set.ts";
import { addRow, multiplyRow, squaredNorms } from "./kernels.ts";

export interface SvmOptions extends FitOptions {
  /** The inverse strength of the L2 penalty: scikit-learn's `C`. Default 1. */
  c?: number;
  /** Stop when no row's projected gradient is larger. Default 0.01. */
  tolerance?: number;
  /** The most passes over the data. Default 200. */
  maxIterations?: number;
  /** Logits are the margins times this. Default 2. */
  sharpness?: number;
}

const STAGE: string = "Fitting a linear SVM";

/**
 * One-against-the-rest linear SVMs with the squared hinge loss, as scikit-learn's `LinearSVC`.
 * Probabilities are a softmax of the margins: calibrate them where their size matters.
 *
 * @example
 * predict(fitSvm(bagsOfWords, labels, { c: 0.5 }), newBags);
 */
export function fitSvm(
  features: Features,
  labels: ArrayLike<number>,
  options: SvmOptions = {},
): LinearModel {
  checkOptions("fitSvm", options, `${FIT_OPTIONS} c tolerance maxIterations sharpness`);
  const { c = 1, tolerance = 0.01, maxIterations = 200, sharpness = 2, seed = 0 } = options;
  requireOptions("above 0", { c, tolerance, sharpness });
  requireOptions("a whole number above 0", { maxIterations });
  const set = toTrainingSet(features, labels, options);
  const { classes } = set;
  const matrix = toSparse(set.matrix);
  const norms = squaredNorms(matrix);
  const duals = new Float64Array(matrix.rows * classes); // [row, class]
  const weights = new Float64Array(matrix.columns * classes); // [column, class]
  const [bias, margins, step] = range(3).map(() => new Float64Array(classes));
  const order = range(matrix.rows).filter((row) => set.weights[row] > 0);
  const random = createRandom(seed);
  // Dual coordinate descent, as in LIBLINEAR. `worst` is the largest violation that a pass met.
  for (let pass = 0, worst = Infinity; pass < maxIterations && worst > tolerance; pass++) {
    report(options, STAGE, pass, maxIterations);
    worst = 0;
    for (const row of shuffle(order, random)) {
      const slack = 1 / (2 * c * set.weights[row]);
      multiplyRow(matrix, row, weights, margins);
      for (let label = 0; label < classes; label++) {
        const sign = set.labels[row] === label ? 1 : -1;
        const dual = duals[row * classes + label];
        const gradient = sign * (margins[label] + bias[label]) - 1 + slack * dual;
        worst = Math.max(worst, dual > 0 ? Math.abs(gradient) : -gradient);
        const next = Math.max(0, dual - gradient / (norms[row] + 1 + slack));
        duals[row * classes + label] = next;
        step[label] = sign * (next - dual);
        bias[label] += step[label];
      }
      addRow(matrix, row, step, weights);
    }
  }
  report(options, STAGE, maxIterations, maxIterations);
  const scaled = (values: Float64Array): Float32Array =>
    new Float32Array(values.map((value) => value * sharpness));
  const { columns } = matrix;
  return { kind: "linear", columns, classes, weights: scaled(weights), bias: scaled(bias) };
}
