import type {
  AnyMetric,
  Standing as Ranked,
  Scenario,
  ScenarioMeans,
  Way,
} from "@chalkmark/metrics-sra";
import type { Figures, Uncertainty } from "../measure/figures.ts";
import type { Unit } from "../options.ts";

/** The ranks, scores and tests of several runs. */
export interface Comparison {
  /** The metric that runs are ranked by: the first of `metrics`. */
  metric: AnyMetric;
  metrics: AnyMetric[];
  unit: Unit;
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
  /** Results from the papers, by `metric`, for the same sets in the same order. */
  published?: { name: string; values: (number | undefined)[] }[];
}

export interface RunResult {
  name: string;
  /** One for each test set or dimension, in the same order for every run. */
  results: Standing[];
  /** Of the first metric. */
  means: ScenarioMeans;
  /** The rank of the overall mean. */
  rank: number;
}

/** A run's rank by one metric, and its tests. */
export type Placing = Omit<Ranked, "value">;

/** How one run did on one test set. Its own placing is by the first metric. */
export interface Standing extends Figures, Uncertainty, Placing {
  name: string;
  scenario?: Scenario;
  n: number;
  byMetric: Partial<Record<AnyMetric, Placing>>;
  /** What the tests exchanged, and how many of them. */
  exchanged: "groups" | "rows";
  units: number;
  /** They are too few for any difference to be significant. */
  tooFewUnits: boolean;
  /** RMSE, MAE, the correlations and the mean difference are of its expected marks. */
  usesExpected?: boolean;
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
