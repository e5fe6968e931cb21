import type { AnyMetric } from "@chalkmark/metrics-sra";
import { type Block, predictionSection, type Report, type Section } from "../report/index.ts";
import type { Means, SetResult } from "./measure.ts";
import { CLASS_METRICS, METRICS } from "./metrics.ts";
import type { Probabilities } from "./probabilities.ts";
import type { Scorable } from "./scheme.ts";
import { classTable, figure, notesOn, summaryTables } from "./tables.ts";

/** A set with all that was made of it. */
export interface Measured {
  scored: Scorable;
  probabilities?: Probabilities;
  result: SetResult;
}

export async function scoreReport(
  summary: string,
  sets: readonly Measured[],
  means: Means | undefined,
): Promise<Report> {
  const results = sets.map(({ result }) => result);
  const blocks = summaryTables(results, means).map((table): Block => ({ kind: "table", ...table }));
  if (results.length > 1) blocks.push(scoresChart(results));
  const sections: Section[] = [{ title: "Summary", notes: notesOn(results), blocks }];
  for (const set of sets) if (set.result.classes) sections.push(await setSection(set));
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

async function setSection({ scored, probabilities, result }: Measured): Promise<Section> {
  const { set, labels } = scored;
  const golds = await set.gold.file.lookUp(set.gold.rows);
  const rows = await set.predicted.file.lookUp(set.predicted.rows);
  const column = (field: "id" | "context" | "text"): (string | undefined)[] =>
    golds.map((row, at) => row[field] ?? rows[at][field]);
  const details = Object.entries({
    Id: column("id"),
    Question: column("context"),
    Text: column("text"),
  });
  // A stated confidence belongs to the label as predicted, and not to a collapsed one.
  const isStated = rows.every(
    ({ label, confidence = -1 }, at) =>
      label === scored.predicted[at] && confidence >= 0 && confidence <= 1,
  );
  const figures = CLASS_METRICS.map((metric) => ({
    name: METRICS.get(metric) as string,
    value: figure(result[metric]),
  }));
  return predictionSection({
    title: set.name === "all" ? "All rows" : set.name,
    gold: Array.from(scored.gold, String),
    predicted: Array.from(scored.predicted, String),
    labels: (probabilities?.labels ?? labels).map(String),
    probabilities: probabilities && rows.map((_, at) => probabilities.at(at)),
    confidence: isStated ? rows.map(({ confidence }) => confidence as number) : undefined,
    details: Object.fromEntries(details.filter(([, values]) => values.some(Boolean))),
    lead: [
      { kind: "figures", figures },
      { kind: "table", ...classTable(result.classes ?? []) },
    ],
  });
}
