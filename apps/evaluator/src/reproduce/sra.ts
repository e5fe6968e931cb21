import { join } from "node:path";
import { describeGraderPreset, GRADER_PRESETS } from "@chalkmark/assess";
import { readSemEval, type SemEvalAnswer, writeTable } from "@chalkmark/corpora";
import { mean } from "@chalkmark/internal";
import { type Metric, SRA_LABELS, type Way } from "@chalkmark/metrics-sra";
import { predictionSection, type Section } from "../report/index.ts";
import type { Cell } from "../shell/text-table.ts";
import type { Monitor, Task } from "./options.ts";
import { type PublishedRun, SEMEVAL_BEST, SEMEVAL_RUNS } from "./published.ts";
import type { Findings, Headline, TitledTable } from "./result.ts";
import { labelsOf, type Run, runPreset, WAYS } from "./sra-runs.ts";
import { goldOf, meanInterval, recordRun, type SraScored } from "./sra-scores.ts";

const BASELINES: readonly string[] = ["majority", "lexical"];

const METRICS: ReadonlyMap<Metric, string> = new Map([
  ["accuracy", "accuracy"],
  ["macroF1", "macro F1"],
  ["weightedF1", "weighted F1"],
]);

/** SemEval-2013 Task 7: the baselines and a preset, on three label schemes and five test sets. */
export async function sra(task: Task, monitor: Monitor): Promise<Findings> {
  const everyone = task.preset === "participants" ? SEMEVAL_RUNS.keys() : [task.preset];
  const presets = [...new Set([...BASELINES, ...everyone])];
  const settings = presets.map((preset) => ({ preset, ...describeGraderPreset(preset) }));
  const answers = await readSemEval(task.paths.semeval5way as string);
  const training = answers.filter(({ split }) => split === "train");
  const test = answers.filter(({ split }) => split !== "train");
  const runs: Run[] = [];
  const results: SraScored[] = [];
  for (const preset of presets) {
    const run = await runPreset(preset, { training, test }, task, monitor);
    runs.push(run);
    for (const way of WAYS) results.push(...(await recordRun(run, way, test, task.out)));
  }
  await writeTags(join(task.out, "sra", "tags.csv"));
  const own = runs.find(({ name }) => name === task.preset);
  const shown = own ? WAYS.map((way) => [own, way] as const) : runs.map((run) => [run, 5] as const);
  return {
    title: "Student response analysis (SemEval-2013, Task 7)",
    notes: [
      "Every system is trained on the training splits alone. SciEntsBank's 5-way macro F1 leaves out non_domain.",
      "The paper's 3-way majority row repeats its 5-way row. Ours takes the majority of the 3-way labels.",
    ],
    headlines: shown.map(([run, way]) => ({
      ...headline(run, way, test, task.seed),
      accuracy: mean(resultsOf(run.name, way, results).map(({ accuracy }) => accuracy)),
    })),
    results,
    tables: WAYS.map((way) => schemeTable(way, presets, results)),
    sections: own ? [mistakes(own, test)] : [],
    settings,
  };
}

function publishedFor(preset: string): PublishedRun {
  return SEMEVAL_RUNS.get(preset) ?? SEMEVAL_BEST;
}

function titleOf(preset: string): string {
  if (BASELINES.includes(preset)) return `${preset} baseline`;
  return SEMEVAL_RUNS.has(preset)
    ? `in the style of ${publishedFor(preset).name}`
    : `${preset} preset`;
}

function headline(
  run: Run,
  way: Way,
  test: readonly SemEvalAnswer[],
  seed: number,
): Omit<Headline, "accuracy"> {
  const { name, scores } = publishedFor(run.name);
  const published = scores[way]?.at(-1);
  return {
    name: `SRA ${way}-way, mean weighted F1, ${titleOf(run.name)}`,
    ...meanInterval(run, way, test, seed),
    ...(published && { published, source: name }),
  };
}

function resultsOf(preset: string, way: Way, all: readonly SraScored[]): SraScored[] {
  return all.filter((result) => result.way === way && result.system === preset);
}

function schemeTable(way: Way, presets: readonly string[], all: readonly SraScored[]): TitledTable {
  const rows = presets.flatMap((preset): Cell[][] => {
    const ours = [...METRICS].map(([metric, name], at) => {
      const values = resultsOf(preset, way, all).map((result) => result[metric]);
      return [at === 0 ? titleOf(preset) : "", name, ...values, mean(values)];
    });
    const { name, scores } = publishedFor(preset);
    const published = scores[way];
    return published ? [...ours, [`  published: ${name}`, "weighted F1", ...published]] : ours;
  });
  const sets = resultsOf(presets[0], way, all).map(({ name }) => name);
  return { title: `${way}-way labels`, columns: ["System", "Measure", ...sets, "Mean"], rows };
}

function mistakes(run: Run, test: readonly SemEvalAnswer[]): Section {
  return predictionSection({
    title: `SRA 5-way, all test sets: ${titleOf(run.name)}`,
    gold: goldOf(test, 5),
    predicted: labelsOf(run, 5),
    labels: SRA_LABELS[5],
    probabilities: run.probabilities.get(5),
    details: {
      Reference: test.map(({ references }) => references[0]),
      Answer: test.map(({ answer }) => answer),
    },
  });
}

/** The features that each preset really uses, for `chalkmark compare --tags`. */
async function writeTags(path: string): Promise<void> {
  const groups = ["syntax", "semantics", "scenario"] as const;
  const rows = GRADER_PRESETS.map((preset) => {
    const { tags } = describeGraderPreset(preset);
    return [preset, ...groups.map((group) => (tags[group] ? "yes" : "no"))];
  });
  await writeTable(path, { columns: ["run", ...groups], rows });
}
