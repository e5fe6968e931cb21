import { mean } from "@chalkmark/internal";
import { type AnyMetric, kendallTau, ranksOf } from "@chalkmark/metrics-sra";
import { CLASS_METRICS, isOfClasses } from "../metrics.ts";
import type { Comparison, Correlation, SchemeResult } from "./types.ts";

/** A way of ranking the runs: [test sets, runs]. */
interface Ranking {
  name: string;
  ranks: number[][];
}

/** Kendall's tau between metrics on the finest scheme, and between schemes on the chosen metric. */
export function correlations(
  schemes: readonly SchemeResult[],
  metrics: readonly AnyMetric[],
): Comparison["kendallTau"] {
  const [metric] = metrics;
  const compared = isOfClasses(metrics) ? CLASS_METRICS : metrics;
  return {
    metrics: everyPair(compared.map((name) => ranking(name, schemes[0], name))),
    schemes: everyPair(schemes.map((scheme) => ranking(`${scheme.way}-way`, scheme, metric))),
  };
}

function ranking(name: string, { runs }: SchemeResult, metric: AnyMetric): Ranking {
  const ranks = runs[0].results.map((_, set) =>
    ranksOf(
      runs.map(({ results }) => results[set][metric] as number),
      metric,
    ),
  );
  return { name, ranks };
}

function everyPair(rankings: readonly Ranking[]): Correlation[] {
  return rankings.flatMap((one, at) =>
    rankings.slice(at + 1).map((other): Correlation => {
      const taus = one.ranks.map((ranks, set) => kendallTau(ranks, other.ranks[set]));
      return { between: [one.name, other.name], taus, mean: mean(taus.filter(Number.isFinite)) };
    }),
  );
}
