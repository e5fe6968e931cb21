import { indicesByKey } from "@chalkmark/internal";
import { holmAdjust, mcNemarTest, type Outcomes, wilsonInterval } from "@chalkmark/metrics-sra";
import type { Assessment } from "../types.ts";

export interface Share {
  n: number;
  share: number;
  /** The ends of the 95% interval. */
  low: number;
  high: number;
}

export interface Dimension {
  name: string;
  labels: readonly string[];
  /** The label whose share is reported: `Yes`, where the dimension has it. */
  counted: string;
}

export interface TutorSummary {
  tutor: string;
  n: number;
  dimensions: Record<string, Share & { counts: Record<string, number> }>;
}

export interface Comparison {
  dimension: string;
  first: string;
  second: string;
  /** The first tutor's share minus the second's. */
  difference: number;
  /** Adjusted for the number of pairs compared on this dimension. */
  pValue: number;
  differs: boolean;
}

export interface Summary {
  dimensions: Dimension[];
  tutors: TutorSummary[];
  comparisons: Comparison[];
}

/** Pairs grow with the square of this, and past it the column seldom names tutors. */
export const MOST_COMPARED: number = 30;
const LEVEL: number = 0.05;

/** Each tutor's share of `Yes` on each dimension, and whether each two tutors differ. */
export function summarise(
  responses: readonly { tutor: string; dialogueId: string }[],
  assessments: readonly Assessment[],
  assessed: readonly { name: string; labels: readonly string[] }[],
): Summary {
  const dimensions = assessed.map(({ name, labels }) => ({
    name,
    labels,
    counted: labels.includes("Yes") ? "Yes" : labels[0],
  }));
  const byTutor = [...indicesByKey(responses.map(({ tutor }) => tutor))];
  const outcomes = dimensions.map(({ name, counted }) =>
    byTutor.map(([, rows]) => ({
      hits: rows.map((row) => assessments[row][name].label === counted),
      groups: rows.map((row) => responses[row].dialogueId),
    })),
  );
  const tutors = byTutor.map(([tutor, rows], at) => {
    const entries = dimensions.map(({ name, labels }, dimension) => {
      const given = indicesByKey(rows.map((row) => assessments[row][name].label));
      const counts = Object.fromEntries(
        labels.map((label) => [label, given.get(label)?.length ?? 0]),
      );
      return [name, { ...shareOf(outcomes[dimension][at]), counts }];
    });
    return { tutor, n: rows.length, dimensions: Object.fromEntries(entries) };
  });
  const comparisons =
    tutors.length > MOST_COMPARED
      ? []
      : dimensions.flatMap(({ name }, at) => compare(name, tutors, outcomes[at]));
  return { dimensions, tutors, comparisons };
}

function shareOf({ hits, groups }: Outcomes): Share {
  const { estimate, low, high } = wilsonInterval(hits, { groups });
  return { n: hits.length, share: estimate, low, high };
}

function compare(dimension: string, tutors: TutorSummary[], outcomes: Outcomes[]): Comparison[] {
  const pairs = tutors.flatMap((_, one) => tutors.map((_, other) => [one, other]).slice(one + 1));
  const tests = pairs.map(([one, other]) => mcNemarTest(outcomes[one], outcomes[other]));
  const pValues = holmAdjust(tests.map(({ pValue }) => pValue));
  return pairs.map(([one, other], pair) => ({
    dimension,
    first: tutors[one].tutor,
    second: tutors[other].tutor,
    difference: tests[pair].difference,
    pValue: pValues[pair],
    differs: pValues[pair] < LEVEL,
  }));
}
