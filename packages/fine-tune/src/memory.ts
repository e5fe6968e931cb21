import type { Backbone, Workload } from "@chalkmark/backbones";
import { sum } from "@chalkmark/internal";
import type { Device } from "@chalkmark/onnx-grad";
import { type Passage, sequencesOf, tokensOf } from "./passages.ts";

/** How much of a batch goes through the model at once. */
export interface Fit {
  /** The workload, with the largest piece of a batch that it will run. */
  workload: Workload;
  /** The most padded tokens at once. A longer sequence runs alone. */
  batchTokens: number;
  /** Whether it is memory that sets that limit. */
  inPieces: boolean;
}

/** A CPU gains nothing from more, and one long text would pad the attention of its whole batch. */
const CPU_PIECE_TOKENS = 2048;

/**
 * Halves the largest piece until it fits in memory, and throws if even one sequence does not. The
 * pieces' gradients are added up, so a step learns from the same rows on every machine.
 */
export function fitToMemory(
  backbone: Backbone,
  base: Workload,
  passages: readonly Passage[],
  { batchSize, device }: { batchSize: number; device: Device },
): Fit {
  const largest = passages.toSorted((a, b) => tokensOf(b) - tokensOf(a)).slice(0, batchSize);
  const length = sequencesOf(passages).reduce((most, { ids }) => Math.max(most, ids.length), 1);
  const mostTokens = device === "cpu" ? CPU_PIECE_TOKENS : Number.MAX_SAFE_INTEGER;
  const wanted = Math.ceil(Math.min(sum(largest.map(tokensOf)), mostTokens) / length);
  let rows = wanted;
  while (rows > 1 && !backbone.fits({ ...base, length, batchSize: rows })) {
    rows = Math.ceil(rows / 2);
  }
  const workload = { ...base, length, batchSize: rows };
  backbone.checkMemory(workload);
  const inPieces = rows < wanted;
  return { workload, batchTokens: inPieces ? rows * length : mostTokens, inPieces };
}
