import { expect, test } from "vitest";
import { noisyMembers } from "../test/ensembles.ts";
import { type CombinerMethod, crossFit, optimizeEnsemble } from "./index.ts";

const data = noisyMembers(300, [2, 0, 0]);
const boosting = { rounds: 30, learningRate: 0.2 };

test.each<CombinerMethod>([
  { method: "macro-f1", trials: 60 },
  {
    method: "macro-f1",
    weights: "member-class",
    thresholds: true,
    pooling: "geometric",
    trials: 150,
  },
  { method: "log-loss" },
  { method: "log-loss", pooling: "arithmetic", thresholds: true },
  { method: "stack" },
  { method: "stack", learner: "leaf-wise", boosting: { ...boosting, minLeafRows: 10 } },
  { method: "stack", learner: "depth-wise", boosting },
  { method: "stack", learner: "symmetric", boosting },
  { method: "vote", voters: [{ method: "stack" }, { method: "log-loss" }], voting: "hard" },
])("%j beats the mean of one good member and two of noise", (method) => {
  const mean = crossFit(data, { method: "mean" });
  expect(crossFit(data, { ...method, folds: 3 }).macroF1).toBeGreaterThan(mean.macroF1 + 0.02);
});

test("by default a combiner of noise scores at chance, and on its own rows far above it", () => {
  const noise = noisyMembers(150, [0, 0, 0, 0]);
  const method = { method: "macro-f1", weights: "member-class", trials: 150 } as const;
  const honest = optimizeEnsemble(noise, method);
  const flattering = optimizeEnsemble(noise, { ...method, scoreOn: "fitted" });
  expect(honest.macroF1).toBeLessThan(0.4);
  expect(flattering.macroF1).toBeGreaterThan(honest.macroF1 + 0.05);
  expect(honest.combiner).toEqual(flattering.combiner);
});

test("a fold's labels do not reach its own predictions", () => {
  const [first, rest] = [0, 150].map((start) => Array.from({ length: 150 }, (_, at) => start + at));
  const folds = [
    { train: rest, test: first },
    { train: first, test: rest },
  ];
  const spoiled = { ...data, labels: data.labels.map((label, row) => (row < 150 ? 0 : label)) };
  const [before, after] = [data, spoiled].map((rows) => crossFit(rows, { method: "stack", folds }));
  expect(after.probabilities.slice(0, 150)).toEqual(before.probabilities.slice(0, 150));
  expect(after.probabilities.slice(150)).not.toEqual(before.probabilities.slice(150));
});

test("groups stay whole, so a feature that only names the group is useless", () => {
  const groups = Array.from({ length: 120 }, (_, row) => row % 30);
  const leaky = {
    ...noisyMembers(120, [0]),
    features: groups.map((group) => groups.slice(0, 30).map((other) => Number(group === other))),
  };
  expect(crossFit(leaky, { method: "stack" }).accuracy).toBeGreaterThan(0.9);
  expect(crossFit({ ...leaky, groups }, { method: "stack" }).accuracy).toBeLessThan(0.5);
});

test.each([
  [[{ train: [0, 1], test: [1, 2] }], /trains on row 1/],
  [[{ train: [0], test: [1, 2] }], /No fold tests row 0/],
  [[{ train: [0], test: [1, 1] }], /tests row 1/],
])("refuses the folds %j", (folds, message) => {
  expect(() => crossFit(noisyMembers(3, [1]), { method: "mean", folds })).toThrow(message);
});
