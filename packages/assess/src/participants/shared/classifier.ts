import {
  type BaggingOptions,
  checkModel,
  type Features,
  type FitOptions,
  fitBagging,
  fitLogistic,
  fitMultinomialBayes,
  fitSvm,
  fitTree,
  type Model,
  predict,
  type TreeOptions,
} from "@chalkmark/learners";
import { smooth } from "../../answers/members/smooth.ts";
import type { AnswerInput } from "../../answers/types.ts";
import type {
  Context,
  Member,
  Predictor,
  Probabilities,
  Target,
  Training,
} from "../../engine/member.ts";
import { singleTarget } from "../../engine/members.ts";
import { memoByInput } from "../../engine/memo.ts";
import { type Description, fitLayout, type Layout, toMatrix } from "./table.ts";

/** A learner and its settings. Trees read only a description's measures, and Bayes only its bag. */
export type Learner =
  | { learner: "logistic" | "svm"; c: number }
  | { learner: "bayes"; smoothing: number }
  | ({ learner: "bagging" } & Pick<
      BaggingOptions,
      "trees" | "maxDepth" | "minLeafRows" | "columnFraction"
    >)
  | ({ learner: "tree" } & Pick<TreeOptions, "maxDepth" | "minLeafRows" | "maxBins">);

export interface Classifier {
  learner: Learner["learner"];
  /** Trees need none. */
  layout?: Layout;
  model: Model;
  rows: number;
}

export type Describe = (input: AnswerInput) => Description;

export async function fitClassifier(
  rows: readonly Description[],
  { labels, classes }: Target,
  settings: Learner,
  { seed, signal }: Context,
): Promise<Classifier> {
  const { learner } = settings;
  const layout = learner === "bagging" || learner === "tree" ? undefined : fitLayout(rows);
  const features = featuresOf({ learner, layout }, rows);
  const model = await fitModel(features, classes, settings, {
    classes: labels.length,
    seed,
    signal,
  });
  return { learner, layout, model, rows: rows.length };
}

function fitModel(
  features: Features,
  labels: ArrayLike<number>,
  settings: Learner,
  { classes, seed, signal }: FitOptions,
): Model | Promise<Model> {
  const shared = { classes, seed, signal };
  switch (settings.learner) {
    // Grades settle long before the loss does, so the tolerances are loose.
    case "logistic":
      return fitLogistic(features, labels, { ...shared, c: settings.c, tolerance: 0.003 });
    case "svm":
      return fitSvm(features, labels, { ...shared, c: settings.c, tolerance: 0.1 });
    case "bayes":
      return fitMultinomialBayes(features, labels, { classes, smoothing: settings.smoothing });
    default: {
      const { learner, minLeafRows: wanted = 1, ...own } = settings;
      // Small tables need smaller leaves, or no tree could split.
      const minLeafRows = Math.min(wanted, Math.ceil(labels.length / 20));
      return learner === "tree"
        ? fitTree(features, labels, { ...own, classes, signal, minLeafRows })
        : fitBagging(features, labels, { ...own, ...shared, minLeafRows });
    }
  }
}

export function openClassifier(
  classifier: Classifier,
): (rows: readonly Description[]) => Probabilities {
  const { columns } = checkModel(classifier.model);
  const { layout } = classifier;
  if (layout && layout.means.length + layout.buckets !== columns) {
    throw new TypeError("a classifier's columns do not match its model");
  }
  return (rows: readonly Description[]): Probabilities =>
    smooth(predict(classifier.model, featuresOf(classifier, rows)), classifier.rows);
}

/** The member that describes each answer, and gives the descriptions to the learner in its settings. */
export function describedMember(describe: Describe): Member<AnswerInput, Learner, Classifier> {
  const described = memoByInput(describe);
  return {
    fit: (
      { inputs, targets }: Training<AnswerInput>,
      settings: Learner,
      context: Context,
    ): Promise<Classifier> => fitClassifier(inputs.map(described), targets[0], settings, context),
    async open(state: Classifier): Promise<Predictor<AnswerInput>> {
      const classify = openClassifier(state);
      return singleTarget((inputs) => classify(inputs.map(described)));
    },
  };
}

function featuresOf(
  { learner, layout }: Pick<Classifier, "learner" | "layout">,
  rows: readonly Description[],
): Features {
  return layout
    ? toMatrix(layout, rows, learner === "bayes")
    : rows.map((row) => row.measures ?? []);
}
