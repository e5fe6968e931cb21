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

/** Each block attends to its chosen keys, where `allowed` [size, chosen] is 1. All are [tokens, width]. */
export function attendInBlocks(
  scope: Scope,
  { queries, keys, values }: Heads,
  { packing }: Blocks,
  { tokens, visible }: Choice,
  allowed?: Tensor,
): Tensor {
  const heads = {
    queries: unpackHeads(queries, packing, scope.config.heads), // [blocks, heads, size, headWidth]
    keys: splitHeads(scope, gather(keys, tokens)), // [blocks, heads, chosen, headWidth]
    values: splitHeads(scope, gather(values, tokens)),
  };
  const seen = reshape(visible, [visible.shape[0], 1, 1, visible.shape[1]]);
  return packHeads(attend(scope, heads, biasOf(allowed ? mul(seen, allowed) : seen)), packing);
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
  const split = reshape(x, [x.shape[0], x.shape[1], config.heads, config.headWidth]);
  return transpose(split, [0, 2, 1, 3]);
}
