import { type JobOptions, sum } from "@chalkmark/internal";
import { LearnerError, requireOptions } from "./errors.ts";
import { type Features, type Matrix, toMatrix } from "./matrix.ts";

/** What every learner accepts. */
export interface FitOptions extends JobOptions {
  /** How many classes there are. Default: the largest label plus one. */
  classes?: number;
  /** A weight for each class, or `"balanced"` to give all classes the same total. */
  classWeights?: "balanced" | ArrayLike<number>;
  /** A weight for each row, multiplied by its class's. */
  sampleWeights?: ArrayLike<number>;
  /** Default 0. */
  seed?: number;
}

export interface OffsetOptions {
  /**
   * Fixed logits (row, class) that are added to the model's own, such as a prior model's
   * log-probabilities. A model that was fitted with offsets needs them to predict, too.
   */
  offsets?: readonly ArrayLike<number>[];
}

export interface TrainingSet {
  matrix: Matrix;
  labels: Int32Array;
  classes: number;
  weights: Float64Array;
}

/** The logit of a class that has no training rows. */
export const ABSENT_LOGIT: number = -20;

export function toTrainingSet(
  features: Features,
  labels: ArrayLike<number>,
  options: FitOptions,
): TrainingSet {
  const matrix = toMatrix(features);
  if (matrix.rows === 0) throw new LearnerError("bad-input", "features", "There are no rows.");
  requireLength("labels", labels, matrix.rows, "rows");
  let largest = 0;
  for (let row = 0; row < labels.length; row++) {
    const label = labels[row];
    if (!Number.isInteger(label) || label < 0 || label >= (options.classes ?? Infinity)) {
      const limit = options.classes === undefined ? "" : ` to ${options.classes - 1}`;
      const message = `Row ${row} has the label ${label}. Labels are whole numbers from 0${limit}.`;
      throw new LearnerError("bad-input", "labels", message);
    }
    largest = Math.max(largest, label);
  }
  const classes = options.classes ?? largest + 1;
  requireOptions("a whole number above 0", { classes });
  const checked = Int32Array.from(labels);
  return { matrix, labels: checked, classes, weights: rowWeights(checked, classes, options) };
}

/** The total weight of each class. */
export function classTotals({ labels, classes, weights }: Omit<TrainingSet, "matrix">): number[] {
  const totals = new Array<number>(classes).fill(0);
  for (let row = 0; row < labels.length; row++) totals[labels[row]] += weights[row];
  return totals;
}

/** The log of each class's share of the weight. */
export function logPriors(set: TrainingSet): Float32Array {
  const all = sum(set.weights);
  return Float32Array.from(classTotals(set), (total) =>
    Math.max(ABSENT_LOGIT, Math.log(total / all)),
  );
}

/** Offsets as one [row, class] array; zeros where there are none. */
export function flatOffsets(
  offsets: OffsetOptions["offsets"],
  rows: number,
  classes: number,
): Float64Array {
  const flat = new Float64Array(rows * classes);
  if (!offsets) return flat;
  requireLength("offsets", offsets, rows, "rows");
  offsets.forEach((logits, row) => {
    requireLength("offsets", logits, classes, "classes");
    flat.set(logits, row * classes);
  });
  const at = flat.findIndex((logit) => !Number.isFinite(logit));
  if (at >= 0) {
    const message = `Row ${Math.floor(at / classes)} has an offset of ${flat[at]}. Offsets must be finite: clip probabilities before taking logarithms.`;
    throw new LearnerError("bad-input", "offsets", message);
  }
  return flat;
}

/** Reports a step of a fit, and stops it if the caller has aborted. */
export function report(job: JobOptions, stage: string, done: number, total: number): void {
  job.signal?.throwIfAborted();
  job.onProgress?.({ stage, done, total });
}

function rowWeights(labels: Int32Array, classes: number, options: FitOptions): Float64Array {
  const { sampleWeights, classWeights } = options;
  const weights = sampleWeights
    ? checkedWeights("sampleWeights", sampleWeights, labels.length, "rows")
    : new Float64Array(labels.length).fill(1);
  if (classWeights) {
    const factors =
      classWeights === "balanced"
        ? balance(classTotals({ labels, classes, weights }))
        : checkedWeights("classWeights", classWeights, classes, "classes");
    for (let row = 0; row < labels.length; row++) weights[row] *= factors[labels[row]];
  }
  if (sum(weights) === 0) {
    throw new LearnerError("bad-input", "sampleWeights", "Every row has a weight of 0.");
  }
  return weights;
}

function balance(totals: number[]): number[] {
  const share = sum(totals) / totals.filter((total) => total > 0).length;
  return totals.map((total) => (total > 0 ? share / total : 0));
}

function checkedWeights(
  field: string,
  given: ArrayLike<number>,
  length: number,
  unit: string,
): Float64Array {
  requireLength(field, given, length, unit);
  const weights = Float64Array.from(given);
  const at = weights.findIndex((weight) => !(weight >= 0 && weight < Infinity));
  if (at < 0) return weights;
  const message = `${field}[${at}] is ${given[at]}. Weights must be finite and 0 or more.`;
  throw new LearnerError("bad-input", field, message);
}

function requireLength(
  field: string,
  given: { length: number },
  length: number,
  unit: string,
): void {
  if (given.length === length) return;
  throw new LearnerError("bad-input", field, `Got ${given.length} ${field} for ${length} ${unit}.`);
}

export const FIT_OPTIONS = "classes classWeights sampleWeights seed onProgress signal";
