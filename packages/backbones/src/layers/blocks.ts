import {
  add,
  clamp,
  div,
  equal,
  gather,
  less,
  mul,
  type Packing,
  packHeads,
  reshape,
  sub,
  type Tensor,
  transpose,
  unpackHeads,
  unsqueeze,
  where,
} from "@chalkmark/onnx-grad";
import { attend, biasOf, type Heads, paddingBias } from "./attention.ts";
import { type Batch, packingOf } from "./batch.ts";
import { between, indicator, remainder, sizeOf } from "./indices.ts";
import type { Scope } from "./scope.ts";

/*
 * Sparse attention. Each text is cut into blocks of queries, and each block attends to its own
 * short list of keys, so memory grows with the length and not with its square.
 */

/** Smaller blocks score fewer pairs outside a window, but copy each key more often. */
export const LARGEST_BLOCK = 128;

/** The blocks of all texts, one text after another. */
export interface Blocks {
  packing: Packing;
  /** int32 scalar: how many blocks the padded length has. */
  perText: Tensor;
  /** int32 [blocks, 1]: the text of each block. */
  rows: Tensor;
  /** int32 [blocks, 1]: each block's place in its text. */
  places: Tensor;
  /** int32 [blocks, 1]: the length of each block's text. */
  lengths: Tensor;
}

/** Some tokens, chosen by their positions. Both are [groups, chosen]. */
export interface Choice {
  tokens: Tensor;
  /** 1 where the position holds a token that may be attended to. */
  visible: Tensor;
}

export function cutIntoBlocks(batch: Batch, size: number): Blocks {
  const perText = div(add(batch.length, size - 1), size);
  const count = mul(perText, sizeOf(batch.visible, 0));
  const blocks = unsqueeze(between(0, count, `blocks of ${size}`), 1);
  const [rows, places] = [div(blocks, perText), remainder(blocks, perText)];
  const lengths = gather(batch.lengths, rows);
  const positions = add(mul(places, size), counting(batch, 0, size)); // [blocks, size]
  return {
    packing: packingOf(indicator(less(positions, lengths))),
    perText,
    rows,
    places,
    lengths,
  };
}

/** The int32 constant `from, from + 1, …, to - 1`. */
export function counting({ length }: Batch, from: number, to: number): Tensor {
  return length.graph.constant(Int32Array.from({ length: to - from }, (_, index) => from + index));
}

/** The tokens at `positions` [groups, chosen] of the texts `rows` [groups, 1]. Any position will do. */
export function choose(batch: Batch, rows: Tensor, positions: Tensor): Choice {
  const within = where(less(positions, batch.length), clamp(positions, { min: 0 }), 0);
  const slots = add(mul(rows, batch.length), within);
  const visible = gather(reshape(batch.visible, [-1]), slots);
  return {
    tokens: gather(reshape(batch.packing.tokenOfSlot, [-1]), slots),
    visible: mul(visible, indicator(equal(within, positions))),
  };
}

/**
 * Each block attends to its chosen keys, where `allowed` [size, chosen] is 1. Queries, keys and
 * values come packed, and the query heads of a group share one head of keys and values.
 */
export function attendInBlocks(
  scope: Scope,
  { queries, keys, values }: Heads,
  { packing }: Blocks,
  { tokens, visible }: Choice,
  allowed?: Tensor,
): Tensor {
  const { heads, keyHeads } = scope.config;
  const grouped = (x: Tensor): Tensor =>
    reshape(x, [x.shape[0], keyHeads, Number(x.shape[1]) / keyHeads, x.shape[2], x.shape[3]]);
  const split = unpackHeads(queries, packing, heads); // [blocks, heads, size, headWidth]
  const groups = {
    queries: grouped(split),
    keys: grouped(splitHeads(scope, gather(keys, tokens))), // [blocks, keyHeads, 1, chosen, headWidth]
    values: grouped(splitHeads(scope, gather(values, tokens))),
  };
  const seen = reshape(visible, [visible.shape[0], 1, 1, 1, visible.shape[1]]);
  const context = attend(scope, groups, biasOf(allowed ? mul(seen, allowed) : seen));
  return packHeads(reshape(context, split.shape), packing);
}

/** Each token attends to the `window` tokens that end with itself. */
export function attendInWindow(scope: Scope, heads: Heads, batch: Batch, window: number): Tensor {
  const size = Math.min(window, LARGEST_BLOCK);
  const blocks = cutIntoBlocks(batch, size);
  // Offsets from a block's start. They go back no further than the longest text calls for.
  const back = clamp(mul(sub(blocks.perText, 1), size), { max: window - 1 });
  const end = batch.length.graph.constant(size, [], "int32");
  const offsets = between(sub(0, back), end, `keys in a window of ${window}`);
  const distance = sub(unsqueeze(counting(batch, 0, size), 1), offsets); // [size, keys]
  const band = mul(indicator(less(-1, distance)), indicator(less(distance, window)));
  const chosen = choose(batch, blocks.rows, add(mul(blocks.places, size), offsets));
  return attendInBlocks(scope, heads, blocks, chosen, band);
}

/** A few queries [batch, few, width] attend to their whole texts. Gives [batch × few, width]. */
export function attendGlobally(
  scope: Scope,
  { queries, keys, values }: Heads,
  batch: Batch,
): Tensor {
  const { heads, width } = scope.config;
  const split = {
    queries: splitHeads(scope, queries),
    keys: unpackHeads(keys, batch.packing, heads),
    values: unpackHeads(values, batch.packing, heads),
  };
  return reshape(transpose(attend(scope, split, paddingBias(batch)), [0, 2, 1, 3]), [-1, width]);
}

/** [tokens, width]: `global` where `isGlobal` [tokens] is true, and `local` elsewhere. */
export function merge(isGlobal: Tensor, global: Tensor, local: Tensor): Tensor {
  const share = unsqueeze(indicator(isGlobal), 1);
  return add(mul(global, share), mul(local, sub(1, share)));
}

/** [groups, positions, width] → [groups, heads, positions, headWidth]. */
function splitHeads({ config }: Scope, x: Tensor): Tensor {
  const split = reshape(x, [
    x.shape[0],
    x.shape[1],
    Number(x.shape[2]) / config.headWidth,
    config.headWidth,
  ]);
  return transpose(split, [0, 2, 1, 3]);
}
