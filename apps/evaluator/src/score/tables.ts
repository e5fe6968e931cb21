import { type Metric, type ScenarioMeans, scenarioMeans } from "@chalkmark/metrics-sra";
import type { Cell, Table } from "../shell/text-table.ts";
import { METRICS, type SetResult } from "./measure.ts";

export type Means = Record<Metric, ScenarioMeans>;

/** SemEval's means over test sets. Dimensions and other sets are not averaged. */
export function meansOf(results: readonly SetResult[]): Means | undefined {
  const sets = results.filter(({ scenario }) => scenario);
  if (sets.length < 2) return undefined;
  const of = (metric: Metric): ScenarioMeans =>
    scenarioMeans(sets.map((set) => ({ scenario: set.scenario, value: set[metric] })));
  return { accuracy: of("accuracy"), macroF1: of("macroF1"), weightedF1: of("weightedF1") };
}

/** A score with three decimals even when it is whole. */
export function figure(value: number | undefined): string {
  return value === undefined ? "" : Number.isNaN(value) ? "n/a" : value.toFixed(3);
}

export function headlineTable(results: readonly SetResult[]): Table {
  const metrics = [...METRICS.keys()];
  const rows = results.map((result): Cell[] => [
    result.name,
    result.n,
    ...metrics.map((metric) => {
      const interval = result.intervals?.[metric];
      const range = interval ? ` [${figure(interval.low)}, ${figure(interval.high)}]` : "";
      return figure(result[metric]) + range;
    }),
  ]);
  return { columns: ["Set", "N", ...METRICS.values()], rows };
}

export function meansTable(means: Means): Table {
  const scenarios = Object.keys(means.accuracy) as (keyof ScenarioMeans)[];
  return {
    columns: ["Mean of sets", ...METRICS.values()],
    rows: scenarios.map((scenario) => [
      scenario,
      ...[...METRICS.keys()].map((metric) => figure(means[metric][scenario])),
    ]),
  };
}

/** The further measures, with only the columns that some set has. */
export function detailTable(results: readonly SetResult[]): Table {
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

export function classTable({ classes }: SetResult): Table {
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
export function confusionTable({ confusion: { labels, counts } }: SetResult): Table {
  return {
    columns: ["Gold \\ predicted", ...labels.map((_, at) => `(${at + 1})`)],
    rows: counts.map((row, at) => [`(${at + 1}) ${labels[at]}`, ...row]),
  };
}

/** How to read the tables. */
export function notesOn(results: readonly SetResult[]): string[] {
  const notes = results.flatMap(({ name, intervals, classes, macroLabels }) => {
    const omitted = classes
      .map(({ label }) => label)
      .filter((label) => !macroLabels.includes(label));
    const units = intervals?.resampled === "groups" ? "whole questions or dialogues" : "rows";
    return [
      ...(intervals ? [`Brackets hold 95% bootstrap intervals, resampling ${units}`] : []),
      ...(omitted.length > 0 ? [`Macro F1 leaves out ${omitted.join(", ")}`] : []),
    ].map((note) => ({ note, name }));
  });
  return [...new Set(notes.map(({ note }) => note))].map((note) => {
    const names = notes.filter((entry) => entry.note === note).map(({ name }) => name);
    return names.length === results.length ? `${note}.` : `${note} (${names.join(", ")}).`;
  });
}
