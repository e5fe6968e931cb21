import { expect, test } from "vitest";
import { expectClose, reference } from "../../test/data.ts";
import { fitTree, predict } from "../index.ts";

test("equals scikit-learn's tree", async () => {
  const { features, labels } = reference.sets.tall;
  const model = await fitTree(features, labels, { maxDepth: 3, minLeafRows: 5, minGain: 0 });
  expectClose(predict(model, features), reference.tree, 1e-5);
});

test("parts neighbouring single-precision values", async () => {
  const features = [[1], [1 + 2 ** -23]];
  const model = await fitTree(features, [0, 1], { minLeafRows: 1 });
  expect(predict(model, features).map((row) => Math.round(row[1]))).toEqual([0, 1]);
});

test("ml-cart chooses among our thresholds, and no others", async () => {
  const features = Array.from({ length: 8 }, (_, row) => [row]);
  const labels = [1, 0, 0, 0, 0, 0, 0, 0];
  const firstRow = async (options: object) =>
    predict(await fitTree(features, labels, { maxDepth: 1, ...options }), [[0]])[0][1];
  // Its own thresholds lie where the label changes, and would always part the first row alone.
  expect(await firstRow({ minLeafRows: 1 })).toBeCloseTo(1);
  expect(await firstRow({ minLeafRows: 3 })).toBeCloseTo(1 / 3);
  expect(await firstRow({ minLeafRows: 1, maxBins: 2 })).toBeCloseTo(1 / 4);
});
