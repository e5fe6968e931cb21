import type { AnyMetric, ScenarioMeans, Scores } from "@chalkmark/metrics-sra";
import { BY_FISHER, CLASS_METRICS, METRICS } from "../metrics.ts";
import type { Figures, Uncertainty } from "./figures.ts";
import type { Means, SetResult } from "./measure.ts";

/** Rows under a header, ready to print. */
export interface Table {
  columns: string[];
  rows: (string | number)[][];
}

/** A score with three decimals even when it is whole. */
export function figure(value: number | undefined): string {
  return value === undefined ? "" : Number.isNaN(value) ? "n/a" : value.toFixed(3);
}

/** A score and, if it has one, its interval. */
function figureWithInterval(result: Figures & Uncertainty, metric: AnyMetric): string {
  return figure(result[metric]) + bracketed(result.intervals?.[metric]);
}

export function bracketed(interval: { low: number; high: number } | undefined): string {
  return interval ? ` [${figure(interval.low)}, ${figure(interval.high)}]` : "";
}

/** The tables that sum up all sets. Marks lead with their own measures. */
export function summaryTables({
  results,
  means,
}: {
  results: readonly SetResult[];
  means?: Means;
}): Table[] {
  const headline: readonly AnyMetric[] = results.every(({ marks }) => marks)
    ? ["quadraticKappa", "rmse", results.every((one) => "accuracy" in one) ? "accuracy" : "mae"]
    : CLASS_METRICS;
  const hasOwnTable = ({ marks, markers }: SetResult): boolean => Boolean(marks ?? markers);
  return [
    {
      columns: ["Set", "N", ...headline.map(titleOf)],
      rows: results.map((result) => [
        result.name,
        result.n,
        ...headline.map((metric) => figureWithInterval(result, metric)),
      ]),
    },
    ...(means ? [meansTable(means, headline)] : []),
    ...results.filter(hasOwnTable).map(measuresTable),
    detailTable(results.map((result) => (hasOwnTable(result) ? withoutKappas(result) : result))),
  ].filter(({ columns }) => columns.length > 1);
}

function titleOf(metric: AnyMetric): string {
  return METRICS.get(metric) as string;
}

function withoutKappas(result: SetResult): SetResult {
  return { ...result, kappa: undefined, quadraticKappa: undefined };
}

function meansTable(means: Means, headline: readonly AnyMetric[]): Table {
  const metrics = [...new Set([...headline, "quadraticKappa" as const])].filter(
    (one) => means[one],
  );
  const scenarios = Object.keys(means[metrics[0]] ?? {}) as (keyof ScenarioMeans)[];
  const title = (metric: AnyMetric): string =>
    titleOf(metric) + (BY_FISHER.includes(metric) ? " (Fisher)" : "");
  return {
    columns: ["Mean of sets", ...metrics.map(title)],
    rows: scenarios.map((key) => [key, ...metrics.map((metric) => figure(means[metric]?.[key]))]),
  };
}

/** Every measure of one set, with the two markers' agreement beside the system's. */
function measuresTable(result: SetResult): Table {
  const { name, markers } = result;
  const people = markers ? [`${markers.columns.join(" and ")} (N = ${markers.n})`] : [];
  return {
    columns: [name === "all" ? "Measure" : name, "System", ...people],
    rows: [...METRICS]
      .filter(([metric]) => metric in result)
      .map(([metric, title]) => [
        title,
        figureWithInterval(result, metric),
        ...(markers ? [figure(markers[metric])] : []),
      ]),
  };
}

/** The further measures, with only the columns that some set has. */
function detailTable(results: readonly SetResult[]): Table {
  const measures: [string, (number | undefined)[]][] = [
    ["Lenient accuracy", results.map(({ lenient }) => lenient?.accuracy)],
    ["Lenient macro F1", results.map(({ lenient }) => lenient?.macroF1)],
    ["Kappa", results.map(({ kappa }) => kappa)],
    ["Quadratic kappa", results.map(({ quadraticKappa }) => quadraticKappa)],
    ["Log loss", results.map(({ logLoss }) => logLoss)],
    ["Calibration error", results.map(({ calibrationError }) => calibrationError)],
  ];
  const shown = measures.filter(([, values]) => values.some((value) => value !== undefined));
  return {
    columns: ["Set", ...shown.map(([title]) => title)],
    rows: results.map(({ name }, at) => [name, ...shown.map(([, values]) => figure(values[at]))]),
  };
}

/** Precision, recall and F1 for each class. */
export function classTable(classes: Scores["classes"]): Table {
  return {
    columns: ["Label", "N", "Precision", "Recall", "F1"],
    rows: classes.map(({ label, support, precision, recall, f1 }) => [
      String(label),
      support,
      ...[precision, recall, f1].map(figure),
    ]),
  };
}

/** Columns are numbered, since five long labels would not fit a terminal. */
export function confusionTable({ labels, counts }: Scores["confusion"]): Table {
  return {
    columns: ["Gold \\ predicted", ...labels.map((_, at) => `(${at + 1})`)],
    rows: counts.map((row, at) => [`(${at + 1}) ${labels[at]}`, ...row]),
  };
}

/** How to read the tables. */
export function notesOn(results: readonly SetResult[]): string[] {
  return notesBySet(results, ({ classes = [], macroLabels = [], marks, ...result }) => {
    const omitted = classes
      .map(({ label }) => label)
      .filter((label) => !macroLabels.includes(label));
    return [
      intervalNote(result),
      omitted.length > 0 && `Macro F1 leaves out ${omitted.join(", ")}`,
      marks?.expected &&
        "RMSE, MAE, the correlations and the mean difference are of the run's expected marks",
      marks?.rounded &&
        "Accuracy, F1, plain kappa and adjacent agreement are after rounding to gold's scale",
      marks && `Adjacent marks are ${Number(marks.step.toPrecision(3))} apart`,
    ];
  });
}

export function intervalNote({ intervals, noIntervals }: Uncertainty): string | undefined {
  if (noIntervals) return `No intervals: ${noIntervals}`;
  const units = intervals?.resampled === "groups" ? "whole questions or dialogues" : "rows";
  return intervals && `Brackets hold 95% bootstrap intervals, resampling ${units}`;
}

/** Each note once, with the sets that it holds for unless that is all of them. */
export function notesBySet<Named extends { name: string }>(
  sets: readonly Named[],
  notesOf: (set: Named) => (string | false | undefined)[],
): string[] {
  const notes = sets.map(notesOf);
  return [...new Set(notes.flat())].flatMap((note) => {
    const names = sets.filter((_, at) => notes[at].includes(note)).map(({ name }) => name);
    if (!note) return [];
    return names.length === sets.length ? `${note}.` : `${note} (${names.join(", ")}).`;
  });
}
