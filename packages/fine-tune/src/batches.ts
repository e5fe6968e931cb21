import type { BuiltBackbone, TokenSequence } from "@chalkmark/backbones";
import { breathe, type JobOptions, pick } from "@chalkmark/internal";
import type { Feeds, Graph, Output, Tensor } from "@chalkmark/onnx-grad";
import { spanFeed } from "@chalkmark/pooling-heads";
import { batchByLength, type Encoded, padBatch } from "@chalkmark/tokenize-augment";
import type { Sequence } from "./passages.ts";

/** An encoded text, with the output of the frozen layers where the graph starts above them. */
export type Row = Encoded & Pick<Sequence, "spans"> & Pick<TokenSequence, "hidden">;

/** Enough to keep the cores busy, and little enough to stay in their caches. */
const INFERENCE_BATCH = { batchSize: 64, batchTokens: 1024 } as const;

export function poolingMaskInput(graph: Graph): Tensor {
  return graph.input("pooling_mask", "int64", ["batch", "length"]);
}

export function spansInput(graph: Graph): Tensor {
  return graph.input("spans", "int64", ["spans", 3]);
}

export function batchFeeds(backbone: BuiltBackbone, rows: readonly Row[]): Feeds {
  const { poolingMask, length } = padBatch(rows, { padId: 0 });
  return {
    ...backbone.feeds(rows),
    pooling_mask: { data: poolingMask, shape: [rows.length, length] },
    spans: spanFeed(
      rows.map(({ spans = [] }) => spans),
      rows.map(({ ids }) => ids.length),
    ),
  };
}

/** Runs rows in batches of like length, and gives each one's result in the rows' own order. */
export async function mapInBatches<Item extends Encoded, Result>(
  rows: readonly Item[],
  run: (batch: Item[]) => Promise<Result[]>,
  { stage, onProgress, signal }: JobOptions & { stage: string },
): Promise<Result[]> {
  const results = new Array<Result>(rows.length);
  const lengths = rows.map(({ ids }) => ids.length);
  let done = 0;
  for (const batch of batchByLength(lengths, INFERENCE_BATCH)) {
    await breathe(signal);
    const found = await run(pick(rows, batch));
    for (const [place, row] of batch.entries()) results[row] = found[place];
    done += batch.length;
    onProgress?.({ stage, done, total: rows.length });
  }
  return results;
}

/** One row of an output [rows, columns]. */
export function rowOf({ data, shape: [, columns] }: Output, row: number): Float32Array {
  return data.subarray(row * columns, (row + 1) * columns);
}
