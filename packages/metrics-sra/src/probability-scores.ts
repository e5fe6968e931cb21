import { argmax, range, sum } from "@chalkmark/internal";
import { checkCount, checkProbabilities, checkWeights, commonLength } from "./checks.ts";
import { encodeLabels, type LabelOptions, type WeightOptions } from "./encode-labels.ts";
import { checkOptions } from "./errors.ts";
import type { Label } from "./schemes.ts";

/** The rows whose confidence lies above `low` and up to `high`. */
export interface CalibrationBin {
  low: number;
  high: number;
  n: number;
  /** Their mean confidence. */
  confidence: number;
  accuracy: number;
}

/** How well confidence foretells accuracy. */
export interface Calibration {
  /** The expected calibration error: the gap between the two in each bin, weighted by its rows. */
  error: number;
  /** The bins that hold a row, for a reliability diagram. */
  bins: CalibrationBin[];
}

/**
 * The mean negative log-probability of the gold class. `labels` or `way` names the columns;
 * without them, gold holds column indices, or `false` and `true` for two columns.
 * Probabilities are clipped at 2^-52, as in scikit-learn.
 *
 * @example
 * logLoss(["b"], [[0.5, 0.5]], { labels: ["a", "b"] }); // 0.693
 */
export function logLoss(
  gold: ArrayLike<Label>,
  probabilities: readonly ArrayLike<number>[],
  options: LabelOptions & WeightOptions = {},
): number {
  checkOptions("logLoss", options, "way labels sampleWeights");
  const columns = goldColumns(gold, probabilities, options);
  const losses = probabilities.map((row, at) => -Math.log(Math.max(row[columns[at]], 2 ** -52)));
  const { sampleWeights } = options;
  if (sampleWeights === undefined) return sum(losses) / gold.length;
  checkWeights(gold, sampleWeights);
  return sum(losses.map((loss, row) => loss * sampleWeights[row])) / sum(sampleWeights);
}

/**
 * The calibration of each row's most probable class, in `bins` bins of equal width (default 10).
 * Columns are named as for `logLoss`.
 *
 * @example
 * calibration([0, 1], [[0.75, 0.25], [0.75, 0.25]]).error; // 0.25
 */
export function calibration(
  gold: ArrayLike<Label>,
  probabilities: readonly ArrayLike<number>[],
  options: LabelOptions & { bins?: number } = {},
): Calibration {
  checkOptions("calibration", options, "way labels bins");
  const { bins: count = 10 } = options;
  checkCount("bins", count);
  const columns = goldColumns(gold, probabilities, options);
  const totals = range(count).map(() => ({ n: 0, confidence: 0, hits: 0 }));
  probabilities.forEach((row, at) => {
    const best = argmax(row);
    const total = totals[Math.min(count, Math.ceil(row[best] * count) || 1) - 1];
    total.n++;
    total.confidence += row[best];
    if (best === columns[at]) total.hits++;
  });
  const bins = totals
    .map(({ n, confidence, hits }, bin) => ({
      low: bin / count,
      high: (bin + 1) / count,
      n,
      confidence: confidence / n,
      accuracy: hits / n,
    }))
    .filter(({ n }) => n > 0);
  const gaps = totals.map(({ confidence, hits }) => Math.abs(confidence - hits));
  return { error: sum(gaps) / gold.length, bins };
}

/** Each row's gold class, as a column of the probabilities. */
export function goldColumns(
  gold: ArrayLike<Label>,
  probabilities: readonly ArrayLike<number>[],
  { way, labels: declared }: LabelOptions,
): Int32Array {
  commonLength({ gold, probabilities });
  const usual = typeof gold[0] === "boolean" ? [false, true] : range(probabilities[0]?.length ?? 0);
  const named = declared ?? (way ? undefined : usual);
  const { labels, codes } = encodeLabels({ gold }, { way, labels: named });
  checkProbabilities(probabilities, labels.length);
  return codes[0];
}
