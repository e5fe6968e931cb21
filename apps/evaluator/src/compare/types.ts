import type { Metric, Scenario, ScenarioMeans, Way } from "@chalkmark/metrics-sra";

/** What `compare --json` prints. */
export interface Comparison {
  metric: Metric;
  iterations: number;
  seed: number;
  /** Left out of medians and feature groups. Runs are tested against the first. */
  baselines: string[];
  /** The finest label scheme first. Labels that are not SRA's have one entry, with no `way`. */
  schemes: SchemeResult[];
  kendallTau: { metrics: Correlation[]; schemes: Correlation[] };
  featureGroups: FeatureGroup[];
}

export interface SchemeResult {
  way?: Way;
  runs: RunResult[];
}

export interface RunResult {
  name: string;
  /** One for each test set or dimension, in the same order for every run. */
  results: Standing[];
  /** Of the chosen metric. */
  means: ScenarioMeans;
  /** The rank of the overall mean. */
  rank: number;
}

/** How one run did on one test set. */
export interface Standing extends Record<Metric, number> {
  name: string;
  scenario?: Scenario;
  n: number;
  /** Equal scores share the better rank. */
  rank: number;
  /** The best run, or not significantly different from it. */
  inBestGroup: boolean;
  pAgainstBest: number;
  /** Significantly better than the baseline. */
  aboveBaseline?: boolean;
  pAgainstBaseline?: number;
}

/** How alike two ways of ranking the runs are. */
export interface Correlation {
  between: [string, string];
  /** One for each test set. NaN where all runs tie. */
  taus: number[];
  mean: number;
}

/** The runs that use a feature, or those that do not, in one scenario. */
export interface FeatureGroup {
  feature: string;
  scenario: keyof ScenarioMeans;
  uses: boolean;
  n: number;
  bestRun: string;
  best: number;
  median: number;
}
