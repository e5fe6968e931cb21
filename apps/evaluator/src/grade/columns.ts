import type { Grade } from "@chalkmark/assess";
import type { Cell } from "@chalkmark/corpora";
import type { AttemptChoice } from "@chalkmark/marking";
import { rounded } from "../shell/rounded.ts";

/** What decides the columns that a grade is written in. */
export interface GradeLayout {
  labels: readonly string[];
  /** Whether the grader is the user's own, and so may have seen a question and its answers. */
  trained?: boolean;
  /** Whether the labels are marks, and so have an expected value. */
  marks?: boolean;
  reviewBelow?: number;
  /** The mark for each label. */
  points?: ReadonlyMap<string, number>;
  /** Which of each student's attempts the summary lists. By default, all. */
  attempt?: AttemptChoice;
  /** Keep evidence as lists, for JSON, rather than joining it into text. */
  structured?: boolean;
}

/** The headers of `gradeCells`. */
export function gradeColumns({
  labels,
  trained,
  marks,
  reviewBelow,
  points,
}: GradeLayout): string[] {
  return [
    "predicted",
    "confidence",
    ...(marks ? ["expected"] : []),
    ...(reviewBelow === undefined ? [] : ["review"]),
    ...(points ? ["predicted_points"] : []),
    ...labels.map((label) => `p_${label}`),
    "covered",
    "missing",
    "contradicted",
    ...(trained ? ["seen", "nearest"] : []),
  ];
}

export function gradeCells(grade: Grade, layout: GradeLayout): Cell[] {
  const { labels, trained, marks, reviewBelow, points, structured } = layout;
  const list = (texts: string[]): Cell => (structured ? texts : texts.join("; "));
  const near = (): Cell =>
    structured
      ? grade.nearest
      : list(grade.nearest.map(({ id, label }) => (id ? `${id} (${label})` : label)));
  return [
    grade.label,
    rounded(grade.confidence),
    ...(marks ? [rounded(grade.expected as number)] : []),
    ...(reviewBelow === undefined ? [] : [needsReview(grade, layout)]),
    ...(points ? [points.get(grade.label) ?? 0] : []),
    ...labels.map((label) => rounded(grade.probabilities[label])),
    list(grade.covered),
    list(grade.missing),
    list(grade.contradicted),
    ...(trained ? [grade.seen, near()] : []),
  ];
}

/** Judged on the confidence as written, so that the two columns agree. A guess is always reviewed. */
export function needsReview(
  { confidence, readable }: Grade,
  { reviewBelow = 0 }: GradeLayout,
): boolean {
  return !readable || rounded(confidence) < reviewBelow;
}
