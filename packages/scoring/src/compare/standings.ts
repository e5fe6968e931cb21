import { breathe, type JobOptions } from "@chalkmark/internal";
import { type AnyMetric, rankSystems, ranksOf } from "@chalkmark/metrics-sra";
import type { Scorable } from "../match/scheme.ts";
import {
  figuresOf,
  groupsOf,
  inputOf,
  meansOf,
  metricsFor,
  uncertaintyOf,
} from "../measure/figures.ts";
import type { Unit } from "../options.ts";
import type { AlignedScheme } from "./align.ts";
import type { SchemeResult, Standing } from "./types.ts";

/** The paper's level of significance. */
export const ALPHA: number = 0.05;

export interface TestSettings extends JobOptions {
  metrics: readonly AnyMetric[];
  unit: Unit;
  iterations: number;
  seed: number;
  withIntervals: boolean;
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
  for (const runs of sets) {
    bySet.push(standingsOn(runs, settings));
    const stage = way ? `Testing ${way}-way labels` : "Testing";
    settings.onProgress?.({ stage, done: bySet.length, total: sets.length });
    await breathe(settings.signal);
  }
  const [metric] = settings.metrics;
  const runs = names.map((name, run) => {
    const results = bySet.map((all) => all[run]);
    return { name, results, means: meansOf(results, metric) };
  });
  const overall = runs.map(({ means }) => means.all);
  const ranks = ranksOf(overall, metric);
  return { way, runs: runs.map((run, at) => ({ ...run, rank: ranks[at] })) };
}

function standingsOn(runs: readonly Scorable[], settings: TestSettings): Standing[] {
  const { metrics, unit, iterations, seed, baseline, withIntervals } = settings;
  const pairs = runs.map(({ set }) => set);
  const groups = groupsOf(pairs, unit);
  // The paper's own test makes no allowance for testing many runs.
  const adjust = unit === "answer" ? "none" : "holm";
  const rankings = metrics.map((metric) => {
    const inputs = runs.map((run) => inputOf(run, metric));
    const [{ gold, options }] = inputs;
    const test = { ...options, groups, adjust, baseline, iterations, seed, alpha: ALPHA } as const;
    const systems = inputs.map(({ predicted }) => predicted);
    return rankSystems(gold, systems, test);
  });
  const [{ units, tooFewUnits }] = rankings;
  return runs.map((run, at): Standing => {
    const placings = rankings.map(({ standings }) => {
      const { value: _, ...placing } = standings[at];
      return placing;
    });
    return {
      name: run.set.name,
      scenario: run.set.scenario,
      n: run.gold.length,
      ...figuresOf(run, metricsFor(run)),
      ...placings[0],
      byMetric: Object.fromEntries(metrics.map((metric, index) => [metric, placings[index]])),
      ...(withIntervals && uncertaintyOf(run, metrics, { runs: pairs, unit, seed })),
      exchanged: groups ? "groups" : "rows",
      units,
      tooFewUnits,
      usesExpected: run.marks && run.marks.expected !== run.marks.given,
    };
  });
}
