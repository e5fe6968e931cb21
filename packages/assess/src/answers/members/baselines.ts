import type { DenseMatrix } from "@chalkmark/internal";
import { fitTree, type TreeOptions } from "@chalkmark/learners";
import { overlap, splitWords } from "@chalkmark/text-features";
import type { Context, Member, Predictor, Training } from "../../engine/member.ts";
import { singleTarget } from "../../engine/members.ts";
import { memoByInput } from "../../engine/memo.ts";
import { stackRows } from "../reading/features.ts";
import type { AnswerInput } from "../types.ts";
import { type TreeState, treePredictor } from "./trees.ts";

/** Gives every answer the training labels' shares, and so the most frequent label. */
export const majorityMember: Member<AnswerInput, unknown, number[]> = {
  fit: async ({ targets: [{ labels, classes }] }: Training<AnswerInput>): Promise<number[]> =>
    labels.map((_, label) => classes.filter((each) => each === label).length / classes.length),
  open: async (shares: number[]): Promise<Predictor<AnswerInput>> =>
    singleTarget((inputs) => inputs.map(() => [...shares])),
};

/** Overlap count, F1, Lesk and cosine: the best of each over the references, then with the question. */
const lexicalFeatures: (input: AnswerInput) => number[] = memoByInput((input: AnswerInput) => {
  const answer = splitWords(input.answer.toLowerCase());
  const scores = (text: string): number[] => {
    const { count, f1, lesk, cosine } = overlap(answer, splitWords(text.toLowerCase()));
    return [count, f1, lesk, cosine];
  };
  const best = input.references
    .map(scores)
    .reduce((most, next) => most.map((value, at) => Math.max(value, next[at])));
  return [...best, ...scores(input.question)];
});

const lexicalRows = (inputs: readonly AnswerInput[]): DenseMatrix =>
  stackRows(inputs.map(lexicalFeatures));

export type LexicalSettings = Pick<TreeOptions, "maxDepth" | "minLeafRows" | "minGain" | "maxBins">;

/** SemEval-2013's lexical baseline, with a CART tree for the organisers' C4.5. */
export const lexicalMember: Member<AnswerInput, LexicalSettings, TreeState> = {
  async fit(
    { inputs, targets: [target] }: Training<AnswerInput>,
    settings: LexicalSettings,
    { signal }: Context,
  ): Promise<TreeState> {
    const options = { ...settings, classes: target.labels.length, signal };
    return {
      model: await fitTree(lexicalRows(inputs), target.classes, options),
      rows: inputs.length,
    };
  },
  open: async (state: TreeState): Promise<Predictor<AnswerInput>> =>
    treePredictor(state, lexicalRows),
};
