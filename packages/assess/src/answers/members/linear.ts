import type { DenseMatrix, SparseMatrix } from "@chalkmark/internal";
import { checkModel, fitLogistic, type Model, predict } from "@chalkmark/learners";
import {
  fitVectoriser,
  joinColumns,
  type NgramCounts,
  type Vectoriser,
  vectorise,
} from "@chalkmark/text-features";
import type { Context, Member, Predictor, Training } from "../../engine/member.ts";
import { singleTarget } from "../../engine/members.ts";
import { columnMoments } from "../../engine/moments.ts";
import { measures, stackRows } from "../reading/features.ts";
import type { AnswerInput } from "../types.ts";
import { smooth } from "./smooth.ts";
import { countView, type View } from "./views.ts";

export interface LinearSettings {
  c: number;
  /** The standard deviation given to each measure. A block of n-grams has the length `weight`. */
  measureWeight: number;
  blocks: readonly { view: View; weight: number; minDocuments: number; perQuestion?: boolean }[];
}

interface Encoding {
  centres: number[];
  scales: number[];
  vectorisers: Vectoriser[];
}

interface LinearState extends Encoding {
  model: Model;
  rows: number;
}

/** Keeps a measure that is nearly constant in a few rows from being blown up. */
const LEAST_SPREAD = 0.1;

/** Logistic regression on the measures of overlap and on n-grams. */
export const linearMember: Member<AnswerInput, LinearSettings, LinearState> = {
  async fit(
    { inputs, targets: [target] }: Training<AnswerInput>,
    settings: LinearSettings,
    { seed, signal }: Context,
  ): Promise<LinearState> {
    const counts = countBlocks(inputs, settings);
    const { means, variances } = columnMoments(inputs.map(measures));
    const encoding: Encoding = {
      centres: means,
      scales: variances.map(
        (variance) => settings.measureWeight / Math.max(Math.sqrt(variance), LEAST_SPREAD),
      ),
      vectorisers: settings.blocks.map(({ minDocuments }, block) =>
        fitVectoriser(counts[block], { minDocuments, sublinear: true }),
      ),
    };
    const options = {
      c: settings.c,
      classes: target.labels.length,
      tolerance: 0.005,
      seed,
      signal,
    };
    const model = fitLogistic(encode(inputs, counts, encoding, settings), target.classes, options);
    return { ...encoding, model, rows: inputs.length };
  },

  async open(state: LinearState, settings: LinearSettings): Promise<Predictor<AnswerInput>> {
    const model = checkModel(state.model);
    return singleTarget((inputs) => {
      const features = encode(inputs, countBlocks(inputs, settings), state, settings);
      return smooth(predict(model, features), state.rows);
    });
  },
};

function countBlocks(inputs: readonly AnswerInput[], { blocks }: LinearSettings): NgramCounts[] {
  return blocks.map(({ view, perQuestion }) => countView(inputs, view, perQuestion));
}

function encode(
  inputs: readonly AnswerInput[],
  counts: readonly NgramCounts[],
  { centres, scales, vectorisers }: Encoding,
  { blocks }: LinearSettings,
): SparseMatrix {
  const dense: DenseMatrix = stackRows(inputs.map(measures));
  for (let at = 0; at < dense.values.length; at++) {
    dense.values[at] =
      (dense.values[at] - centres[at % dense.columns]) * scales[at % dense.columns];
  }
  const sparse = blocks.map(({ weight }, block) => {
    const matrix = vectorise(vectorisers[block], counts[block]);
    for (let at = 0; at < matrix.values.length; at++) matrix.values[at] *= weight;
    return matrix;
  });
  return joinColumns([dense, ...sparse]);
}
