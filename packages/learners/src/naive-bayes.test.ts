import { expect, test } from "vitest";
import { expectClose, reference, sparse } from "../test/data.ts";
import { fitGaussianBayes, fitMultinomialBayes, predict } from "./index.ts";

test("equals scikit-learn's MultinomialNB", () => {
  const { features, labels, weights } = reference.sets.wide;
  const model = fitMultinomialBayes(sparse(features), labels, {
    smoothing: 0.5,
    sampleWeights: weights,
  });
  expectClose(predict(model, features), reference.multinomial, 1e-5);
});

test("equals scikit-learn's GaussianNB", () => {
  const { features, labels, weights } = reference.sets.tall;
  const model = fitGaussianBayes(features, labels, { sampleWeights: weights });
  expectClose(predict(model, sparse(features)), reference.gaussian, 1e-5);
});

test("a negative count is named", () => {
  expect(() =>
    fitMultinomialBayes(
      [
        [1, 0],
        [0, -1],
      ],
      [0, 1],
    ),
  ).toThrow(/Row 1, column 1 is -1/);
});
