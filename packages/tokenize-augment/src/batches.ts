import { createRandom, range, shuffle } from "@chalkmark/internal";
import type { Encoded } from "./encode.ts";
import { checkCount, checkOptions } from "./errors.ts";

/** Options of `batchByLength`. */
export interface BatchOptions {
  /** The most rows in a batch. */
  batchSize: number;
  /** The most tokens in a padded batch. A longer row gets a batch of its own. Default: no limit. */
  batchTokens?: number;
  /** Shuffles, for training. Without it, batches run from the shortest rows to the longest. */
  seed?: number;
}

/** Rows padded on the right to one length. Each array is row-major, `[rows, length]`. */
export interface PaddedBatch {
  rows: number;
  length: number;
  ids: Int32Array;
  typeIds: Uint8Array;
  attentionMask: Uint8Array;
  poolingMask: Uint8Array;
}

/** Rows are sorted within pools of this many batches, so that batches differ between epochs. */
const BATCHES_IN_POOL = 50;

/**
 * Groups the indices of rows of like length, so that little of a batch is padding.
 *
 * @example
 * batchByLength([9, 2, 8, 3], { batchSize: 2 }); // [[1, 3], [2, 0]]
 */
export function batchByLength(lengths: ArrayLike<number>, options: BatchOptions): number[][] {
  checkOptions("batchByLength", options, "batchSize batchTokens seed");
  const { batchSize, batchTokens, seed } = options;
  checkCount("batchSize", batchSize);
  if (batchTokens !== undefined) checkCount("batchTokens", batchTokens);
  const rows = range(lengths.length);
  if (seed === undefined) return splitByLength(rows, lengths, options);
  const random = createRandom(seed);
  shuffle(rows, random);
  const poolSize = batchSize * BATCHES_IN_POOL;
  const batches = range(Math.ceil(rows.length / poolSize)).flatMap((pool) =>
    splitByLength(rows.slice(pool * poolSize, (pool + 1) * poolSize), lengths, options),
  );
  return shuffle(batches, random);
}

/**
 * Pads encoded inputs to the longest of them. Both masks are 0 over the padding.
 *
 * @example
 * const { rows, length, ids, attentionMask } = padBatch(encoded, { padId: tokenizer.padId });
 */
export function padBatch(inputs: readonly Encoded[], options: { padId: number }): PaddedBatch {
  checkOptions("padBatch", options, "padId");
  const { padId } = options;
  const rows = inputs.length;
  const length = inputs.reduce((longest, input) => Math.max(longest, input.ids.length), 0);
  const batch: PaddedBatch = {
    rows,
    length,
    ids: new Int32Array(rows * length).fill(padId),
    typeIds: new Uint8Array(rows * length),
    attentionMask: new Uint8Array(rows * length),
    poolingMask: new Uint8Array(rows * length),
  };
  for (const field of ["ids", "typeIds", "attentionMask", "poolingMask"] as const) {
    for (let row = 0; row < rows; row++) batch[field].set(inputs[row][field], row * length);
  }
  return batch;
}

function splitByLength(
  rows: number[],
  lengths: ArrayLike<number>,
  { batchSize, batchTokens = Number.POSITIVE_INFINITY }: BatchOptions,
): number[][] {
  const batches: number[][] = [];
  for (const row of rows.sort((a, b) => lengths[a] - lengths[b])) {
    const open = batches.at(-1);
    const fits = open && open.length < batchSize && (open.length + 1) * lengths[row] <= batchTokens;
    if (fits) open.push(row);
    else batches.push([row]);
  }
  return batches;
}
