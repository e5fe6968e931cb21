import { mean } from "@chalkmark/internal";
import { checkChoice } from "./checks.ts";
import { encodeLabels } from "./encode-labels.ts";
import { placesOf } from "./kappa.ts";
import { checkMarks, type MarkOptions, stepOf } from "./marks.ts";
import { type MarkMetric, momentsOf, OF_MOMENTS, ranker } from "./moments.ts";
import type { Label } from "./schemes.ts";
import { kappaOf, type Metric, metricOf, type ScoreOptions, type Tally, tallyOf } from "./tally.ts";

/** Any figure that has an interval and a test. */
export type AnyMetric = Metric | "kappa" | MarkMetric;

/** A metric, and how it is scored. */
export interface MetricOptions extends ScoreOptions, MarkOptions {
  /** Default "macroF1". Those of marks need numbers, or `labels` in order. */
  metric?: AnyMetric;
}

export const METRIC_OPTIONS = "metric way labels macroOver corpus zeroDivision step";

/** A metric of several systems, as a function of sums over rows, so that rows can be exchanged. */
export interface Measure {
  /** Gold and then each system, as class indices or marks. */
  columns: ArrayLike<number>[];
  /** The sums of the given rows, or all, for the system in `columns[column]`. */
  tally(column: number, rows?: Int32Array): Tally;
  value(tally: Tally): number;
}

const METRICS: readonly string[] = [
  ...["accuracy", "macroF1", "weightedF1", "kappa"],
  ...Object.keys(OF_MOMENTS),
];

/** `named` holds gold first. For a correlation the columns hold ranks or standard scores. */
export function measureOf(
  named: Record<string, ArrayLike<Label>>,
  options: MetricOptions,
): Measure {
  const { metric = "macroF1" } = options;
  checkChoice("metric", metric, METRICS);
  if (!isOfMarks(metric)) {
    const { labels, codes } = encodeLabels(named, options);
    return {
      columns: codes,
      tally: (column: number, rows?: Int32Array): Tally =>
        tallyOf(codes[0], codes[column], labels.length, rows),
      value: metric === "kappa" ? kappaOf : metricOf(labels, { ...options, metric }),
    };
  }
  // A correlation ignores each system's scale, so exchanging their rows must not mix the scales.
  const columns = marksOf(named, options).map((marks) =>
    metric === "spearman" ? ranker(marks)() : metric === "pearson" ? standardised(marks) : marks,
  );
  const step = metric === "adjacentAgreement" ? stepOf(columns[0], options) : 1;
  return {
    columns,
    tally: (column: number, rows?: Int32Array): Tally =>
      momentsOf(columns[0], columns[column], step, rows),
    value: OF_MOMENTS[metric],
  };
}

function isOfMarks(metric: AnyMetric): metric is MarkMetric {
  return Object.hasOwn(OF_MOMENTS, metric);
}

function marksOf(
  named: Record<string, ArrayLike<Label>>,
  options: MetricOptions,
): ArrayLike<number>[] {
  if (!options.labels) {
    checkMarks(named);
    return Object.values(named) as ArrayLike<number>[];
  }
  const { labels, codes } = encodeLabels(named, options);
  const places = placesOf(labels, options);
  return codes.map((column) => Float64Array.from(column, (code) => places[code]));
}

function standardised(marks: ArrayLike<number>): Float64Array {
  const shifted = Float64Array.from(marks, (mark) => mark - marks[0]);
  const centre = mean(shifted);
  const deviation = Math.sqrt(mean(shifted.map((mark) => (mark - centre) ** 2))) || 1;
  return shifted.map((mark) => (mark - centre) / deviation);
}
