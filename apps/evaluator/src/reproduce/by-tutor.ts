import type { Outcome } from "@chalkmark/assess";
import { indicesByKey, mean, pick } from "@chalkmark/internal";
import { bootstrap } from "@chalkmark/metrics-sra";
import { type Section, sharesChart } from "../report/index.ts";
import type { TitledTable } from "./result.ts";
import type { TutorRun } from "./tutor-run.ts";

/** The paper's section 6.1: how often the annotators, and we, find each tutor actionable. */
export function actionabilityByTutor(
  run: TutorRun,
  { rows, gold, predicted, groups, labels }: Outcome,
): { table: TitledTable; section: Section } {
  const title = "Actionability by tutor";
  const tutors = rows.map((row) => run.rows[row].tutor);
  const shareOfYes = (given: readonly string[]): number =>
    mean(given.map((label) => Number(label === "Yes")));
  const shares = [...indicesByKey(tutors)].map(([tutor, own]) => {
    const annotated = pick(gold, own);
    const interval = bootstrap((drawn) => shareOfYes(pick(annotated, drawn)), {
      groups: pick(groups, own),
      seed: run.options.seed,
    });
    return { tutor, count: own.length, ...interval, ours: shareOfYes(pick(predicted, own)) };
  });
  return {
    table: {
      title,
      columns: ["Tutor", "Responses", "Share of Yes, annotated", "95% from", "to", "Predicted"],
      rows: shares
        .sort((a, b) => b.estimate - a.estimate)
        .map(({ tutor, count, estimate, low, high, ours }) => [
          tutor,
          count,
          estimate,
          low,
          high,
          ours,
        ]),
    },
    section: {
      title,
      blocks: [sharesChart({ groups: tutors, assigned: gold, labels }, { title: "As annotated" })],
    },
  };
}
