import { indicesByKey, mean, pick, range, sum } from "@chalkmark/internal";
import { printableLine } from "../shell/printable.ts";
import { labelWords } from "./palette.ts";
import type { CalibrationChart, CoverageChart, SharesChart, TableBlock } from "./types.ts";

const COVERAGE_POINTS: number = 100;
const MOST_MISTAKES: number = 15;

/**
 * Accuracy against the share graded automatically. Without `right`, which says whether each row's
 * prediction was right, it shows the accuracy that calibrated confidences lead one to expect.
 */
export function coverageChart(
  confidence: ArrayLike<number>,
  { right, reviewBelow }: { right?: ArrayLike<boolean>; reviewBelow?: number } = {},
): CoverageChart {
  const rows = confidence.length;
  const order = Uint32Array.from({ length: rows }, (_, row) => row);
  order.sort((one, other) => confidence[other] - confidence[one]);
  const points: { share: number; accuracy: number }[] = [];
  let chosen: CoverageChart["chosen"];
  let hits = 0;
  for (const [rank, row] of order.entries()) {
    hits += right ? Number(right[row]) : confidence[row];
    // No threshold can part rows of equal confidence.
    if (rank + 1 < rows && confidence[order[rank + 1]] === confidence[row]) continue;
    const point = { share: (rank + 1) / rows, accuracy: hits / (rank + 1) };
    if (reviewBelow !== undefined && confidence[row] >= reviewBelow) chosen = point;
    const gap = point.share - (points.at(-1)?.share ?? 0);
    if (gap >= 1 / COVERAGE_POINTS || rank + 1 === rows) points.push(point);
  }
  const sentences = [
    "The most confident rows are taken first, and a person checks the rest.",
    right ? "" : "With no true labels, accuracy is estimated from the model's own confidence.",
    chosen ? `The orange dot is the review threshold, ${reviewBelow}.` : "",
  ];
  const caption = sentences.join(" ").trim();
  const title = "Accuracy against the share graded automatically";
  return { kind: "coverage", title, points, chosen, expected: !right, caption };
}

/** Bins by the confidence of the predicted label, which a decoder can make not the likeliest. */
export function calibrationChart(
  confidence: ArrayLike<number>,
  right: ArrayLike<boolean>,
): CalibrationChart {
  const tenths = indicesByKey(Array.from(confidence, (chance) => Math.ceil(chance * 10) || 1));
  const bins = [...tenths.values()].map((rows) => ({
    confidence: mean(pick(confidence, rows)),
    accuracy: mean(pick(right, rows).map(Number)),
    count: rows.length,
  }));
  return {
    kind: "calibration",
    title: "Calibration",
    caption: "On the dashed line, confidence equals accuracy. Larger dots hold more rows.",
    bins: bins.sort((one, other) => one.confidence - other.confidence),
  };
}

/** Labels by question or by tutor: `groups[i]` is the group of the row labelled `assigned[i]`. */
export function sharesChart(
  rows: { groups: ArrayLike<string>; assigned: ArrayLike<string>; labels: readonly string[] },
  { title, limit = 40 }: { title?: string; limit?: number } = {},
): SharesChart {
  const { groups, assigned, labels } = rows;
  const all = [...indicesByKey(groups)].map(([name, members]) => ({
    name,
    counts: labels.map((label) => members.filter((row) => assigned[row] === label).length),
  }));
  if (all.length <= limit) return { kind: "shares", title, labels, rows: all };
  all.sort((one, other) => sum(other.counts) - sum(one.counts));
  const caption = `The ${limit} with the most rows, of ${all.length}.`;
  return { kind: "shares", title, labels, rows: all.slice(0, limit), caption };
}

/** What identifies each row to a reader, by column: `{ Question: [...], Answer: [...] }`. */
export type RowDetails = Readonly<Record<string, ArrayLike<string | undefined>>>;

/** The wrong predictions that the model was surest of. */
export function mistakesTable(
  rows: { gold: ArrayLike<string>; predicted: ArrayLike<string>; confidence: ArrayLike<number> },
  details: RowDetails = {},
): TableBlock {
  const { gold, predicted, confidence } = rows;
  const worst = range(gold.length)
    .filter((row) => gold[row] !== predicted[row])
    .sort((one, other) => confidence[other] - confidence[one])
    .slice(0, MOST_MISTAKES);
  const texts = Object.values(details);
  return {
    kind: "table",
    title: "Most confident mistakes",
    columns: [
      ...(texts.length ? Object.keys(details) : ["Row"]),
      "True",
      "Predicted",
      "Confidence",
    ],
    rows: worst.map((row) => [
      ...(texts.length ? texts.map((column) => printableLine(column[row] ?? "", 280)) : [row + 1]),
      labelWords(gold[row]),
      labelWords(predicted[row]),
      confidence[row].toFixed(3),
    ]),
  };
}
