import type { AnyMetric, Metric } from "@chalkmark/metrics-sra";
import { badOption } from "./errors.ts";

/** The title of each metric, in the order of tables. */
export const METRICS: ReadonlyMap<AnyMetric, string> = new Map([
  ["accuracy", "Accuracy"],
  ["macroF1", "Macro F1"],
  ["weightedF1", "Weighted F1"],
  ["kappa", "Kappa"],
  ["quadraticKappa", "Quadratic kappa"],
  ["rmse", "RMSE"],
  ["mae", "MAE"],
  ["pearson", "Pearson"],
  ["spearman", "Spearman"],
  ["adjacentAgreement", "Adjacent agreement"],
  ["standardizedMeanDifference", "Standardised mean difference"],
]);

/** The headline measures of classes. */
export const CLASS_METRICS: readonly Metric[] = ["accuracy", "macroF1", "weightedF1"];

export function isOfClasses(metrics: readonly AnyMetric[]): boolean {
  return metrics.every((metric) => (CLASS_METRICS as readonly AnyMetric[]).includes(metric));
}

/** The measures that take a run's expected marks where it has them. */
export const OF_EXPECTED: readonly AnyMetric[] = [
  "rmse",
  "mae",
  "pearson",
  "spearman",
  "standardizedMeanDifference",
];

/** The measures whose mean over sets is taken on Fisher's z scale. */
export const BY_FISHER: readonly AnyMetric[] = ["kappa", "quadraticKappa", "pearson", "spearman"];

const SHORT: ReadonlyMap<string, AnyMetric> = new Map([
  ["qwk", "quadraticKappa"],
  ["adjacent", "adjacentAgreement"],
  ["smd", "standardizedMeanDifference"],
]);

/** The metric that a name or title stands for, in any letter case. */
export function metricNamed(text: string): AnyMetric {
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");
  const found = [...METRICS].find((names) => names.map(plain).includes(plain(text)));
  const metric = found?.[0] ?? SHORT.get(plain(text));
  if (metric) return metric;
  throw badOption(`There is no metric "${text}". Choose from ${[...METRICS.keys()].join(", ")}.`);
}
