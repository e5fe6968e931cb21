import { createRandom, range } from "@chalkmark/internal";
import { fitLogistic, predict } from "@chalkmark/learners";
import { expect, test } from "vitest";
import { fitOrdinal } from "./ordinal.ts";

const random = createRandom(1);
const rows = range(300).map(() => [4 * random() - 2, 4 * random() - 2]);
const features = { rows: 300, columns: 2, values: Float32Array.from(rows.flat()) };
const scores = rows.map(([x, y]) => x - y + random() - 0.5);

test("equals logistic regression on two classes", () => {
  const labels = scores.map((score) => Number(score > 0));
  const ours = predict(fitOrdinal(features, labels, { classes: 2, c: 0.05 }), features);
  const theirs = predict(fitLogistic(features, labels, { c: 0.05, tolerance: 1e-8 }), features);
  for (const row of range(300)) expect(ours[row][1]).toBeCloseTo(theirs[row][1], 2);
});

test("puts a middle class between the others, and gives an absent class no chance", () => {
  const labels = scores.map((score) => (score < -1 ? 0 : score < 1 ? 1 : 2));
  const model = fitOrdinal(features, labels, { classes: 4, c: 1 });
  const [low, middle, high] = predict(model, [
    [-1, 1],
    [0, 0],
    [1, -1],
  ]);
  expect(Math.min(low[0], middle[1], high[2])).toBeGreaterThan(0.9);
  expect(high[3]).toBeLessThan(0.01);
});
