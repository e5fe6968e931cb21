import { test } from "vitest";
import { expectClose, reference, sparse } from "../../test/data.ts";
import { fitSvm, predictLogits } from "../index.ts";

test("gives the margins of scikit-learn's LinearSVC", () => {
  const { features, labels, weights } = reference.sets.wide;
  const model = fitSvm(sparse(features), labels, {
    c: 0.1,
    sampleWeights: weights,
    tolerance: 1e-6,
    sharpness: 1,
  });
  expectClose(predictLogits(model, features), reference.svm, 1e-4);
});
