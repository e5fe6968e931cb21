import type { DenseMatrix } from "@chalkmark/internal";
import {
  type BoostingOptions,
  checkModel,
  fitBoosting,
  type Model,
  predict,
} from "@chalkmark/learners";
import type { Context, Member, Predictor, Target, Training } from "../../engine/member.ts";
import { singleTarget } from "../../engine/members.ts";
import { measures, stackRows } from "../reading/features.ts";
import type { AnswerInput } from "../types.ts";
import { smooth } from "./smooth.ts";

export type TreeSettings = Pick<
  BoostingOptions,
  "rounds" | "learningRate" | "maxLeaves" | "minLeafRows" | "l2" | "columnFraction" | "maxBins"
>;

export interface TreeState {
  model: Model;
  rows: number;
}

export function fitTrees(
  features: DenseMatrix,
  target: Target,
  settings: TreeSettings,
  { seed, signal }: Context,
): TreeState {
  // Small tables need smaller leaves, or no tree could split.
  const minLeafRows = Math.min(settings.minLeafRows ?? 20, Math.ceil(2 + features.rows / 25));
  const options = { ...settings, minLeafRows, classes: target.labels.length, seed, signal };
  return { model: fitBoosting(features, target.classes, options), rows: features.rows };
}

export function treePredictor(
  state: TreeState,
  featuresOf: (inputs: readonly AnswerInput[]) => DenseMatrix,
): Predictor<AnswerInput> {
  const model = checkModel(state.model);
  return singleTarget((inputs) => smooth(predict(model, featuresOf(inputs)), state.rows));
}

const measured = (inputs: readonly AnswerInput[]): DenseMatrix => stackRows(inputs.map(measures));

/** Boosted trees on the measures of overlap. It knows no word, so it suits any subject. */
export const treesMember: Member<AnswerInput, TreeSettings, TreeState> = {
  fit: async (
    { inputs, targets }: Training<AnswerInput>,
    settings: TreeSettings,
    context: Context,
  ): Promise<TreeState> => fitTrees(measured(inputs), targets[0], settings, context),
  open: async (state: TreeState): Promise<Predictor<AnswerInput>> => treePredictor(state, measured),
};
