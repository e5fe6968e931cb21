import { calibration, type Label, logLoss } from "@chalkmark/metrics-sra";
import { isOfKind, type Scorable } from "../match/scheme.ts";
import type { Warn } from "../options.ts";

/** A set's `p_<label>` columns, summed into its classes. */
export interface Probabilities {
  labels: Label[];
  /** One row's probabilities, in the order of `labels`. */
  at(row: number): number[];
}

/** A row's probabilities may miss 1 by this much for each class, from rounding, and by 0.1 at most. */
const ROUNDING: number = 0.005;
/** Rows are scored so many at a time, so that a million never exist as arrays at once. */
const BATCH: number = 1000;

export function probabilitiesOf(scored: Scorable, warn: Warn): Probabilities | undefined {
  const { set, kind, classOf, marks } = scored;
  const { file, rows } = set.predicted;
  // A column such as `p_value` names no SRA label or mark.
  const used = [...file.classes.keys()].filter(
    (at) =>
      isOfKind(file.classes[at], kind) &&
      rows.some((row) => !Number.isNaN(file.probabilities[at].get(row))),
  );
  if (used.length === 0 || scored.labels.length === 0) return undefined;
  const leftOut = (why: string): undefined => {
    warn(
      `${file.name}: left out the p_ columns of ${set.name}, which ${why}.`,
      "bad-probabilities",
    );
  };
  const classes = used.map((at) => classOf(file.classes[at]));
  const predicted = marks?.given ?? scored.predicted;
  for (let row = 0; row < rows.length; row++) {
    if (!classes.includes(predicted[row])) return leftOut(`hold no number for "${predicted[row]}"`);
  }
  const labels = [...new Set([...scored.labels, ...classes])];
  const targets = classes.map((label) => labels.indexOf(label));
  const totalAt = (row: number): number =>
    used.reduce((total, at) => {
      const value = file.probabilities[at].get(row);
      return value >= 0 && value <= 1 ? total + value : Number.NaN;
    }, 0);
  const slack = Math.min(0.1, ROUNDING * used.length) + 1e-9;
  if (!rows.every((row) => Math.abs(totalAt(row) - 1) <= slack)) {
    return leftOut("are not probabilities that sum to 1 in every row");
  }
  const at = (position: number): number[] => {
    const [sums, total] = [labels.map(() => 0), totalAt(rows[position])];
    targets.forEach((target, index) => {
      sums[target] += file.probabilities[used[index]].get(rows[position]) / total;
    });
    return sums;
  };
  return { labels, at };
}

export function probabilityScores(
  gold: ArrayLike<Label>,
  { labels, at }: Probabilities,
): { logLoss: number; calibrationError: number } {
  let loss = 0;
  const gaps = new Map<number, number>();
  for (let start = 0; start < gold.length; start += BATCH) {
    const length = Math.min(BATCH, gold.length - start);
    const golds = Array.from({ length }, (_, row) => gold[start + row]);
    const values = golds.map((_, row) => at(start + row));
    loss += length * logLoss(golds, values, { labels });
    for (const { low, n, confidence, accuracy } of calibration(golds, values, { labels }).bins) {
      gaps.set(low, (gaps.get(low) ?? 0) + n * (confidence - accuracy));
    }
  }
  const error = [...gaps.values()].reduce((total, gap) => total + Math.abs(gap), 0);
  return { logLoss: loss / gold.length, calibrationError: error / gold.length };
}
