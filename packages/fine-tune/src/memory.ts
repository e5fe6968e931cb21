import type { Backbone, Workload } from "@chalkmark/backbones";
import { sum } from "@chalkmark/internal";
import { type Passage, sequencesOf, tokensOf } from "./passages.ts";

/** How much of a batch goes through the model at once. */
export interface Fit {
  /** The workload, with the largest piece of a batch that it will run. */
  workload: Workload;
  /** The most padded tokens at once, where a whole batch would not fit. */
  batchTokens?: number;
}

/**
 * Halves the largest batch until it fits in memory, and throws if even one sequence does not. The
 * pieces' gradients are added up, so a step learns from the same rows on every machine.
 */
export function fitToMemory(
  backbone: Backbone,
  base: Workload,
  passages: readonly Passage[],
  batchSize: number,
): Fit {
  const largest = passages.toSorted((a, b) => tokensOf(b) - tokensOf(a)).slice(0, batchSize);
  const length = sequencesOf(passages).reduce((most, { ids }) => Math.max(most, ids.length), 1);
  const whole = Math.ceil(sum(largest.map(tokensOf)) / length);
  let workload: Workload = { ...base, length, batchSize: whole };
  for (let rows = whole; rows > 1 && !backbone.fits(workload); ) {
    rows = Math.ceil(rows / 2);
    workload = { ...workload, batchSize: rows };
  }
  backbone.checkMemory(workload);
  const { batchSize: rows = whole } = workload;
  return { workload, ...(rows < whole && { batchTokens: rows * length }) };
}
