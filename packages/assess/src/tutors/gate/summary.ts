import { indicesByKey } from "@chalkmark/internal";
import { holmAdjust, mcNemarTest, wilsonInterval } from "@chalkmark/metrics-sra";
import { checkMeasure, dimensionMeasure, type Log, type Sample, sampleOf } from "./measures.ts";
import type { Comparison, Dimension, Share, Summary, TutorSummary } from "./types.ts";

/** Pairs grow with the square of this, and past it the column seldom names tutors. */
export const MOST_COMPARED: number = 30;
export const LEVEL: number = 0.05;

/** Each tutor's shares of `Yes` and of findings, and whether each two tutors differ on a dimension. */
export function summarise(log: Log, dimensions: Dimension[]): Summary {
  const tutors = [...log.tutors].map(([tutor, rows]): TutorSummary => {
    const shares = dimensions.map((dimension) => {
      const { name, labels } = dimension;
      const given = indicesByKey(rows.map((row) => log.responses[row].dimensions[name].label));
      const counts = Object.fromEntries(labels.map((one) => [one, given.get(one)?.length ?? 0]));
      return [name, { ...shareOf(sampleOf(log, tutor, dimensionMeasure(dimension))), counts }];
    });
    const checks = log.checks.map((check) => [
      check,
      shareOf(sampleOf(log, tutor, checkMeasure(check))),
    ]);
    return {
      tutor,
      n: rows.length,
      dimensions: Object.fromEntries(shares),
      checks: Object.fromEntries(checks),
    };
  });
  const compared = tutors.length > MOST_COMPARED ? [] : dimensions;
  return { dimensions, tutors, comparisons: compared.flatMap((one) => compare(log, one)) };
}

function shareOf({ hits, groups }: Sample): Share {
  if (hits.length === 0) return { n: 0, share: null, low: null, high: null };
  const { estimate, low, high } = wilsonInterval(hits, { groups });
  return { n: hits.length, share: estimate, low, high };
}

function compare(log: Log, dimension: Dimension): Comparison[] {
  const samples = [...log.tutors.keys()]
    .map((tutor) => ({ tutor, ...sampleOf(log, tutor, dimensionMeasure(dimension)) }))
    .filter(({ rows }) => rows.length > 0);
  const tests = samples.flatMap((one, at) =>
    samples
      .slice(at + 1)
      .map((other) => ({ first: one.tutor, second: other.tutor, ...mcNemarTest(one, other) })),
  );
  const pValues = holmAdjust(tests.map(({ pValue }) => pValue));
  return tests.map((test, at) => ({
    dimension: dimension.name,
    ...test,
    pValue: pValues[at],
    differs: pValues[at] < LEVEL,
  }));
}
