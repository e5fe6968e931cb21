import fc from "fast-check";
import { expect, test } from "vitest";
import { expectClose, reference, sparse } from "../../test/data.ts";
import { fitLogistic, type LogisticOptions, predict, predictLogits } from "../index.ts";

const tight = { tolerance: 1e-9, maxIterations: 2000 };

test.each<{ set: string; weighted: boolean; options: LogisticOptions; expected: number[][] }>(
  reference.logistic,
)("equals scikit-learn on $set data with $options", ({ set, weighted, options, expected }) => {
  const { features, labels, weights } = reference.sets[set];
  const settings = { ...options, sampleWeights: weighted ? weights : undefined };
  for (const matrix of [features, sparse(features)]) {
    expectClose(
      predict(fitLogistic(matrix, labels, { ...settings, ...tight }), matrix),
      expected,
      2e-4,
    );
    expectClose(predict(fitLogistic(matrix, labels, settings), matrix), expected, 0.01);
  }
});

test("the gradient vanishes at the solution, whatever the penalty, scale and offsets", () => {
  const cell = fc.integer({ min: -3, max: 3 });
  const row = fc.record({
    x: fc.array(cell, { minLength: 4, maxLength: 4 }),
    offset: fc.tuple(cell, cell, cell),
  });
  const property = fc.property(
    fc.array(row, { minLength: 3, maxLength: 30 }),
    fc.constantFrom(0.01, 1, 30),
    fc.constantFrom(0.01, 1, 20),
    (rows, c, scale) => {
      const features = rows.map(({ x }) => x.map((value, column) => value * (column ? 1 : scale)));
      const labels = rows.map((_, at) => at % 3);
      const offsets = rows.map(({ offset }) => offset);
      const model = fitLogistic(sparse(features), labels, { c, offsets, ...tight });
      const errors = predict(model, features, { offsets }).map(
        (p, at) => p[1] - Number(labels[at] === 1),
      );
      expect(errors.reduce((a, b) => a + b)).toBeCloseTo(0, 2);
      const slope = errors.reduce((total, error, at) => total + error * features[at][2], 0);
      expect(slope + model.weights[2 * 3 + 1] / c).toBeCloseTo(0, 2);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a strong penalty with no intercept leaves the prior model as it was", () => {
  const { features, labels } = reference.sets.tall;
  const prior = fitLogistic(features, labels.toReversed());
  const offsets = predictLogits(prior, features);
  const model = fitLogistic(features, labels, { offsets, c: 1e-8, intercept: false });
  expectClose(predict(model, features, { offsets }), predict(prior, features), 1e-4);
});

test("a class with no rows gets almost no probability, and disturbs no other", () => {
  const { features, labels } = reference.sets.tall;
  const wider = predict(fitLogistic(features, labels, { classes: 4, ...tight }), features);
  expectClose(
    wider,
    predict(fitLogistic(features, labels, tight), features).map((row) => [...row, 0]),
    1e-3,
  );
});
