import { indicesByKey, mean, pick, range } from "@chalkmark/internal";
import { coverageChart, mistakesTable, type RowDetails } from "./blocks.ts";
import type { Block, Section } from "./types.ts";

/** Predictions beside the true labels, row for row. */
export interface Predictions {
  title: string;
  notes?: readonly string[];
  gold: readonly string[];
  predicted: readonly string[];
  /** The classes, in the order of the columns of `probabilities`. By default, those that occur. */
  labels?: readonly string[];
  probabilities?: readonly ArrayLike<number>[];
  /** The probability of each predicted label. By default it is read from `probabilities`. */
  confidence?: ArrayLike<number>;
  /** Shown in the table of mistakes. */
  details?: RowDetails;
  /** Marks this threshold on the chart of accuracy against the share graded automatically. */
  reviewBelow?: number;
  /** Put first: the headline scores, for example. */
  lead?: readonly Block[];
}

/**
 * The standard section for scored predictions: a confusion matrix and, where there are
 * confidences, calibration, accuracy against the share graded, and the most confident mistakes.
 *
 * @example
 * const section = predictionSection({ title: "Beetle UA", gold, predicted, labels, probabilities });
 * await writeReport("report.html", { title: "Scores", sections: [section] });
 */
export function predictionSection(predictions: Predictions): Section {
  const { title, notes, gold, predicted, probabilities, details, reviewBelow } = predictions;
  const labels = [...new Set([...(predictions.labels ?? []), ...gold, ...predicted])];
  const counts = labels.map(() => labels.map(() => 0));
  for (const row of range(gold.length)) {
    counts[labels.indexOf(gold[row])][labels.indexOf(predicted[row])]++;
  }
  const blocks: Block[] = [...(predictions.lead ?? []), { kind: "confusion", labels, counts }];
  const confidence =
    predictions.confidence ?? probabilities?.map((row, at) => row[labels.indexOf(predicted[at])]);
  if (confidence) {
    const right = gold.map((label, row) => label === predicted[row]);
    const binned = indicesByKey(Array.from(confidence, (p) => Math.min(9, Math.floor(p * 10))));
    const bins = [...binned.values()].map((rows) => ({
      confidence: mean(pick(confidence, rows)),
      accuracy: mean(pick(right, rows).map(Number)),
      count: rows.length,
    }));
    blocks.push(
      { kind: "calibration", bins: bins.sort((one, other) => one.confidence - other.confidence) },
      coverageChart(confidence, { right, reviewBelow }),
      mistakesTable({ gold, predicted, confidence }, { details }),
    );
  }
  return { title, notes, blocks };
}
