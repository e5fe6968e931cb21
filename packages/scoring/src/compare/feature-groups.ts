import { type AnyMetric, ranksOf } from "@chalkmark/metrics-sra";
import type { Tags } from "./tags.ts";
import type { FeatureGroup, RunResult } from "./types.ts";

/** The best and median score of the runs with and without each feature (Tables 9 to 11). */
export function featureGroups(
  systems: readonly RunResult[],
  tags: Tags,
  metric: AnyMetric,
): FeatureGroup[] {
  const tagged = systems.filter(({ name }) => tags.byRun.has(name));
  const scenarios = Object.keys(tagged[0]?.means ?? {}) as FeatureGroup["scenario"][];
  return tags.features.flatMap((feature) =>
    scenarios.flatMap((scenario) =>
      [true, false].flatMap((uses): FeatureGroup[] => {
        const members = tagged.filter(({ name }) => tags.byRun.get(name)?.has(feature) === uses);
        if (members.length === 0) return [];
        const values = members.map(({ means }) => means[scenario] as number);
        const top = ranksOf(values, metric).indexOf(1);
        return [
          {
            feature,
            scenario,
            uses,
            n: members.length,
            bestRun: members[top].name,
            best: values[top],
            median: median(values),
          },
        ];
      }),
    ),
  );
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
