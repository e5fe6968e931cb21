import {
  applyCalibrator,
  applyCombiner,
  type Calibrator,
  type Combiner,
  type CombinerMethod,
  type EnsembleInput,
  fitCalibrator,
  fitCombiner,
} from "@chalkmark/ensemble-optimize";
import { argmax, type JobOptions, pick } from "@chalkmark/internal";
import type { Vectoriser } from "@chalkmark/text-features";
import type { Probabilities } from "../engine/member.ts";
import { type Casting, constraintsOf, type Decoded, decodeTutors } from "./decode.ts";
import type { TutorInput } from "./input.ts";
import { fitStackFeatures, stackFeatures } from "./stack-features.ts";

/** How members' probabilities become a label. */
export interface Recipe {
  combiner: CombinerMethod;
  /** Choose labels by class thresholds tuned for macro F1, rather than by the largest probability. */
  thresholds?: boolean;
  /** Fit the combiner again, with the unlabelled responses that it predicts above 0.85. */
  pseudolabels?: boolean;
}

/** What follows the members for one target: a combiner, calibration and a decoder. */
export interface Head {
  name: string;
  labels: readonly string[];
  combiner: Combiner;
  /** The text features that a stacked combiner reads. */
  vectorisers?: Vectoriser[];
  calibrator?: Calibrator;
  thresholds?: Combiner;
  /** Only for identity. */
  casting?: Casting;
}

/** What the members made of some responses. */
export interface Evidence {
  inputs: readonly TutorInput[];
  dialogues: readonly number[];
  members: readonly Probabilities[];
}

export interface LabelledEvidence extends Evidence {
  classes: readonly number[];
  groups: readonly string[];
}

/** A head's verdicts, and its probabilities before the constraint. */
export interface HeadPredictions extends Decoded {
  unconstrained: Probabilities;
}

export interface HeadOptions extends JobOptions {
  seed: number;
  /** Responses for a recipe with pseudolabels. */
  unlabelled?: Evidence;
  /** Rows that a stack stops early on, in place of a share of its own. */
  validation?: LabelledEvidence;
}

export function fitHead(
  { name, labels, casting }: Pick<Head, "name" | "labels" | "casting">,
  recipe: Recipe,
  evidence: LabelledEvidence,
  { seed, signal, unlabelled, validation }: HeadOptions,
): Head {
  const { members, classes, groups } = evidence;
  const vectorisers = isStacked(recipe) ? fitStackFeatures(evidence.inputs) : undefined;
  const pseudolabelled = recipe.pseudolabels && unlabelled?.inputs.length ? unlabelled : undefined;
  const combiner = fitCombiner(
    { ...toEnsembleInput(evidence, vectorisers), labels: classes, groups },
    {
      ...recipe.combiner,
      seed,
      signal,
      validation: validation && {
        ...toEnsembleInput(validation, vectorisers),
        labels: validation.classes,
      },
      unlabelled: pseudolabelled && {
        ...toEnsembleInput(pseudolabelled, vectorisers),
        ...(casting?.exclusive && constraintsOf(casting, pseudolabelled.dialogues)),
      },
    },
  );
  const head: Head = { name, labels, combiner, vectorisers, casting };
  // A stack is overconfident on its own rows, so nothing more can be fitted on them.
  if (isStacked(recipe)) return head;
  const combined = applyCombiner(combiner, { members });
  if (recipe.combiner.method === "macro-f1") {
    head.calibrator = fitCalibrator(combined, classes, { biases: true });
  }
  if (recipe.thresholds) {
    head.thresholds = fitCombiner(
      { members: [combined], labels: classes },
      { method: "macro-f1", weights: "equal", thresholds: true, seed, signal },
    );
  }
  return head;
}

export function applyHead(head: Head, evidence: Evidence): HeadPredictions {
  const { inputs, dialogues } = evidence;
  const combined = applyCombiner(head.combiner, toEnsembleInput(evidence, head.vectorisers));
  const unconstrained = head.calibrator ? applyCalibrator(head.calibrator, combined) : combined;
  if (head.casting)
    return { ...decodeTutors(unconstrained, dialogues, head.casting), unconstrained };
  const scores = head.thresholds
    ? applyCombiner(head.thresholds, { members: [combined] })
    : combined;
  const constrained = inputs.map(() => false);
  return { classes: scores.map(argmax), probabilities: unconstrained, constrained, unconstrained };
}

export function pickEvidence(
  evidence: LabelledEvidence,
  rows: readonly number[],
): LabelledEvidence {
  return {
    inputs: pick(evidence.inputs, rows),
    dialogues: pick(evidence.dialogues, rows),
    members: evidence.members.map((probabilities) => pick(probabilities, rows)),
    classes: pick(evidence.classes, rows),
    groups: pick(evidence.groups, rows),
  };
}

export function isStacked({ combiner }: Recipe): boolean {
  return combiner.method === "stack" || combiner.method === "vote";
}

function toEnsembleInput({ members, inputs }: Evidence, vectorisers?: Vectoriser[]): EnsembleInput {
  return { members, features: vectorisers && stackFeatures(vectorisers, inputs) };
}
