export { type BeaScores, scoreBea } from "./bea.ts";
export { bootstrap, type Interval, MIN_GROUPS } from "./bootstrap.ts";
export { collapseLabel, collapseProbabilities, wayOf } from "./collapse.ts";
export { type ConfusionMatrix, confusionMatrix } from "./confusion.ts";
export type { LabelOptions, WeightOptions } from "./encode-labels.ts";
export { MetricsError, type MetricsErrorCode } from "./errors.ts";
export { holmAdjust } from "./holm.ts";
export {
  differenceInterval,
  metricOnRows,
  scoreInterval,
} from "./intervals.ts";
export { joinOnId } from "./join.ts";
export { cohenKappa, type KappaOptions } from "./kappa.ts";
export { kendallTau } from "./kendall.ts";
export { type MarkScale, markScale } from "./mark-scale.ts";
export {
  adjacentAgreement,
  fisherMean,
  type MarkOptions,
  type MarkScores,
  mae,
  pearson,
  rmse,
  scoreMarks,
  spearman,
  standardizedMeanDifference,
} from "./marks.ts";
export type { AnyMetric, MetricOptions } from "./measures.ts";
export { findMisspeltLabel, type MisspeltLabel } from "./misspelt.ts";
export type { MarkMetric } from "./moments.ts";
export {
  type Calibration,
  type CalibrationBin,
  calibration,
  logLoss,
} from "./probability-scores.ts";
export {
  type RandomizationOptions,
  type RandomizationResult,
  randomizationTest,
} from "./randomization.ts";
export {
  type Ranking,
  type RankingOptions,
  rankSystems,
  ranksOf,
  type Standing,
} from "./ranking.ts";
export type { BootstrapOptions } from "./resample.ts";
export { type RocAucOptions, rocAuc } from "./roc-auc.ts";
export { type Scenario, type ScenarioMeans, scenarioMeans } from "./scenario-means.ts";
export {
  BEA_LABELS,
  type BeaLabel,
  type Label,
  SRA_LABELS,
  type SraLabel,
  type Way,
} from "./schemes.ts";
export { type ClassScore, type Scores, score } from "./score.ts";
export { mcNemarTest, type Outcomes, wilsonInterval } from "./shares.ts";
export { canonicalBeaLabel, canonicalLabel, canonicalSraLabel } from "./spelling.ts";
export type { Metric, ScoreOptions } from "./tally.ts";
