import type { Outcome } from "@chalkmark/assess";
import { indicesByKey, mean, pick } from "@chalkmark/internal";
import { bootstrap } from "@chalkmark/metrics-sra";
import { sharesChart } from "../report/index.ts";
import type { Figure } from "./result.ts";
import type { TutorRun } from "./tutor-run.ts";

/** The paper's section 6.1: how often the annotators, and we, find each tutor actionable. */
export function actionabilityByTutor(
  run: TutorRun,
  { rows, gold, predicted, groups, labels }: Outcome,
): Figure {
  const title = "Actionability by tutor";
  const tutors = rows.map((row) => run.rows[row].tutor);
  const shareOfYes = (given: readonly string[]): number =>
    mean(given.map((label) => Number(label === "Yes")));
  const shares = [...indicesByKey(tutors)].map(([tutor, own]) => {
    const annotated = pick(gold, own);
    const { estimate, low, high } = bootstrap((drawn) => shareOfYes(pick(annotated, drawn)), {
      groups: pick(groups, own),
      seed: run.options.seed,
    });
    return {
      estimate,
      cells: [tutor, own.length, estimate, low, high, shareOfYes(pick(predicted, own))],
    };
  });
  return {
    table: {
      title,
      columns: ["Tutor", "Responses", "Share of Yes, annotated", "95% from", "to", "Predicted"],
      rows: shares.sort((a, b) => b.estimate - a.estimate).map(({ cells }) => cells),
    },
    section: {
      title,
      blocks: [sharesChart({ groups: tutors, assigned: gold, labels }, { title: "As annotated" })],
    },
  };
}
