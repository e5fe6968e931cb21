import { readFileSync } from "node:fs";
import { argmax, createRandom, mean, randomNormal, range } from "@chalkmark/internal";
import { expect } from "vitest";
import type { SparseMatrix } from "../src/index.ts";

export const reference = JSON.parse(
  readFileSync(new URL("../fixtures/reference.json", import.meta.url), "utf8"),
);

/** Compares as many rows as `expected` has. */
export function expectClose(actual: number[][], expected: number[][], tolerance: number) {
  const gaps = expected.flatMap((row, at) =>
    row.map((value, label) => Math.abs(value - actual[at][label])),
  );
  expect(gaps.length).toBeGreaterThan(0);
  expect(Math.max(...gaps)).toBeLessThan(tolerance);
}

export function sparse(rows: number[][]): SparseMatrix {
  const kept = rows.map((row) => range(row.length).filter((column) => row[column] !== 0));
  const rowStarts = [0];
  for (const columns of kept) rowStarts.push(rowStarts[rowStarts.length - 1] + columns.length);
  return {
    rows: rows.length,
    columns: rows[0].length,
    rowStarts: Int32Array.from(rowStarts),
    indices: Int32Array.from(kept.flat()),
    values: Float32Array.from(rows.flat().filter((value) => value !== 0)),
  };
}

/** Three classes that only an interaction of the first two of five columns tells apart. */
export function quadrants(rows: number, seed = 0, noise = 0) {
  const random = createRandom(seed);
  const features = range(rows).map(() => range(5).map(() => randomNormal(random)));
  const labels = features.map(([x, y]) =>
    random() < noise ? Math.floor(3 * random()) : x < -0.5 ? 0 : x > 0.5 === y > 0 ? 1 : 2,
  );
  return { features, labels };
}

export const logLoss = (probabilities: number[][], labels: number[]) =>
  -mean(labels.map((label, row) => Math.log(probabilities[row][label])));

export const accuracy = (probabilities: number[][], labels: number[]) =>
  mean(labels.map((label, row) => Number(argmax(probabilities[row]) === label)));
