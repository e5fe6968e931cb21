import { describe, expect, test } from "vitest";
import { expectClose, reference, sparse } from "../test/data.ts";
import * as learners from "./index.ts";

const { checkModel, predict } = learners;
type Fit = (
  features: learners.Features,
  labels: number[],
  options?: learners.FitOptions,
) => learners.Model | Promise<learners.Model>;

const FITS: Record<string, Fit> = {
  logistic: (x, y, options) => learners.fitLogistic(x, y, { tolerance: 1e-8, ...options }),
  svm: learners.fitSvm,
  multinomial: learners.fitMultinomialBayes,
  gaussian: learners.fitGaussianBayes,
  tree: learners.fitTree,
  bagging: (x, y, options) => learners.fitBagging(x, y, { trees: 3, ...options }),
  leafWise: (x, y, options) =>
    learners.fitBoosting(x, y, { rounds: 3, rowFraction: 0.7, ...options }),
  symmetric: (x, y, options) =>
    learners.fitBoosting(x, y, { rounds: 3, growth: "symmetric", ...options }),
};

describe.each(Object.entries(FITS))("%s", (name, learner) => {
  const { features, labels } = reference.sets.tall;
  const fit = async (...given: Parameters<Fit>) => learner(...given);

  test("is plain data, fixed by the seed, and the same for sparse and dense input", async () => {
    const options = ["multinomial", "gaussian", "tree"].includes(name) ? {} : { seed: 3 };
    const model = await fit(features, labels, options);
    expect(checkModel(structuredClone(model))).toEqual(await fit(features, labels, options));
    const other = await fit(sparse(features), labels, options);
    expectClose(predict(other, sparse(features)), predict(model, features), 1e-3);
    expect(predict(model, [])).toEqual([]);
    expect(() => predict(model, [[1]])).toThrow(/5 columns, but got 1/);
  });

  test.each([
    ["one row", [[1, 2]], [1], 3],
    ["one class", [[1], [2]], [0, 0], 1],
    ["constant columns", [[0], [0], [0]], [1, 1, 0], 2],
    ["no columns", [[], [], []], [1, 1, 0], 2],
  ])("copes with %s", async (_, x, y, classes) => {
    const [row] = predict(checkModel(await fit(x, y, { classes })), x);
    expect(row.reduce((a, b) => a + b)).toBeCloseTo(1, 6);
    expect(row[y[0]]).toBeGreaterThan(0.5);
  });

  test("names bad input", async () => {
    await expect(fit([[1], [Number.NaN]], [0, 1])).rejects.toThrow(/Row 1, column 0 is NaN/);
    await expect(fit([[1], [1, 2]], [0, 1])).rejects.toThrow(/Row 1 has 2 features/);
    await expect(fit([[1], [2]], [0])).rejects.toThrow(/1 labels for 2 rows/);
    await expect(fit([[1], [2]], [0, 2], { classes: 2 })).rejects.toThrow(/Row 1 has the label 2/);
    await expect(fit({ ...sparse([[0, 1]]), columns: 1 }, [0])).rejects.toThrow(/in column 1/);
    await expect(fit([], [])).rejects.toBeInstanceOf(learners.LearnerError);
  });

  if (name !== "tree") {
    test("a heavier class gets more probability", async () => {
      const share = async (classWeights: number[]) =>
        predict(await fit(features, labels, { classWeights }), features).reduce(
          (total, row) => total + row[2],
          0,
        );
      expect(await share([1, 1, 8])).toBeGreaterThan(1.05 * (await share([1, 1, 1])));
    });
  }

  if (name !== "multinomial" && name !== "gaussian") {
    test("stops when aborted from its progress callback", async () => {
      const stop = new AbortController();
      const options = { signal: stop.signal, onProgress: () => stop.abort(new Error("enough")) };
      await expect(fit(features, labels, options)).rejects.toThrow("enough");
    });
  }
});
