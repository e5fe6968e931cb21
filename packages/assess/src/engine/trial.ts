import { stratifiedGroupKFold } from "@chalkmark/cv-splits";
import { indicesByKey, pick, range } from "@chalkmark/internal";
import { score } from "@chalkmark/metrics-sra";
import { type CrossValidation, crossValidate } from "./cross-validate.ts";
import type { Context, Probabilities, Target } from "./member.ts";

/** What members said of one target's labelled rows, which they were not fitted on. */
export interface Trial extends Target {
  /** Each row's index in the training rows. */
  rows: number[];
  /** Each row's fold, from 0. What follows the members is fitted on the other folds. */
  folds: number[];
  /** By member. */
  members: Probabilities[];
  /** The same from each member's best epoch on these very rows, where the job watched them. */
  hindsight: Probabilities[];
  /** For the job's extra rows: by fold, then by member. */
  extra: Probabilities[][];
}

/** One class for each row, and the probabilities to report with it. */
export interface Decision {
  classes: number[];
  probabilities: Probabilities;
}

/** Predictions for training rows, by members and a combiner that were fitted without them. */
export interface HeldOut {
  /** The dimension, `identity`, or for answers `seen` or `unseen`. */
  name: string;
  labels: string[];
  /** Indices into the rows that were given, and the fold of each, from 1. */
  rows: number[];
  folds: number[];
  gold: string[];
  predicted: string[];
  /** One column for each of `labels`. */
  probabilities: number[][];
  accuracy: number;
  macroF1: number;
  weightedF1: number;
}

export const FOLDS = 5;

/** A trial for each target. A single held-out part is split again, to score what follows the members. */
export async function runTrials<Input>(
  job: CrossValidation<Input>,
  context: Context,
): Promise<Trial[]> {
  const predictions = await crossValidate(job, context);
  const { targets, groups } = job.training;
  const held = job.folds.flatMap(({ test }) => test);
  const single = job.folds.length === 1;
  const folds = single
    ? splitAgain(pick(targets[0].classes, held), pick(groups, held), context.seed)
    : job.folds.flatMap(({ test }, fold) => test.map(() => fold));
  return targets.map(({ name, labels, classes }, target) => {
    const places = range(held.length).filter((place) => classes[held[place]] >= 0);
    const rows = pick(held, places);
    const joined = (part: "heldOut" | "hindsight"): Probabilities[] =>
      job.members.map((_, member) =>
        pick(
          predictions.flatMap((fold) => fold[part][target][member]),
          places,
        ),
      );
    return {
      name,
      labels,
      rows,
      classes: pick(classes, rows),
      folds: pick(folds, places),
      members: joined("heldOut"),
      hindsight: joined("hindsight"),
      extra: (single ? range(FOLDS).map(() => predictions[0]) : predictions).map(
        ({ extra }) => extra[target],
      ),
    };
  });
}

/** Has `decide` fit on the other folds' places in the trial and decide each fold's, as lists by row. */
export function crossFit<Decided extends object>(
  { folds }: Pick<Trial, "folds">,
  decide: (train: number[], test: number[], fold: number) => Decided,
): Decided {
  const joined: Record<string, unknown[]> = {};
  for (const [fold, test] of indicesByKey(folds)) {
    const train = range(folds.length).filter((place) => folds[place] !== fold);
    for (const [field, values] of Object.entries(decide(train, test, fold))) {
      joined[field] ??= new Array(folds.length);
      for (const [at, place] of test.entries()) joined[field][place] = values[at];
    }
  }
  return joined as Decided;
}

/** Scores a trial's decisions, with the rows at `places` of it, in that order. */
export function scoreTrial(
  { name, labels, rows, folds, classes }: Trial,
  decided: Decision,
  places: readonly number[],
): HeldOut {
  const [gold, predicted] = [classes, decided.classes].map((all) =>
    pick(labels, pick(all, places)),
  );
  const { accuracy, macroF1, weightedF1 } = score(gold, predicted, {
    labels,
    macroOver: "observed",
  });
  return {
    ...{ name, labels: [...labels], gold, predicted, accuracy, macroF1, weightedF1 },
    rows: pick(rows, places),
    folds: places.map((place) => folds[place] + 1),
    probabilities: pick(decided.probabilities, places),
  };
}

/** The places of a trial's rows, in the order of those rows. */
export function inOrder(rows: readonly number[]): number[] {
  return range(rows.length).sort((a, b) => rows[a] - rows[b]);
}

function splitAgain(labels: number[], groups: string[], seed: number): number[] {
  const folds = Math.min(FOLDS, new Set(groups).size);
  const foldOf = labels.map((_, place) => place % FOLDS);
  const parts = folds < 2 ? [] : stratifiedGroupKFold({ labels, groups, folds, seed });
  for (const [fold, { test }] of parts.entries()) for (const place of test) foldOf[place] = fold;
  return foldOf;
}
