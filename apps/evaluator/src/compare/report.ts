import {
  type Comparison,
  comparisonTables,
  legend,
  measureName,
  plainTable,
} from "@chalkmark/scoring";
import type { Block, Report, Section } from "../report/index.ts";

export function comparisonReport(comparison: Comparison, goldPath: string): Report {
  const { schemes } = comparison;
  const [ranks, ...others] = comparisonTables(comparison).map(
    (table): Block => ({ kind: "table", title: table.title, ...plainTable(table) }),
  );
  const scores = others.slice(0, schemes.length);
  const { metrics: ofMetrics, schemes: ofSchemes } = comparison.kendallTau;
  const groups = others.slice(schemes.length);
  const tau = groups.splice(0, ofMetrics.length + ofSchemes.length > 0 ? 1 : 0);
  const sections: Section[] = [
    { title: "Ranking", blocks: [...charts(comparison), ranks] },
    { title: "Scores and significance", notes: [legend(comparison, "^", "+")], blocks: scores },
    {
      title: "Do the rankings agree?",
      notes: ["1 is the same order, and -1 the reverse."],
      blocks: tau,
    },
    { title: "Feature groups", blocks: groups },
  ];
  return {
    title: "Comparison of runs",
    notes: [`${schemes[0].runs.length} runs against ${goldPath}.`],
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}

function charts({ schemes: [finest], metric, baselines }: Comparison): Block[] {
  const runs = finest.runs.toSorted((one, other) => one.rank - other.rank);
  const measure = measureName(finest, metric);
  const overall: Block = {
    kind: "scores",
    title: "Overall",
    caption: baselines.length > 0 ? `The line is the baseline, ${baselines[0]}.` : undefined,
    measure,
    rows: runs
      .map(({ name, means }) => ({ name, value: means.all }))
      .filter(({ value }) => Number.isFinite(value)),
    threshold: runs.find(({ name }) => name === baselines[0])?.means.all,
  };
  const bySet: Block = {
    kind: "heatmap",
    title: `${measure}, by test set`,
    rows: runs.map(({ name }) => name),
    columns: runs[0].results.map(({ name }) => name),
    values: runs.map(({ results }) => results.map((result) => result[metric] as number)),
  };
  return runs[0].results.length > 1 ? [overall, bySet] : [overall];
}
