import { markOf } from "@chalkmark/assess";
import { type TotalsTable, totalsTable } from "@chalkmark/marking/node";
import { cohenKappa, rmse, score } from "@chalkmark/metrics-sra";
import { printableLine } from "../shell/printable.ts";
import {
  asText,
  counted,
  firstRowsText,
  percent,
  type Table,
  tableOfColumns,
  textTable,
} from "../shell/text-table.ts";
import type { Graded, Tally } from "./tally.ts";

/** A total as `--json` prints it. */
interface PointsTotal {
  student: string;
  attempt?: number;
  /** Null for a student who did not submit. */
  points: number | null;
  /** What the best label on each answer, and full marks on other questions, would have earned. */
  possible: number;
  answers: number;
  review: number;
}

/** What `--json` prints beside the rows. */
export interface Summary {
  n: number;
  /** How many of the answers the grader was trained on. */
  trainedOn: number;
  labels: readonly string[];
  counts: Record<string, number>;
  review?: { below: number; n: number };
  /** Agreement with the labels that the file had. */
  scores?: {
    n: number;
    accuracy: number;
    macroF1: number;
    weightedF1: number;
    rmse?: number;
    quadraticKappa?: number;
  };
  totals?: PointsTotal[];
  /** The questions that were not graded, and keep the export's own scores. */
  otherQuestions?: string[];
}

const SHOWN_LINES: number = 200;

export function summarise(tally: Tally): Summary {
  const { labels, reviewBelow } = tally.layout;
  return {
    n: tally.confidence.length,
    trainedOn: tally.trainedOn,
    labels,
    counts: Object.fromEntries(tally.counts),
    review: reviewBelow === undefined ? undefined : { below: reviewBelow, n: tally.review },
    scores: scoresOf(tally),
    totals: tally.totals?.all.length ? totalsOf(tally) : undefined,
    otherQuestions: tally.otherQuestions.size > 0 ? [...tally.otherQuestions] : undefined,
  };
}

function totalsOf({ totals, layout: { attempt: choice } }: Tally): PointsTotal[] | undefined {
  return (choice ? totals?.chosen(choice) : totals?.all)?.map(
    ({ student, attempt, mark = null, outOf, answers, unchecked }) => ({
      ...{ student, attempt, points: mark, possible: outOf, answers, review: unchecked },
    }),
  );
}

export function pointsTable({ totals = [], review }: Summary, most?: number): TotalsTable {
  const shown = totals.slice(0, most).map(({ points, possible, ...total }) => ({
    ...total,
    ...{
      mark: points ?? undefined,
      outOf: possible,
      unchecked: review ? total.review : total.answers,
    },
  }));
  return totalsTable(shown, review ? "To review" : "Answers");
}

function scoresOf({
  labelled: { gold, predicted, expected },
  foreignLabel,
}: Tally): Summary["scores"] {
  if (gold.length === 0 || foreignLabel !== undefined) return undefined;
  const { accuracy, macroF1, weightedF1 } = score(gold, predicted);
  const scores = { n: gold.length, accuracy, macroF1, weightedF1 };
  if (expected.length === 0) return scores;
  const marks = gold.map(markOf);
  const quadraticKappa = cohenKappa(marks, predicted.map(markOf), { weights: "quadratic" });
  return { ...scores, rmse: rmse(marks, expected), quadraticKappa };
}

export function summaryText(summary: Summary): string {
  const { n, counts, labels, review, scores, totals, otherQuestions } = summary;
  const rows = labels.map((label) => [label, counts[label], percent(counts[label] / n)]);
  const parts = [textTable({ columns: ["Label", "Answers", "Share"], rows })];
  if (totals) parts.push(firstRowsText(asText(pointsTable(summary, SHOWN_LINES)), totals.length));
  if (otherQuestions) {
    const names = otherQuestions
      .slice(0, SHOWN_LINES)
      .map((name) => `  ${printableLine(name, 100)}`);
    parts.push(["Not graded, so the export's own scores stand:", ...names].join("\n"));
  }
  if (review) {
    parts.push(
      `To review: ${counted(review.n, "answer")} (${percent(review.n / n)}) with confidence below ${review.below}.`,
    );
  }
  if (scores) {
    const [accuracy, macro, weighted] = [scores.accuracy, scores.macroF1, scores.weightedF1].map(
      (value) => value.toFixed(3),
    );
    const asMarks =
      scores.rmse === undefined
        ? ""
        : `, quadratic kappa ${scores.quadraticKappa?.toFixed(3)}, RMSE of the expected mark ${scores.rmse.toFixed(3)}`;
    parts.push(
      `Against the file's ${counted(scores.n, "label")}: accuracy ${accuracy}, macro F1 ${macro}, weighted F1 ${weighted}${asMarks}.`,
    );
  }
  return parts.join("\n\n");
}

/** Some graded answers for a person to read, without the columns that are blank throughout. */
export function answersTable(graded: readonly Graded[], questionLength: "id" | "text"): Table {
  return tableOfColumns({
    Student: graded.map(({ answer }) => answer.student),
    Question: graded.map(({ answer: { questionId, question } }) =>
      questionLength === "id" ? (questionId ?? question) : (question ?? questionId),
    ),
    Answer: graded.map(({ answer }) => answer.answer),
    Predicted: graded.map(({ grade }) => grade.label),
    Confidence: graded.map(({ grade }) => grade.confidence.toFixed(2)),
    Missing: graded.map(({ grade }) => grade.missing.join("; ")),
    Contradicted: graded.map(({ grade }) => grade.contradicted.join("; ")),
  });
}
