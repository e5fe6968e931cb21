import type { AnyMetric } from "@chalkmark/metrics-sra";
import {
  classTable,
  type FileScores,
  METRICS,
  notesOn,
  type ScoredRows,
  type SetResult,
  summaryTables,
} from "@chalkmark/scoring";
import { type Block, predictionSection, type Report, type Section } from "../report/index.ts";

export function scoreReport(summary: string, scores: FileScores, rows: ScoredRows[]): Report {
  const { results } = scores;
  const blocks = summaryTables(scores).map((table): Block => ({ kind: "table", ...table }));
  if (results.length > 1) blocks.push(scoresChart(results));
  const sections: Section[] = [{ title: "Summary", notes: notesOn(results), blocks }];
  for (const [at, set] of results.entries())
    if (set.classes) sections.push(setSection(set, rows[at]));
  return { title: "Scores", notes: [summary], sections };
}

function scoresChart(results: readonly SetResult[]): Block {
  const byClass: AnyMetric = results[0].way ? "weightedF1" : "macroF1";
  const metric = results.every(({ marks }) => marks) ? "quadraticKappa" : byClass;
  return {
    kind: "scores",
    measure: METRICS.get(metric) as string,
    rows: results
      .map((one) => ({ name: one.name, value: one[metric] as number, ...one.intervals?.[metric] }))
      .filter(({ value }) => Number.isFinite(value)),
  };
}

function setSection(result: SetResult, { ids, questions, texts, ...rows }: ScoredRows): Section {
  const details = Object.entries({ Id: ids, Question: questions, Text: texts });
  const figures = (["accuracy", "macroF1", "weightedF1"] as const).map((metric) => ({
    name: METRICS.get(metric) as string,
    value: result[metric]?.toFixed(3) ?? "",
  }));
  return predictionSection({
    title: result.name === "all" ? "All rows" : result.name,
    ...rows,
    details: Object.fromEntries(details.filter(([, values]) => values.some(Boolean))),
    lead: [
      { kind: "figures", figures },
      { kind: "table", ...classTable(result.classes ?? []) },
    ],
  });
}
