import { type DenseMatrix, pick, range, type SparseMatrix } from "@chalkmark/internal";
import { checkModel, fitLogistic, type LinearModel, predict } from "@chalkmark/learners";
import {
  countNgrams,
  fitVectoriser,
  hashText,
  joinColumns,
  type NgramCounts,
  type Vectoriser,
  vectorise,
} from "@chalkmark/text-features";
import type { Context, Member, Predictor, Probabilities, Training } from "../../engine/member.ts";
import { columnMoments } from "../../engine/moments.ts";
import { type Compact, compact, expand } from "../../engine/quantise.ts";
import { labelledRows } from "../../engine/training.ts";
import { type MeasureSet, measure } from "../features/measures.ts";
import { VIEWS, type View } from "../features/views.ts";
import type { TutorInput } from "../input.ts";
import { type MovedSettings, withMovedReplies } from "./moved.ts";

/** Hashed TF-IDF n-grams of the response's characters or of one view of it. */
export interface Block {
  view: View | "characters";
  longest: number;
  /** The squared length of the block's part of a row: its say beside the other blocks. */
  weight: number;
}

export interface NgramSettings extends MovedSettings {
  blocks: readonly Block[];
  /** Standardised measures, each group weighted like a block. */
  measures: readonly { sets: readonly MeasureSet[]; weight: number }[];
  minDocuments: number;
  c: number;
}

interface Scaler {
  means: number[];
  deviations: number[];
}

interface Features {
  vectorisers: Vectoriser[];
  scalers: Scaler[];
}

interface State extends Features {
  models: Compact[];
}

/** Standardised values are clipped here, so that one very long response cannot decide alone. */
const MOST_DEVIATIONS = 4;

/** Logistic regression on n-grams and measures, with the classes balanced. */
const regression: Member<TutorInput, NgramSettings, State> = {
  async fit(
    { inputs, targets }: Training<TutorInput>,
    settings: NgramSettings,
    context: Context,
  ): Promise<State> {
    const { minDocuments, c } = settings;
    const counts = settings.blocks.map((block) => count(inputs, block));
    const features: Features = {
      vectorisers: counts.map((block) => fitVectoriser(block, { sublinear: true, minDocuments })),
      scalers: settings.measures.map(({ sets }) => fitScaler(measure(inputs, sets))),
    };
    const models = targets.map((target): LinearModel => {
      const rows = labelledRows(target);
      return fitLogistic(
        toMatrix(inputs, counts, rows, features, settings),
        pick(target.classes, rows),
        { c, classes: target.labels.length, classWeights: "balanced", seed: context.seed },
      );
    });
    return { ...features, models: models.map(compact) };
  },

  async open(state: State, settings: NgramSettings): Promise<Predictor<TutorInput>> {
    const models = state.models.map(expand);
    for (const model of models) checkModel(model);
    return {
      async predict(inputs: readonly TutorInput[]): Promise<Probabilities[]> {
        const counts = settings.blocks.map((block) => count(inputs, block));
        const matrix = toMatrix(inputs, counts, range(inputs.length), state, settings);
        return models.map((model) => predict(model, matrix));
      },
    };
  },
};

export const ngramMember: Member<TutorInput, NgramSettings> = withMovedReplies(regression);

function count(inputs: readonly TutorInput[], { view, longest }: Block): NgramCounts {
  const options = { sizes: [1, longest], caseSensitive: true, boundaries: true } as const;
  if (view === "characters") {
    const responses = inputs.map(({ response }) => response);
    return countNgrams(responses, { ...options, unit: "character" });
  }
  // A view's tokens hold spaces and marks, so each goes in as its hash, which is one word.
  const texts = inputs.map((input) => VIEWS[view](input).map(hashText).join(" "));
  return countNgrams(texts, options);
}

function toMatrix(
  inputs: readonly TutorInput[],
  counts: readonly NgramCounts[],
  rows: readonly number[],
  { vectorisers, scalers }: Features,
  { blocks, measures }: NgramSettings,
): SparseMatrix {
  const sparse = blocks.map(({ weight }, at) => {
    const matrix = vectorise(vectorisers[at], counts[at], { rows });
    return { ...matrix, values: matrix.values.map((value) => value * Math.sqrt(weight)) };
  });
  const dense = measures.map(({ sets, weight }, at) =>
    standardise(measure(pick(inputs, rows), sets), scalers[at], weight),
  );
  return joinColumns([...sparse, ...dense]);
}

function fitScaler(rows: readonly number[][]): Scaler {
  const { means, variances } = columnMoments(rows);
  return { means, deviations: variances.map(Math.sqrt) };
}

function standardise(rows: readonly number[][], scaler: Scaler, weight: number): DenseMatrix {
  const { means, deviations } = scaler;
  const columns = means.length;
  const values = Float32Array.from(rows.flat(), (value, at) => {
    // The small addition keeps a cue that is almost never seen from being blown up.
    const score = (value - means[at % columns]) / (deviations[at % columns] + 0.02);
    const clipped = Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, score));
    return clipped * Math.sqrt(weight / columns);
  });
  return { rows: rows.length, columns, values };
}
