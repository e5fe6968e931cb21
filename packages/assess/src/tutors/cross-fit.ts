import { indicesByKey, pick, range } from "@chalkmark/internal";
import { AssessError } from "../engine/errors.ts";
import type { Probabilities } from "../engine/member.ts";
import { castingOf } from "./decode.ts";
import {
  applyHead,
  type Evidence,
  fitHead,
  type Head,
  type HeadOptions,
  isStacked,
  type LabelledEvidence,
  pickEvidence,
  type Recipe,
} from "./head.ts";
import type { TutorRows } from "./rows.ts";
import type { HeldOut } from "./types.ts";

/** One target's held-out rows that have a label, with what the members made of them. */
export interface Trial extends Pick<Head, "name" | "labels" | "casting"> {
  evidence: LabelledEvidence;
  /** Each row's index among the rows that were given, and its fold, from 0. */
  origins: number[];
  folds: number[];
}

export interface CrossFitOptions extends Omit<HeadOptions, "unlabelled" | "validation"> {
  /** For each fold, what members that never saw it made of the unlabelled responses. */
  unlabelled?: readonly Evidence[];
  /** The paper's protocol: weights are fitted, and rounds chosen, on the rows that are scored. */
  onScoredRows?: boolean;
}

export interface CrossFitted {
  heldOut: HeldOut;
  unconstrained: Probabilities;
  heads: Head[];
}

/** `probabilities` is [target][member], for the training rows `held`, which lie in `folds`. */
export function toTrials(
  { family, training, dialogues, origins }: TutorRows,
  held: readonly number[],
  folds: readonly number[],
  probabilities: readonly Probabilities[][],
): Trial[] {
  return training.targets.map(({ name, labels, classes }, target) => {
    const places = range(held.length).filter((place) => classes[held[place]] >= 0);
    const rows = pick(held, places);
    if (new Set(pick(folds, places)).size < 2) {
      const message = `Too few conversations have a label for ${name} to cross-validate on.`;
      throw new AssessError("too-few-rows", message);
    }
    return {
      name,
      labels,
      casting: family === "identity" ? castingOf(classes, dialogues) : undefined,
      origins: pick(origins, rows),
      folds: pick(folds, places),
      evidence: {
        inputs: pick(training.inputs, rows),
        dialogues: pick(dialogues, rows),
        groups: pick(training.groups, rows),
        classes: pick(classes, rows),
        members: probabilities[target].map((member) => pick(member, places)),
      },
    };
  });
}

/** Predicts each fold with a head that was fitted on the others. Rows come back in the given order. */
export function crossFitHeads(trial: Trial, recipe: Recipe, options: CrossFitOptions): CrossFitted {
  const { name, labels, evidence, origins, folds } = trial;
  const all = range(folds.length);
  const verdicts: { label: string; probabilities: number[]; unconstrained: number[] }[] = [];
  const parts = [...indicesByKey(folds)];
  const report = (done: number): void => {
    // Other combiners take a moment.
    if (!isStacked(recipe)) return;
    options.onProgress?.({ stage: stageOf(recipe, options), done, total: parts.length });
  };
  const heads = parts.map(([fold, test], done) => {
    report(done);
    const scored = pickEvidence(evidence, test);
    const inSample = options.onScoredRows && !isStacked(recipe);
    const fitted = inSample ? all : all.filter((row) => folds[row] !== fold);
    const head = fitHead(trial, recipe, pickEvidence(evidence, fitted), {
      ...options,
      unlabelled: options.unlabelled?.[fold],
      validation: options.onScoredRows ? scored : undefined,
    });
    const { classes, probabilities, unconstrained } = applyHead(head, scored);
    for (const [at, row] of test.entries()) {
      verdicts[row] = {
        label: labels[classes[at]],
        probabilities: probabilities[at],
        unconstrained: unconstrained[at],
      };
    }
    return head;
  });
  report(parts.length);
  const order = all.toSorted((a, b) => origins[a] - origins[b]);
  const heldOut: HeldOut = {
    name,
    labels: [...labels],
    rows: pick(origins, order),
    gold: order.map((row) => labels[evidence.classes[row]]),
    predicted: order.map((row) => verdicts[row].label),
    probabilities: order.map((row) => verdicts[row].probabilities),
  };
  return { heldOut, unconstrained: order.map((row) => verdicts[row].unconstrained), heads };
}

function stageOf({ combiner, pseudolabels }: Recipe, { onScoredRows }: CrossFitOptions): string {
  const kind = combiner.method === "stack" ? `${combiner.learner ?? "logistic"} stack` : "vote";
  const protocol = onScoredRows ? ", by the paper's protocol" : "";
  return `Fitting the ${kind}${pseudolabels ? " with pseudolabels" : ""}${protocol}`;
}
