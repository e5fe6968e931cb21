import { argmax, breathe, type JobOptions } from "@chalkmark/internal";
import { type Metric, randomizationTest, scenarioMeans, score } from "@chalkmark/metrics-sra";
import { scoreOptions } from "../score/measure.ts";
import type { AlignedScheme, AlignedSet } from "./align.ts";
import type { SchemeResult, Standing } from "./types.ts";

/** The paper's level of significance. */
export const ALPHA: number = 0.05;
/** Scores closer than this differ only by rounding. */
const TIE: number = 1e-12;

export interface TestSettings extends JobOptions {
  metric: Metric;
  iterations: number;
  seed: number;
  /** The index of the run that the others are tested against. */
  baseline?: number;
}

/** Scores, ranks and tests every run on every test set of one scheme (Tables 5 to 8). */
export async function standings(
  { way, sets }: AlignedScheme,
  names: readonly string[],
  settings: TestSettings,
): Promise<SchemeResult> {
  const bySet: Standing[][] = [];
  for (const set of sets) {
    bySet.push(await standingsOn(set, settings));
    const stage = way ? `Testing ${way}-way labels` : "Testing";
    settings.onProgress?.({ stage, done: bySet.length, total: sets.length });
  }
  const runs = names.map((name, run) => {
    const results = bySet.map((all) => all[run]);
    const values = results.map((result) => ({ ...result, value: result[settings.metric] }));
    return { name, results, means: scenarioMeans(values) };
  });
  const ranks = ranksOf(runs.map(({ means }) => means.all));
  return { way, runs: runs.map((run, at) => ({ ...run, rank: ranks[at] })) };
}

async function standingsOn(set: AlignedSet, settings: TestSettings): Promise<Standing[]> {
  const { name, scenario, gold, predicted } = set;
  const { metric, iterations, seed, baseline, signal } = settings;
  const options = { ...scoreOptions(set, set), metric, iterations, seed };
  const scores = predicted.map((run) => score(gold, run, options));
  const values = scores.map((scored) => scored[metric]);
  const ranks = ranksOf(values);
  const best = argmax(values);
  const results: Standing[] = [];
  for (const [run, { n, accuracy, macroF1, weightedF1 }] of scores.entries()) {
    const pAgainst = (other: number): number =>
      other === run ? 1 : randomizationTest(gold, predicted[run], predicted[other], options).pValue;
    const pAgainstBest = pAgainst(best);
    const inBestGroup = pAgainstBest > ALPHA;
    const standing: Standing = {
      name,
      scenario,
      n,
      accuracy,
      macroF1,
      weightedF1,
      rank: ranks[run],
      inBestGroup,
      pAgainstBest,
    };
    if (baseline !== undefined) {
      standing.pAgainstBaseline = pAgainst(baseline);
      standing.aboveBaseline = values[run] > values[baseline] && standing.pAgainstBaseline <= ALPHA;
    }
    results.push(standing);
    await breathe(signal);
  }
  return results;
}

/** 1 for the highest value. Equal values share the better rank. */
export function ranksOf(values: readonly number[]): number[] {
  return values.map((value) => 1 + values.filter((other) => other > value + TIE).length);
}
