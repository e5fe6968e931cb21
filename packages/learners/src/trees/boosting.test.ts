import { describe, expect, test } from "vitest";
import { accuracy, expectClose, logLoss, quadrants, reference, sparse } from "../../test/data.ts";
import { fitBoosting, predict, predictLogits } from "../index.ts";

test.each(["tall", "binary"])("leaf-wise trees equal LightGBM's on %s data", (set) => {
  const { features, labels } = reference.sets[set];
  const model = fitBoosting(features, labels, { rounds: 5, maxLeaves: 6, minLeafRows: 10 });
  expectClose(predict(model, features), reference.leafWise[set], 1e-5);
});

test("depth-wise trees equal XGBoost's", () => {
  const { features, labels } = reference.sets.tall;
  const model = fitBoosting(sparse(features), labels, {
    growth: "depth-wise",
    rounds: 5,
    maxDepth: 3,
  });
  expectClose(predict(model, features), reference.depthWise, 1e-5);
});

test("a symmetric tree asks one question at each depth", () => {
  const { features, labels } = quadrants(400, 0, 0.3);
  const { splitColumns, thresholds } = fitBoosting(features, labels, {
    growth: "symmetric",
    rounds: 1,
    maxDepth: 2,
  });
  expect(splitColumns.length).toBe(7);
  expect([splitColumns[1], thresholds[1]]).toEqual([splitColumns[2], thresholds[2]]);
});

describe.each(["leaf-wise", "depth-wise", "symmetric"] as const)("%s", (growth) => {
  const train = quadrants(500);
  const fresh = quadrants(300, 1);
  const options = { growth, rounds: 30, learningRate: 0.3, rowFraction: 0.8, columnFraction: 0.8 };

  test("learns an interaction, and credits the columns behind it", () => {
    const model = fitBoosting(train.features, train.labels, options);
    expect(accuracy(predict(model, fresh.features), fresh.labels)).toBeGreaterThan(0.92);
    expect(model.importance[0] + model.importance[1]).toBeGreaterThan(0.75);
    expect(model.importance.reduce((a, b) => a + b)).toBeCloseTo(1, 5);
  });

  test("early stopping keeps the round with the lowest validation loss", () => {
    const [noisy, validation] = [0, 1].map((seed) => quadrants(150, seed, 0.6));
    const fit = (more: object) =>
      fitBoosting(noisy.features, noisy.labels, { ...options, ...more });
    const stopped = fit({ rounds: 500, patience: 10, validation });
    const rounds = stopped.roots.length / (growth === "symmetric" ? 1 : 3);
    expect(stopped).toEqual(fit({ rounds }));
    const loss = (count: number) =>
      logLoss(predict(fit({ rounds: count }), validation.features), validation.labels);
    for (const more of [1, 10]) expect(loss(rounds + more)).toBeGreaterThan(loss(rounds));
    expect(fit({ rounds: 500, patience: 10, validationFraction: 0.3 }).roots.length).toBeLessThan(
      150,
    );
  });

  test("offsets continue another model", () => {
    const fit = (more: object) =>
      fitBoosting(train.features, train.labels, { growth, rounds: 2, maxDepth: 2, ...more });
    const offsets = predictLogits(fit({}), train.features);
    expectClose(
      predict(fit({ offsets }), train.features, { offsets }),
      predict(fit({ rounds: 4 }), train.features),
      1e-5,
    );
  });
});

test("refuses options that would be ignored", () => {
  const { features, labels } = quadrants(10);
  expect(() => fitBoosting(features, labels, { growth: "symmetric", maxLeaves: 4 })).toThrow(
    /no maxLeaves/,
  );
  expect(() =>
    fitBoosting(features, labels, { validation: { features, labels }, validationFraction: 0.1 }),
  ).toThrow(/not both/);
  expect(() => fitBoosting(features, labels, { rowFraction: 0 })).toThrow(
    /rowFraction must be above 0/,
  );
});
