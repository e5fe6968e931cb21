import { type DenseMatrix, sum } from "@chalkmark/internal";
import type { Context, Member, Predictor, Training } from "../../engine/member.ts";
import { GradedAnswers, type GradedSet, gradedSets } from "../graded-answers.ts";
import { compare } from "../reading/comparison.ts";
import { measures, stackRows } from "../reading/features.ts";
import type { AnswerInput } from "../types.ts";
import { fitTrees, type TreeSettings, type TreeState, treePredictor } from "./trees.ts";

interface NearestState extends TreeState {
  /** `closeness` is each graded answer's to the reference. */
  sets: (GradedSet & { closeness: number[] })[];
}

/** Boosted trees on how an answer stands to the graded answers of each label, and to the reference. */
export const nearestMember: Member<AnswerInput, TreeSettings, NearestState> = {
  async fit(
    { inputs, targets: [target] }: Training<AnswerInput>,
    settings: TreeSettings,
    context: Context,
  ): Promise<NearestState> {
    const { sets: plain, rows } = gradedSets(inputs, target.classes);
    const sets = plain.map((set, at) => ({
      ...set,
      closeness: rows[at].map((row) => closenessOf(inputs[row])),
    }));
    const places = new Map(rows.flatMap((kept) => kept.map((row, place) => [row, place])));
    const features = featuresOf(inputs, new GradedAnswers(sets), target.labels.length, places);
    return { ...fitTrees(features, target, settings, context), sets };
  },

  async open(state: NearestState): Promise<Predictor<AnswerInput>> {
    const graded = new GradedAnswers(state.sets);
    return treePredictor(state, (inputs) => featuresOf(inputs, graded, state.model.classes));
  },
};

function closenessOf(input: AnswerInput): number {
  return Math.fround(compare(input).matches[0].closeness);
}

/** `places` finds each training row among the graded answers, so that it is not its own neighbour. */
function featuresOf(
  inputs: readonly AnswerInput[],
  graded: GradedAnswers<NearestState["sets"][number]>,
  classes: number,
  places?: Map<number, number>,
): DenseMatrix {
  const rows = graded.similarities(inputs).map((cosines, row) => {
    const input = inputs[row];
    const own = places?.get(row);
    if (own !== undefined) cosines[own] = -1;
    const set = graded.setOf(input) ?? { classes: [], closeness: [] };
    return [...measures(input), ...neighbourhood(cosines, set, closenessOf(input), classes)];
  });
  return stackRows(rows);
}

function neighbourhood(
  cosines: Float32Array,
  set: { classes: readonly number[]; closeness: readonly number[] },
  closeness: number,
  classes: number,
): number[] {
  const [best, sharp, broad] = [0, 0, 0].map(() => new Array<number>(classes).fill(0));
  const top = Math.max(1e-6, ...cosines);
  let nearCloseness = 0;
  let broadCloseness = 0;
  for (let other = 0; other < cosines.length; other++) {
    if (cosines[other] < 0) continue;
    const label = set.classes[other];
    const relative = cosines[other] / top + 1e-3;
    const [strict, lenient] = [(relative * relative) ** 2, relative * Math.sqrt(relative)];
    best[label] = Math.max(best[label], cosines[other]);
    sharp[label] += strict;
    broad[label] += lenient;
    nearCloseness += strict * set.closeness[other];
    broadCloseness += lenient * set.closeness[other];
  }
  const [sharpTotal, broadTotal] = [sum(sharp) || 1, sum(broad) || 1];
  return [
    top,
    closeness - nearCloseness / sharpTotal,
    closeness - broadCloseness / broadTotal,
    ...best,
    ...best.map((cosine) => cosine - top),
    ...sharp.map((weight) => weight / sharpTotal),
    ...broad.map((weight) => weight / broadTotal),
  ];
}
