import { argmax, mean, pick, range } from "@chalkmark/internal";
import type { CrossValidation } from "../engine/cross-validate.ts";
import { AssessError } from "../engine/errors.ts";
import type { Context, Probabilities } from "../engine/member.ts";
import {
  crossFit,
  type HeldOut,
  inOrder,
  runTrials,
  scoreTrial,
  type Trial,
} from "../engine/trial.ts";
import { castingOf } from "./decode.ts";
import {
  applyHead,
  type Evidence,
  fitHead,
  type Head,
  type HeadPredictions,
  isStacked,
  type LabelledEvidence,
  pickEvidence,
  type Recipe,
} from "./head.ts";
import { dialoguesOf, type TutorInput, toInputs } from "./input.ts";
import type { TutorRows } from "./rows.ts";
import type { TutorResponse } from "./types.ts";

/** A trial, with all that a head reads. Its `rows` are indices into the responses as they were given. */
export interface TutorTrial
  extends Trial,
    Omit<LabelledEvidence, "members">,
    Pick<Head, "casting"> {
  unlabelled: Omit<Evidence, "members">;
}

export interface CrossFitOptions extends Context {
  /** The paper's protocol: weights are fitted, and rounds chosen, on the rows that are scored. */
  onScoredRows?: boolean;
  /** Score the likeliest labels, which an assessor gives, and not those of the thresholds. */
  likeliest?: boolean;
}

/** Cross-validates members, which also read the unlabelled responses. */
export async function runTutorTrials(
  job: TutorRows & CrossValidation<TutorInput>,
  responses: readonly TutorResponse[],
  context: Context,
): Promise<TutorTrial[]> {
  const { family, training, dialogues, origins } = job;
  const unlabelled = { inputs: toInputs(responses), dialogues: dialoguesOf(responses) };
  const trials = await runTrials({ ...job, extra: unlabelled.inputs }, context);
  return trials.map(({ rows, ...trial }, target) => {
    if (new Set(pick(training.groups, rows)).size < 2 || new Set(trial.folds).size < 2) {
      const message = `Too few conversations have a label for ${trial.name} to cross-validate on.`;
      throw new AssessError("too-few-rows", message);
    }
    const { classes } = training.targets[target];
    return {
      ...trial,
      unlabelled,
      casting: family === "identity" ? castingOf(classes, dialogues) : undefined,
      rows: pick(origins, rows),
      inputs: pick(training.inputs, rows),
      dialogues: pick(dialogues, rows),
      groups: pick(training.groups, rows),
    };
  });
}

/** Predicts each fold with a head that was fitted on the others. Rows come back in the given order. */
export function crossFitHeads(
  trial: TutorTrial,
  recipe: Recipe,
  options: CrossFitOptions,
): { heldOut: HeldOut & { unconstrained: Probabilities; groups: string[] }; heads: Head[] } {
  const heads: Head[] = [];
  const fitted = options.likeliest ? { ...recipe, thresholds: false } : recipe;
  const total = new Set(trial.folds).size;
  const report = (): void => {
    // Other combiners take a moment.
    if (!isStacked(recipe)) return;
    options.onProgress?.({ stage: stageOf(recipe, options), done: heads.length, total });
  };
  const verdicts = crossFit(trial, (train, test, fold): HeadPredictions => {
    report();
    const scored = pickEvidence(trial, test);
    const inSample = options.onScoredRows && !isStacked(recipe);
    const head = fitHead(trial, fitted, inSample ? trial : pickEvidence(trial, train), {
      ...options,
      unlabelled: { ...trial.unlabelled, members: trial.extra[fold] },
      validation: options.onScoredRows ? scored : undefined,
    });
    heads.push(head);
    const decided = applyHead(head, scored);
    return options.likeliest ? { ...decided, classes: decided.probabilities.map(argmax) } : decided;
  });
  report();
  const places = inOrder(trial.rows);
  const heldOut = {
    ...scoreTrial(trial, verdicts, places),
    unconstrained: pick(verdicts.unconstrained, places),
    groups: pick(trial.groups, places),
  };
  return { heldOut, heads };
}

/** The head that is fitted on a whole trial, and what it makes of the mean of the folds' unlabelled rows. */
export function finalHead(
  trial: TutorTrial,
  recipe: Recipe,
  context: Context,
): { head: Head; guesses: HeadPredictions } {
  const { extra, labels } = trial;
  const members = extra[0].map((rows, member) =>
    rows.map((_, row) =>
      range(labels.length).map((label) => mean(extra.map((fold) => fold[member][row][label]))),
    ),
  );
  const unlabelled = { ...trial.unlabelled, members };
  const head = fitHead(trial, recipe, trial, { ...context, unlabelled });
  return { head, guesses: applyHead(head, unlabelled) };
}

function stageOf({ combiner, pseudolabels }: Recipe, { onScoredRows }: CrossFitOptions): string {
  const kind = combiner.method === "stack" ? `${combiner.learner ?? "logistic"} stack` : "vote";
  const protocol = onScoredRows ? ", by the paper's protocol" : "";
  return `Fitting the ${kind}${pseudolabels ? " with pseudolabels" : ""}${protocol}`;
}
