import {
  add,
  cast,
  clamp,
  concat,
  div,
  equal,
  gather,
  greater,
  less,
  mul,
  reshape,
  sub,
  type Tensor,
  unsqueeze,
  where,
} from "@chalkmark/onnx-grad";
import { z } from "zod";
import { type ModelConfig, SIZE } from "../config.ts";
import type { Heads } from "../layers/attention.ts";
import type { Batch } from "../layers/batch.ts";
import {
  attendGlobally,
  attendInBlocks,
  type Blocks,
  choose,
  counting,
  cutIntoBlocks,
  merge,
} from "../layers/blocks.ts";
import { between, remainder, sizeOf } from "../layers/indices.ts";
import type { Architecture, HeadOutput, Stage } from "./architecture.ts";
import { afterAttention, bert, project, sumEmbeddings } from "./bert.ts";
import { robertaHead } from "./roberta.ts";

/** The first and last blocks, and a window of three. */
const FIXED_BLOCKS = 5;
const NO_BLOCK = -1;

interface Pattern {
  size: number;
  randomBlocks: number;
  /** A text of at most this many blocks gets full attention, as in `transformers`. */
  denseBlocks: number;
}

/** BigBird (Zaheer et al., 2020): BERT with global, window and random attention between blocks. */
export function bigbird(config: ModelConfig): Architecture {
  const raw = config.read({
    attention_type: z.enum(["block_sparse", "original_full"]).default("block_sparse"),
    block_size: SIZE.max(4096).default(64),
    num_random_blocks: SIZE.max(64).default(3),
    rescale_embeddings: z.literal(false).optional(),
    use_bias: z.literal(true).optional(),
  });
  const { block_size: size, num_random_blocks: randomBlocks } = raw;
  const pattern = { size, randomBlocks, denseBlocks: FIXED_BLOCKS + 2 * randomBlocks };
  const dense: Architecture = {
    ...bert(config),
    embed: (stage: Stage): Tensor =>
      stage.scope.layerNorm("embeddings.LayerNorm", stage.scope.dropout(sumEmbeddings(stage))),
    head: (x: Tensor, stage: Stage, labels: number): HeadOutput =>
      robertaHead(x, stage, labels, (features) => stage.scope.activate(features)),
  };
  if (raw.attention_type === "original_full") return dense;
  return {
    ...dense,
    layer: (x: Tensor, stage: Stage): Tensor =>
      afterAttention(x, sparseAttention(project(x, stage.scope), stage, pattern), stage.scope),
    keysPerQuery: (length: number): number =>
      Math.min(length, pattern.denseBlocks * size) + 2 * size,
  };
}

function sparseAttention(heads: Heads, stage: Stage, pattern: Pattern): Tensor {
  const { scope, batch } = stage;
  const { size } = pattern;
  const blocks = cutIntoBlocks(batch, size);
  const keys = choose(
    batch,
    blocks.rows,
    positionsIn(keyBlocks(stage, blocks, pattern), batch, size),
  );
  const local = attendInBlocks(scope, heads, blocks, keys);

  // The first and last blocks of each text attend to all of it.
  const last = div(sub(batch.lengths, 1), size); // [batch]
  const ends = mul(unsqueeze(last, 1), counting(batch, 0, 2)); // [batch, 2]
  const texts = unsqueeze(between(0, sizeOf(last, 0), "batch"), 1);
  const queries = gather(
    heads.queries,
    choose(batch, texts, positionsIn(ends, batch, size)).tokens,
  );
  const global = attendGlobally(scope, { ...heads, queries }, batch); // [batch × 2 × size, width]

  const place = div(batch.positions, size); // [tokens]
  const isGlobal = equal(mul(place, sub(place, gather(last, batch.rows))), 0);
  const end = add(mul(batch.rows, 2), clamp(place, { max: 1 }));
  return merge(
    isGlobal,
    gather(global, add(mul(end, size), remainder(batch.positions, size))),
    local,
  );
}

/** [blocks, key blocks]: the blocks that each block attends to. */
function keyBlocks(stage: Stage, blocks: Blocks, pattern: Pattern): Tensor {
  const { size, randomBlocks, denseBlocks } = pattern;
  const last = div(sub(blocks.lengths, 1), size); // [blocks, 1]
  const window = add(blocks.places, counting(stage.batch, -1, 2));
  const inner = where(greater(window, 0), where(less(window, last), window, NO_BLOCK), NO_BLOCK);
  const zeros = mul(last, mul(counting(stage.batch, 0, randomBlocks), 0)); // [blocks, random]
  // Outside training, `transformers` puts block 0 in the place of every random block.
  const random = stage.scope.stochastic
    ? Object.assign(drawBlocks(stage, blocks, last, pattern), { atInference: zeros })
    : zeros;
  const sparse = concat([mul(last, 0), last, inner, random, add(zeros, NO_BLOCK)], 1);
  const chosen = where(less(last, denseBlocks), counting(stage.batch, 0, denseBlocks), sparse);
  return gather(chosen, between(0, clamp(blocks.perText, { max: denseBlocks }), "key blocks"), 1);
}

/** [blocks, random]: one from each equal stretch of the blocks outside the window and the ends. */
function drawBlocks({ scope }: Stage, { places }: Blocks, last: Tensor, pattern: Pattern): Tensor {
  const { size, randomBlocks } = pattern;
  const random = scope.random("random blocks");
  const shape = [Math.ceil(scope.config.maxTokens / size), randomBlocks];
  const draws = new Float32Array(shape[0] * shape[1]).map(
    (_, index) => ((index % randomBlocks) + random()) / randomBlocks,
  );
  const shares = gather(last.graph.constant(draws, shape), reshape(places, [-1]));
  const drawn = add(cast(mul(shares, cast(sub(last, FIXED_BLOCKS - 1), "float32")), "int32"), 1);
  return where(less(drawn, sub(places, 1)), drawn, add(drawn, 3));
}

/** [groups, blocks] → [groups, blocks × size]: the positions that some blocks cover. */
function positionsIn(blocks: Tensor, batch: Batch, size: number): Tensor {
  const positions = add(mul(unsqueeze(blocks, 2), size), counting(batch, 0, size));
  return reshape(positions, [blocks.shape[0], -1]);
}
