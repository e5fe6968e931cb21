import { indicesByKey, pick } from "@chalkmark/internal";
import type { AnyMetric } from "@chalkmark/metrics-sra";
import { figure } from "../measure/tables.ts";
import { isOfClasses, METRICS } from "../metrics.ts";
import { median } from "./feature-groups.ts";
import { scoreColumns } from "./score-columns.ts";
import type { Comparison, Placing, RunResult, SchemeResult } from "./types.ts";

/** A score with its marks of significance, which each format draws in its own way. */
export interface MarkedCell {
  text: string;
  inBestGroup: boolean;
  aboveBaseline: boolean;
  interval?: { low: number; high: number };
}

export interface MarkedTable {
  title: string;
  columns: string[];
  /** How many of the first columns name a row. Default 1. */
  keys?: number;
  /** Set where the other columns come in groups of this many, each headed `group: metric`. */
  span?: number;
  rows: (string | MarkedCell)[][];
}

/** The paper's analysis as tables: ranks, scores by scheme, correlations and feature groups. */
export function comparisonTables(comparison: Comparison): MarkedTable[] {
  return [
    rankTable(comparison),
    ...comparison.schemes.map((scheme) => scoreTable(scheme, comparison)),
    tauTable(comparison),
    ...groupTables(comparison),
  ].filter(({ rows }) => rows.length > 0);
}

export function measureName({ way }: SchemeResult, ...metrics: AnyMetric[]): string {
  return `${metrics.map((metric) => METRICS.get(metric)).join(" and ")}${way ? `, ${way}-way` : ""}`;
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
  const { metric, metrics } = comparison;
  const [{ results: sets }] = scheme.runs;
  const columns = scoreColumns(sets, metrics);
  const rowOf = (run: RunResult): MarkedTable["rows"][number] => [
    rowName(run, comparison),
    ...columns.map(({ value, tested }) => {
      const text = figure(value(run.results));
      if (!tested) return text;
      const { byMetric, intervals, tooFewUnits } = run.results[tested.set];
      const { inBestGroup, aboveBaseline = false } = byMetric[tested.metric] as Placing;
      const interval = intervals?.[tested.metric];
      return { text, inBestGroup: inBestGroup && !tooFewUnits, aboveBaseline, interval };
    }),
  ];
  const [systems, baselines] = split(scheme, comparison);
  const medians = columns.map(({ value }) =>
    figure(median(systems.map(({ results }) => value(results)))),
  );
  const published = (scheme.published ?? []).map(({ name, values }) => {
    const results = sets.map(({ scenario }, at) => ({ scenario, [metric]: values[at] }));
    const cells = columns.map(({ value }) => value(results));
    return [
      `${name} (published)`,
      ...cells.map((cell) => (Number.isFinite(cell) ? figure(cell) : "")),
    ];
  });
  // The median of two runs would only crowd a paper's table of marks.
  const hasMedian = systems.length > (isOfClasses(metrics) ? 1 : 2);
  return {
    title: measureName(scheme, ...metrics),
    columns: ["Run", ...columns.map(({ title }) => title)],
    span: metrics.length > 1 && sets.length > 1 ? metrics.length : undefined,
    rows: [
      ...systems.map(rowOf),
      ...(hasMedian ? [["Median", ...medians]] : []),
      ...baselines.map(rowOf),
      ...published,
    ],
  };
}

function tauTable(comparison: Comparison): MarkedTable {
  const { metrics, schemes } = comparison.kendallTau;
  return {
    title: "Kendall's tau between rankings",
    columns: ["Ranked by", ...setNames(comparison), "Mean"],
    rows: [...metrics, ...schemes].map(({ between, taus, mean: average }) => [
      between.map((name) => METRICS.get(name as AnyMetric) ?? name).join(" and "),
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
