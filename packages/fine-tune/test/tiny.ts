import { fileURLToPath } from "node:url";
import { range } from "@chalkmark/internal";
import { expect, onTestFinished } from "vitest";
import { type FineTuneOptions, fineTune } from "../src/index.ts";

/** A random model of two layers, with its tokenizer. */
export const tinyModel = (architecture: string) =>
  fileURLToPath(new URL(`../../backbones/fixtures/${architecture}`, import.meta.url));

export const cpu = { device: "cpu", threads: 1 } as const;

/** The label follows the last word, which even a random model can learn. */
export const texts = range(24).map(
  (row) => `${"ten"[row % 3]} ${"so ".repeat(row % 5)}${row % 2 ? "a a a" : "the the the"}`,
);
export const labels = range(24).map((row) => (row % 2 ? "a" : "the"));

export const job = {
  model: tinyModel("bert"),
  texts,
  labels,
  epochs: 4,
  batchSize: 4,
  learningRate: 0.005,
  headLearningRate: 0.03,
  earlyStopping: false,
  ...cpu,
} as const;

export async function train(changes: object = {}) {
  const classifier = await fineTune({ ...job, ...changes } as FineTuneOptions);
  onTestFinished(classifier.close);
  return classifier;
}

export function largestGap(actual: ArrayLike<number>, expected: ArrayLike<number>) {
  expect(actual.length).toBe(expected.length);
  return Math.max(...Array.from(actual, (value, at) => Math.abs(value - expected[at])));
}
