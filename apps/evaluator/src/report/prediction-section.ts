import { score } from "@chalkmark/metrics-sra";
import { calibrationChart, coverageChart, mistakesTable, type RowDetails } from "./blocks.ts";
import { labelWords } from "./palette.ts";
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

/** A confusion matrix of more classes than this cannot be read. */
const MAX_CLASSES: number = 30;

/**
 * The standard section for scored predictions: a confusion matrix, F1 by label and, where there
 * are confidences, calibration, accuracy against the share graded, and the most confident mistakes.
 *
 * @example
 * const section = predictionSection({ title: "Beetle UA", gold, predicted, labels, probabilities });
 * await writeReport("report.html", { title: "Scores", sections: [section] });
 */
export function predictionSection(predictions: Predictions): Section {
  const { title, notes, gold, predicted, probabilities, details, reviewBelow } = predictions;
  const labels = [...new Set([...(predictions.labels ?? []), ...gold, ...predicted])];
  const blocks = [...(predictions.lead ?? [])];
  if (gold.length === 0) return { title, notes, blocks };
  if (labels.length <= MAX_CLASSES) blocks.push(...labelCharts(predictions, labels));
  const confidence =
    predictions.confidence ?? probabilities?.map((row, at) => row[labels.indexOf(predicted[at])]);
  if (confidence) {
    const right = gold.map((label, row) => label === predicted[row]);
    blocks.push(
      calibrationChart(confidence, right),
      coverageChart(confidence, { right, reviewBelow }),
      mistakesTable({ gold, predicted, confidence }, details),
    );
  }
  return { title, notes, blocks };
}

function labelCharts({ gold, predicted }: Predictions, labels: string[]): Block[] {
  const { classes, confusion } = score(gold, predicted, { labels });
  const rows = classes
    .filter(({ support }) => support > 0)
    .map(({ label, f1 }) => ({ name: labelWords(String(label)), value: f1 }));
  const caption =
    "Rows are the true labels and columns the predicted. Shading is the share of the row.";
  return [
    { kind: "confusion", title: "Confusion matrix", caption, labels, counts: confusion.counts },
    { kind: "bars", title: "F1 by label", measure: "F1", rows },
  ];
}
