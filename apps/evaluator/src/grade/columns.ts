import type { Grade } from "@chalkmark/assess";
import type { Cell } from "@chalkmark/corpora";

/** What decides the columns that a grade is written in. */
export interface GradeLayout {
  labels: readonly string[];
  /** Whether the grader may know graded answers to show. */
  nearest?: boolean;
  reviewBelow?: number;
  /** The mark for each label. */
  points?: ReadonlyMap<string, number>;
  /** Keep evidence as lists, for JSON, rather than joining it into text. */
  structured?: boolean;
}

/** The headers of `gradeCells`. */
export function gradeColumns({ labels, nearest, reviewBelow, points }: GradeLayout): string[] {
  return [
    "predicted",
    "confidence",
    ...(reviewBelow === undefined ? [] : ["review"]),
    ...(points ? ["predicted_points"] : []),
    ...labels.map((label) => `p_${label}`),
    "covered",
    "missing",
    "contradicted",
    ...(nearest ? ["nearest"] : []),
  ];
}

export function gradeCells(grade: Grade, layout: GradeLayout): Cell[] {
  const { labels, nearest, reviewBelow, points, structured } = layout;
  const list = (texts: string[]): Cell => (structured ? texts : texts.join("; "));
  const near = (): Cell =>
    structured
      ? grade.nearest
      : list(grade.nearest.map(({ answer, label }) => `${answer} (${label})`));
  return [
    grade.label,
    rounded(grade.confidence),
    ...(reviewBelow === undefined ? [] : [needsReview(grade, layout)]),
    ...(points ? [points.get(grade.label) ?? 0] : []),
    ...labels.map((label) => rounded(grade.probabilities[label])),
    list(grade.covered),
    list(grade.missing),
    list(grade.contradicted),
    ...(nearest ? [near()] : []),
  ];
}

/** Judged on the confidence as written, so that the two columns never disagree. */
export function needsReview({ confidence }: Grade, { reviewBelow = 0 }: GradeLayout): boolean {
  return rounded(confidence) < reviewBelow;
}

export function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
