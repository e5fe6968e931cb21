import { groupKFold, kFold } from "@chalkmark/cv-splits";
import { breathe, pick } from "@chalkmark/internal";
import type { Context, Training } from "../../../engine/member.ts";
import { subset } from "../../../engine/training.ts";
import type { AnswerInput } from "../../input.ts";
import {
  type Classifier,
  type Describe,
  fitClassifier,
  type Learner,
  openClassifier,
} from "./classifier.ts";

/** Gives some numbers for each answer. */
export type Reader = (inputs: readonly AnswerInput[]) => number[][];

/** A first-level model, whose outputs are features for a second. */
export interface Stage<State = unknown> {
  fit(training: Training<AnswerInput>, context: Context): Promise<State>;
  open(state: State): Reader;
}

/** Settings of an approach that is fitted once for seen questions and once for unseen ones. */
export interface ScenarioSettings {
  seen: boolean;
  /** The last classifier's. */
  c: number;
}

const FOLDS = 3;

export function classifierStage(describe: Describe, learner: Learner): Stage<Classifier> {
  return {
    fit: ({ inputs, targets }: Training<AnswerInput>, context: Context): Promise<Classifier> =>
      fitClassifier(inputs.map(describe), targets[0], learner, context),
    open(state: Classifier): Reader {
      const classify = openClassifier(state);
      return (inputs: readonly AnswerInput[]): number[][] => classify(inputs.map(describe));
    },
  };
}

/**
 * Fits the stages, and gives their out-of-fold outputs for the training rows. The folds imitate the
 * scenario: single answers are held out for seen questions, and whole questions for unseen ones.
 */
export async function fitStages(
  stages: readonly Stage[],
  training: Training<AnswerInput>,
  seen: boolean,
  context: Context,
): Promise<{ states: unknown[]; outputs: number[][] }> {
  const fitAll = async (rows: Training<AnswerInput>): Promise<unknown[]> => {
    await breathe(context.signal);
    return Promise.all(stages.map((stage) => stage.fit(rows, context)));
  };
  const { inputs, groups } = training;
  const { seed } = context;
  const states = await fitAll(training);
  if (inputs.length < FOLDS) return { states, outputs: openStages(stages, states)(inputs) };
  const folds =
    seen || new Set(groups).size < FOLDS
      ? kFold({ rows: inputs.length, folds: FOLDS, seed })
      : groupKFold({ groups, folds: FOLDS, seed });
  const outputs = new Array<number[]>(inputs.length);
  for (const { train, test } of folds) {
    const read = openStages(stages, await fitAll(subset(training, train)));
    for (const [at, row] of read(pick(inputs, test)).entries()) outputs[test[at]] = row;
  }
  return { states, outputs };
}

/** All the stages' outputs, side by side. */
export function openStages(stages: readonly Stage[], states: readonly unknown[]): Reader {
  const readers = stages.map((stage, at) => stage.open(states[at]));
  return (inputs: readonly AnswerInput[]): number[][] => {
    const blocks = readers.map((read) => read(inputs));
    return inputs.map((_, row) => blocks.flatMap((block) => block[row]));
  };
}
