import { join } from "node:path";
import type { SemEvalAnswer } from "@chalkmark/corpora";
import { indicesByKey, mean, pick } from "@chalkmark/internal";
import {
  bootstrap,
  collapseLabel,
  type Interval,
  metricOnRows,
  type Scores,
  SRA_LABELS,
  score,
  type Way,
} from "@chalkmark/metrics-sra";
import { inPaperOrder, type TestSetName, testSetName } from "@chalkmark/scoring";
import { writePredictions } from "../train/predictions.ts";
import type { Scored } from "./result.ts";
import { labelsOf, type Run } from "./sra-runs.ts";

export interface TestSet extends TestSetName {
  rows: number[];
}

export interface SraScored extends Scored {
  way: Way;
}

/** The five test sets, in the order of the paper's columns. */
function testSetsOf(test: readonly SemEvalAnswer[]): TestSet[] {
  const sets = indicesByKey(test.map(({ corpus, split }) => `${corpus} ${split}`));
  return inPaperOrder([...sets].map(([name, rows]) => ({ ...testSetName(name), rows })));
}

export function goldOf(test: readonly SemEvalAnswer[], way: Way): string[] {
  return test.map(({ label }) => collapseLabel(label as string, way));
}

/** Scores a run on each test set, and saves its predictions where `score` and `compare` can read them. */
export async function recordRun(
  run: Run,
  way: Way,
  test: readonly SemEvalAnswer[],
  out: string,
): Promise<SraScored[]> {
  const file = join(out, "sra", `${way}way`, `${run.file}.csv`);
  const [gold, predicted] = [goldOf(test, way), labelsOf(run, way)];
  const probabilities = run.probabilities.get(way) as number[][];
  const sets = testSetsOf(test);
  const rows = sets.flatMap((set) => set.rows);
  const predictions = {
    labels: SRA_LABELS[way],
    gold: pick(gold, rows),
    predicted: pick(predicted, rows),
    probabilities: pick(probabilities, rows),
  };
  await writePredictions(file, predictions, {
    id: rows.map((row) => test[row].id),
    question_id: rows.map((row) => test[row].questionId),
    test_set: sets.flatMap((set) => set.rows.map(() => set.name)),
  });
  return sets.map(({ name, corpus, rows }) => {
    const scores: Scores = score(pick(gold, rows), pick(predicted, rows), { way, corpus });
    const { n, accuracy, macroF1, weightedF1 } = scores;
    return { name, system: run.name, way, n, accuracy, macroF1, weightedF1, file };
  });
}

/** The mean weighted F1 of the test sets. Its interval resamples each set's questions. */
export function meanInterval(
  run: Run,
  way: Way,
  test: readonly SemEvalAnswer[],
  seed: number,
): Interval {
  const weightedF1 = metricOnRows(goldOf(test, way), labelsOf(run, way), {
    metric: "weightedF1",
    way,
  });
  const sets = testSetsOf(test);
  const strata = new Int32Array(test.length);
  for (const [at, { rows }] of sets.entries()) for (const row of rows) strata[row] = at;
  const statistic = (drawn: Int32Array): number => {
    const bySet = sets.map((): number[] => []);
    for (const row of drawn) bySet[strata[row]].push(row);
    return mean(bySet.map((rows) => weightedF1(Int32Array.from(rows))));
  };
  return bootstrap(statistic, { groups: test.map(({ questionId }) => questionId), strata, seed });
}
