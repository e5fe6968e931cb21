import { indicesByKey, mean, pick } from "@chalkmark/internal";
import type { Metric, ScenarioMeans } from "@chalkmark/metrics-sra";
import { METRICS } from "../score/measure.ts";
import { figure } from "../score/tables.ts";
import { median } from "./feature-groups.ts";
import { ALPHA } from "./standings.ts";
import type { Comparison, RunResult, SchemeResult } from "./types.ts";

/** A score with its marks of significance, which each format draws in its own way. */
export interface MarkedCell {
  text: string;
  inBestGroup: boolean;
  aboveBaseline: boolean;
}

export interface MarkedTable {
  title: string;
  columns: string[];
  /** How many of the first columns name a row. Default 1. */
  keys?: number;
  rows: (string | MarkedCell)[][];
}

/** The paper's analysis as tables: ranks, scores by scheme, correlations and feature groups. */
export function comparisonTables(comparison: Comparison): MarkedTable[] {
  return [
    rankTable(comparison),
    ...comparison.schemes.map((scheme) => scoreTable(scheme, comparison)),
    tauTable(comparison),
    ...groupTables(comparison),
  ];
}

/** What the marks mean, given the words for how a format draws them. */
export function legend({ baselines, iterations }: Comparison, best: string, above: string): string {
  return [
    `${best}: the best on its test set, or not significantly different from it.`,
    baselines.length > 0 && `${above}: significantly better than ${baselines[0]}.`,
    `Two-sided approximate randomisation, ${iterations.toLocaleString("en")} iterations, p at most ${ALPHA}, ` +
      "with no correction for multiple tests. Means are not tested.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function measureName({ way }: SchemeResult, metric: Metric): string {
  return `${METRICS.get(metric)}${way ? `, ${way}-way` : ""}`;
}

/** The systems, best first, and then the baselines. */
function split({ runs }: SchemeResult, { baselines }: Comparison): [RunResult[], RunResult[]] {
  const ranked = runs.toSorted((one, other) => one.rank - other.rank);
  const isBaseline = ({ name }: RunResult): boolean => baselines.includes(name);
  return [ranked.filter((run) => !isBaseline(run)), ranked.filter(isBaseline)];
}

function rowName({ name }: RunResult, { baselines }: Comparison): string {
  return baselines.includes(name) ? `${name} (baseline)` : name;
}

function setNames({ schemes }: Comparison): string[] {
  return schemes[0].runs[0].results.map(({ name }) => name);
}

function rankTable(comparison: Comparison): MarkedTable {
  const [finest] = comparison.schemes;
  return {
    title: `Ranks: ${measureName(finest, comparison.metric)}`,
    columns: ["Run", ...setNames(comparison), "Overall"],
    rows: split(finest, comparison)
      .flat()
      .map((run) => [
        rowName(run, comparison),
        ...[...run.results, run].map(({ rank }) => String(rank)),
      ]),
  };
}

function scoreTable(scheme: SchemeResult, comparison: Comparison): MarkedTable {
  const { metric } = comparison;
  const [{ results, means }] = scheme.runs;
  // The mean of one test set would only repeat its column.
  const averaged = (Object.keys(means) as (keyof ScenarioMeans)[]).filter(
    (key) => results.filter(({ scenario }) => key === "all" || scenario === key).length > 1,
  );
  const beside = metric === "accuracy" ? "macroF1" : "accuracy";
  const valuesOf = (run: RunResult): number[] => [
    ...run.results.map((result) => result[metric]),
    ...averaged.map((key) => run.means[key] as number),
    mean(run.results.map((result) => result[beside])),
  ];
  const rowOf = (run: RunResult): MarkedTable["rows"][number] => [
    rowName(run, comparison),
    ...valuesOf(run).map((value, at) => {
      if (at >= run.results.length) return figure(value);
      const { inBestGroup, aboveBaseline = false } = run.results[at];
      return { text: figure(value), inBestGroup, aboveBaseline };
    }),
  ];
  const [systems, baselines] = split(scheme, comparison);
  const values = systems.map(valuesOf);
  const medians = values[0].map((_, at) => figure(median(values.map((row) => row[at]))));
  return {
    title: measureName(scheme, metric),
    columns: [
      "Run",
      ...setNames(comparison),
      ...averaged.map((key) => (key === "all" ? "Mean" : `Mean ${key}`)),
      `${METRICS.get(beside)}${results.length > 1 ? " (mean)" : ""}`,
    ],
    rows: [
      ...systems.map(rowOf),
      ...(systems.length > 1 ? [["Median", ...medians]] : []),
      ...baselines.map(rowOf),
    ],
  };
}

function tauTable(comparison: Comparison): MarkedTable {
  const { metrics, schemes } = comparison.kendallTau;
  return {
    title: "Kendall's tau between rankings",
    columns: ["Ranked by", ...setNames(comparison), "Mean"],
    rows: [...metrics, ...schemes].map(({ between, taus, mean: average }) => [
      between.map((name) => METRICS.get(name as Metric) ?? name).join(" and "),
      ...[...taus, average].map(figure),
    ]),
  };
}

function groupTables({ featureGroups, schemes, metric }: Comparison): MarkedTable[] {
  return [...indicesByKey(featureGroups.map(({ feature }) => feature))].map(([feature, rows]) => ({
    title: `With and without ${feature}: ${measureName(schemes[0], metric)}`,
    columns: ["Test sets", "Group", "Runs", "Best run", "Best", "Median"],
    keys: 2,
    rows: pick(featureGroups, rows).map((group) => [
      group.scenario,
      group.uses ? "with" : "without",
      String(group.n),
      group.bestRun,
      figure(group.best),
      figure(group.median),
    ]),
  }));
}
