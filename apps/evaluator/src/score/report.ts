import { type Block, predictionSection, type Report, type Section } from "../report/index.ts";
import { METRICS, type Scorable, type SetResult } from "./measure.ts";
import { labelsOf } from "./scheme.ts";
import { classTable, detailTable, headlineTable, meansOf, meansTable, notesOn } from "./tables.ts";

export function scoreReport(
  summary: string,
  sets: readonly Scorable[],
  results: readonly SetResult[],
): Report {
  const means = meansOf(results);
  const blocks: Block[] = [{ kind: "table", ...headlineTable(results) }];
  if (means) blocks.push({ kind: "table", ...meansTable(means) });
  blocks.push({ kind: "table", ...detailTable(results) });
  if (results.length > 1) blocks.push(scoresChart(results));
  return {
    title: "Scores",
    notes: [summary],
    sections: [
      { title: "Summary", notes: notesOn(results), blocks },
      ...sets.map((set, at) => setSection(set, results[at])),
    ],
  };
}

function scoresChart(results: readonly SetResult[]): Block {
  const metric = results[0].way ? "weightedF1" : "macroF1";
  return {
    kind: "scores",
    measure: METRICS.get(metric) as string,
    rows: results.map((result) => ({
      name: result.name,
      value: result[metric],
      ...result.intervals?.[metric],
    })),
  };
}

function setSection(
  { set, scheme, gold, predicted, probabilities }: Scorable,
  result: SetResult,
): Section {
  const column = (field: "id" | "context" | "text"): (string | undefined)[] =>
    set.gold.map((row, at) => row[field] ?? set.predicted[at][field]);
  const details = Object.entries({
    Id: column("id"),
    Question: column("context"),
    Text: column("text"),
  });
  // A stated confidence belongs to the label as predicted, and not to a collapsed one.
  const isAsPredicted = labelsOf(set.predicted).every((label, row) => label === predicted[row]);
  const stated = set.predicted.flatMap(({ confidence }) => confidence ?? []);
  const figures = [...METRICS].map(([metric, name]) => ({
    name,
    value: result[metric].toFixed(3),
  }));
  return predictionSection({
    title: set.name === "all" ? "All rows" : set.name,
    gold,
    predicted,
    labels: probabilities?.labels ?? scheme.labels,
    probabilities: probabilities?.values,
    confidence: isAsPredicted && stated.length === gold.length ? stated : undefined,
    details: Object.fromEntries(details.filter(([, values]) => values.some(Boolean))),
    lead: [
      { kind: "figures", figures },
      { kind: "table", ...classTable(result) },
    ],
  });
}
