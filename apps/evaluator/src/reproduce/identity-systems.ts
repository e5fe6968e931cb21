import type { Outcome, Recipe } from "@chalkmark/assess";
import { type AssignMethod, assign } from "@chalkmark/constraint-assign";
import type { StackMethod } from "@chalkmark/ensemble-optimize";
import { argmax, indicesByKey, pick } from "@chalkmark/internal";
import { score } from "@chalkmark/metrics-sra";
import { isPaper } from "./options.ts";
import type { Figure } from "./result.ts";
import type { TutorRun } from "./tutor-run.ts";

export type Growth = "leaf-wise" | "depth-wise" | "symmetric";

/** `argmax` ignores the constraint. `required` is `log`, with the tutors that every dialogue has. */
export type Decoder = "argmax" | AssignMethod | "required";

export const GROWTHS: readonly Growth[] = ["leaf-wise", "depth-wise", "symmetric"];

/** Outside the paper's presets, the meta-models take fewer and longer steps. */
const QUICK: StackMethod["boosting"] = {
  learningRate: 0.1,
  rounds: 150,
  patience: 15,
  columnFraction: 0.3,
};

/** One of the paper's three meta-models. */
export function metaModel(learner: Growth, preset?: string, pseudolabels = false): Recipe {
  const boosting = isPaper(preset) ? undefined : QUICK;
  return { combiner: { method: "stack", learner, boosting }, pseudolabels };
}

/** The same probabilities under another decoder. */
export function decoded(run: TutorRun, outcome: Outcome, decoder: Decoder): Outcome {
  const { unconstrained, labels, gold } = outcome;
  const groups = outcome.rows.map((row) => run.rows[row].dialogueId as string);
  const casts = [...indicesByKey(groups).values()].map((rows) => pick(gold, rows));
  const regulars = labels.flatMap((tutor, at) =>
    casts.every((cast) => cast.includes(tutor)) ? [at] : [],
  );
  const constraints = decoder === "required" ? { groups, required: regulars } : { groups };
  const classes =
    decoder === "argmax"
      ? unconstrained.map(argmax)
      : assign(unconstrained, { ...constraints, method: decoder === "required" ? "log" : decoder });
  const predicted = pick(labels, classes);
  const { accuracy, macroF1, weightedF1 } = score(gold, predicted, { labels });
  return { ...outcome, predicted, probabilities: unconstrained, accuracy, macroF1, weightedF1 };
}

/** The paper's Figure 1: the top ten features, and the gain by member and class. */
export function importanceOf({ importance, labels }: Outcome): Figure {
  const title = "Feature importance in the leaf-wise meta-model";
  const members = [...new Set(importance.flatMap(({ member }) => member ?? []))];
  const values = members.map((member) =>
    labels.map(
      (label) => importance.find((one) => one.member === member && one.label === label)?.share ?? 0,
    ),
  );
  const top = importance.slice(0, 10);
  const rows = top.map(({ feature, share }) => ({ name: feature, value: share }));
  return {
    table: {
      title,
      columns: ["Feature", "Share of gain"],
      rows: top.map(({ feature, share }) => [feature, share]),
    },
    section: {
      title,
      blocks: [
        { kind: "bars", title: "Feature importance", measure: "Importance", rows },
        { kind: "heatmap", title: "By member and tutor", rows: members, columns: labels, values },
      ],
    },
  };
}
