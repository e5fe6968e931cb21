import { mean } from "@chalkmark/internal";
import type { AnyMetric, ScenarioMeans } from "@chalkmark/metrics-sra";
import { type Figures, meansOf } from "../measure/figures.ts";
import { BY_FISHER, isOfClasses, METRICS } from "../metrics.ts";
import type { Standing } from "./types.ts";

/** One run's scores on each set. */
type Results = readonly (Figures & Pick<Standing, "scenario">)[];

/** One column of scores. */
export interface Column {
  title: string;
  value(results: Results): number;
  /** Set where the column is one metric on one set, and so has tests. */
  tested?: { set: number; metric: AnyMetric };
}

/** Each metric on each set, and then the means. */
export function scoreColumns(sets: readonly Standing[], metrics: readonly AnyMetric[]): Column[] {
  const titled = (name: string, metric: AnyMetric): string =>
    metrics.length === 1 ? name : `${name === "all" ? "" : `${name}: `}${METRICS.get(metric)}`;
  const bySet = sets.flatMap(({ name }, set) =>
    metrics.map(
      (metric): Column => ({
        title: titled(name, metric),
        value: (results: Results): number => results[set][metric] as number,
        tested: { set, metric },
      }),
    ),
  );
  // The mean of one test set would only repeat its column.
  const averaged = (Object.keys(meansOf(sets, metrics[0])) as (keyof ScenarioMeans)[]).filter(
    (key) => sets.filter(({ scenario }) => key === "all" || scenario === key).length > 1,
  );
  const means = averaged.flatMap((key) =>
    metrics.map(
      (metric): Column => ({
        title: titled(
          `${BY_FISHER.includes(metric) ? "Fisher mean" : "Mean"}${key === "all" ? "" : ` ${key}`}`,
          metric,
        ),
        value: (results: Results): number => meansOf(results, metric)[key] as number,
      }),
    ),
  );
  if (metrics.length > 1 || !isOfClasses(metrics)) return [...bySet, ...means];
  const beside = metrics[0] === "accuracy" ? "macroF1" : "accuracy";
  const last: Column = {
    title: `${METRICS.get(beside)}${sets.length > 1 ? " (mean)" : ""}`,
    value: (results: Results): number => mean(results.map((result) => result[beside] as number)),
  };
  return [...bySet, ...means, last];
}
