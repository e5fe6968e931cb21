import { mean, softmax } from "@chalkmark/internal";
import { checkInput, type EnsembleData, indexData, type Probabilities, safeLog } from "./data.ts";
import { checkOptions, EnsembleError } from "./errors.ts";
import { fitLogLossPool } from "./log-loss-pool.ts";

/** Calibrated probabilities are `softmax(log(p) / temperature + biases)`. */
export interface Calibrator {
  temperature: number;
  biases: number[];
}

/**
 * Fits a temperature by log loss, on rows that the model was not trained on. A temperature alone
 * changes no row's best class; `biases` can.
 *
 * @example
 * const calibrator = fitCalibrator(heldOut, labels, { biases: true });
 */
export function fitCalibrator(
  probabilities: Probabilities,
  labels: EnsembleData["labels"],
  options: Pick<EnsembleData, "classes"> & { biases?: boolean } = {},
): Calibrator {
  checkOptions("fitCalibrator", options, "biases classes");
  const { biases = false, classes } = options;
  const data = indexData({ members: [probabilities], labels, classes });
  const { weights, thresholds } = fitLogLossPool(data, checkInput(data), { thresholds: biases });
  const logs = thresholds.map(Math.log);
  const centre = mean(logs);
  return { temperature: 1 / weights[0][0], biases: logs.map((log) => (biases ? centre - log : 0)) };
}

/**
 * Calibrates probabilities (row, class).
 *
 * @example
 * applyCalibrator({ temperature: 2, biases: [0, 0] }, [[0.9, 0.1]]); // [[0.75, 0.25]]
 */
export function applyCalibrator(
  { temperature, biases }: Calibrator,
  probabilities: Probabilities,
): number[][] {
  const { rows, classes } = checkInput({ members: [probabilities] });
  if (!(temperature > 0 && Array.isArray(biases) && biases.every(Number.isFinite))) {
    const message = "A calibrator needs a temperature above 0 and finite biases.";
    throw new EnsembleError("bad-combiner", "calibrator", message);
  }
  if (rows > 0 && classes !== biases.length) {
    const message = `The calibrator was fitted on ${biases.length} classes, but got ${classes}.`;
    throw new EnsembleError("bad-input", "probabilities", message);
  }
  return probabilities.map((row) =>
    softmax(biases.map((bias, label) => safeLog(row[label]) / temperature + bias)),
  );
}
