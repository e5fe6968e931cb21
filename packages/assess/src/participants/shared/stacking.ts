import { type Fold, groupKFold, kFold } from "@chalkmark/cv-splits";
import { range } from "@chalkmark/internal";
import type { AnswerInput } from "../../answers/types.ts";
import type { Context, Member, Predictor, Training } from "../../engine/member.ts";
import { singleTarget } from "../../engine/members.ts";
import { fitStages, openStages, type Stage } from "../../engine/stack.ts";
import {
  type Classifier,
  type Describe,
  describedMember,
  fitClassifier,
  type Learner,
  openClassifier,
} from "./classifier.ts";
import type { Description } from "./table.ts";

/** Settings of an approach that is fitted once for seen questions and once for unseen ones. */
export interface ScenarioSettings {
  seen: boolean;
  /** The last classifier's. */
  c: number;
}

export interface Stack {
  stages(seen: boolean): Stage<AnswerInput>[];
  /** What stands in for the modules of the training questions. */
  findTopics?(inputs: readonly AnswerInput[]): string[];
  /** What the last classifier reads. */
  describe(outputs: number[], input: AnswerInput, topics: string[], seen: boolean): Description;
}

interface State {
  stages: unknown[];
  topics: string[];
  last: Classifier;
}

const FOLDS = 3;

export function classifierStage(describe: Describe, learner: Learner): Stage<AnswerInput> {
  return { member: describedMember(describe), settings: learner };
}

/** A logistic regression on the outputs of first-level models. */
export function stackedMember({
  stages,
  findTopics,
  describe,
}: Stack): Member<AnswerInput, ScenarioSettings, State> {
  return {
    async fit(
      training: Training<AnswerInput>,
      { seen, c }: ScenarioSettings,
      context: Context,
    ): Promise<State> {
      const folds = foldsOf(training, seen, context.seed);
      const { states, outputs } = await fitStages(stages(seen), training, folds, context);
      const topics = findTopics?.(training.inputs) ?? [];
      const rows = training.inputs.map((input, row) => describe(outputs[row], input, topics, seen));
      const last = await fitClassifier(
        rows,
        training.targets[0],
        { learner: "logistic", c },
        context,
      );
      return { stages: states, topics, last };
    },
    async open(
      state: State,
      { seen }: ScenarioSettings,
      context: Context,
    ): Promise<Predictor<AnswerInput>> {
      const read = await openStages(stages(seen), state.stages, context);
      const classify = openClassifier(state.last);
      return singleTarget(async (inputs) => {
        const outputs = await read(inputs);
        return classify(
          inputs.map((input, row) => describe(outputs[row], input, state.topics, seen)),
        );
      });
    },
  };
}

/** Folds that imitate the scenario: single answers for seen questions, and whole questions for unseen ones. */
function foldsOf({ groups }: Training<AnswerInput>, seen: boolean, seed: number): Fold[] {
  const rows = groups.length;
  if (rows < FOLDS) return [{ train: range(rows), test: range(rows) }];
  return seen || new Set(groups).size < FOLDS
    ? kFold({ rows, folds: FOLDS, seed })
    : groupKFold({ groups, folds: FOLDS, seed });
}
