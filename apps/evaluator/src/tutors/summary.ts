import type { Assessment } from "@chalkmark/assess";
import { encodeKeys, indicesByKey } from "@chalkmark/internal";
import {
  adjustForMany,
  equalSharesPValue,
  type Share,
  shareInterval,
  type Tallies,
} from "./statistics.ts";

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
  const conversations = encodeKeys(responses.map(({ dialogueId }) => dialogueId)).codes;
  const byTutor = [...indicesByKey(responses.map(({ tutor }) => tutor))];
  const tallies = dimensions.map(({ name, counted }) =>
    byTutor.map(([, rows]) =>
      tally(rows, conversations, (row) => assessments[row][name].label === counted),
    ),
  );
  const tutors = byTutor.map(([tutor, rows], at) => {
    const entries = dimensions.map(({ name, labels }, dimension) => {
      const given = indicesByKey(rows.map((row) => assessments[row][name].label));
      const counts = Object.fromEntries(
        labels.map((label) => [label, given.get(label)?.length ?? 0]),
      );
      return [name, { ...shareInterval(tallies[dimension][at]), counts }];
    });
    return { tutor, n: rows.length, dimensions: Object.fromEntries(entries) };
  });
  const comparisons =
    tutors.length > MOST_COMPARED
      ? []
      : dimensions.flatMap(({ name }, at) => compare(name, tutors, tallies[at]));
  return { dimensions, tutors, comparisons };
}

function tally(
  rows: number[],
  conversations: ArrayLike<number>,
  isHit: (row: number) => boolean,
): Tallies {
  const tallies = new Map<number, { hits: number; n: number }>();
  for (const row of rows) {
    const { hits, n } = tallies.get(conversations[row]) ?? { hits: 0, n: 0 };
    tallies.set(conversations[row], { hits: hits + Number(isHit(row)), n: n + 1 });
  }
  return tallies;
}

function compare(dimension: string, tutors: TutorSummary[], tallies: Tallies[]): Comparison[] {
  const pairs = tutors.flatMap((_, one) => tutors.map((_, other) => [one, other]).slice(one + 1));
  const pValues = adjustForMany(
    pairs.map(([one, other]) => equalSharesPValue(tallies[one], tallies[other])),
  );
  const share = (at: number): number => tutors[at].dimensions[dimension].share;
  return pairs.map(([one, other], pair) => ({
    dimension,
    first: tutors[one].tutor,
    second: tutors[other].tutor,
    difference: share(one) - share(other),
    pValue: pValues[pair],
    differs: pValues[pair] < LEVEL,
  }));
}
