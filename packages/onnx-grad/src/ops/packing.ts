import { sum } from "@chalkmark/internal";
import { checkOption, checkOptions, graphError } from "../errors.ts";
import type { Graph, Tensor } from "../graph.ts";
import { showShape } from "../shape.ts";
import { add, cast, div, mul, sub } from "./arithmetic.ts";
import { arange, gather } from "./gather.ts";
import { scalarOf, sizeTensor, withGradient } from "./operator.ts";
import { reshape, unsqueeze } from "./reshape.ts";

/** How the tokens of a batch, laid end to end, map to its padded rows. */
export interface Packing {
  /** int32 [batch, length]: the token in each slot, and 0 for padding. */
  tokenOfSlot: Tensor;
  /** int32 [tokens]: each token's slot, `row * length + column`. */
  slotOfToken: Tensor;
  /** float32 [batch, length]: 1 for a token and 0 for padding. */
  mask: Tensor;
}

/**
 * Declares a packing's three inputs, with the sizes `tokens`, `batch` and `length`.
 *
 * @example
 * const padded = unpack(hidden, packingInputs(graph));
 */
export function packingInputs(graph: Graph): Packing {
  return {
    tokenOfSlot: graph.input("token_of_slot", "int32", ["batch", "length"]),
    slotOfToken: graph.input("slot_of_token", "int32", ["tokens"]),
    mask: graph.input("slot_mask", "float32", ["batch", "length"]),
  };
}

/**
 * The values of `packingInputs` for sequences of these lengths, padded on the right to `length`.
 *
 * @example
 * await session.run({ ids, ...packingFeeds([12, 7, 9]) });
 */
export function packingFeeds(
  lengths: readonly number[],
  length: number = lengths.reduce((a, b) => Math.max(a, b), 0),
): Record<string, { data: Int32Array | Float32Array; shape: number[] }> {
  const shape = [lengths.length, length];
  for (const [row, count] of lengths.entries()) {
    checkOption(
      `The length of sequence ${row}`,
      count,
      Number.isInteger(count) && count >= 0 && count <= length,
      `a whole number from 0 to ${length}`,
    );
  }
  const tokenOfSlot = new Int32Array(lengths.length * length);
  const slotOfToken = new Int32Array(sum(lengths));
  const mask = new Float32Array(tokenOfSlot.length);
  let token = 0;
  for (const [row, count] of lengths.entries()) {
    for (let slot = row * length; slot < row * length + count; slot++) {
      tokenOfSlot[slot] = token;
      slotOfToken[token++] = slot;
      mask[slot] = 1;
    }
  }
  return {
    token_of_slot: { data: tokenOfSlot, shape },
    slot_of_token: { data: slotOfToken, shape: [slotOfToken.length] },
    slot_mask: { data: mask, shape },
  };
}

/**
 * [tokens, width] → [batch, length, width], with zeros as padding. Its gradient is `pack`.
 *
 * @example
 * unpack(hidden, packing);
 */
export function unpack(x: Tensor, packing: Packing): Tensor {
  const mask = reshape(packing.mask, [...packing.mask.shape, ...x.shape.slice(1).map(() => 1)]);
  return withGradient(mul(gather(x, packing.tokenOfSlot), mask), [
    x,
    (g: Tensor): Tensor => pack(g, packing),
  ]);
}

/**
 * [batch, length, width] → [tokens, width], without the padding. Its gradient is `unpack`.
 *
 * @example
 * pack(padded, packing);
 */
export function pack(x: Tensor, packing: Packing): Tensor {
  const y = gather(reshape(x, [-1, ...x.shape.slice(2)]), packing.slotOfToken);
  return withGradient(y, [x, (g: Tensor): Tensor => unpack(g, packing)]);
}

/**
 * [tokens, heads × size] → [batch, heads, length, size], in one gather and with no transpose. Padding is
 * zeros, unless `zeros` is false: it then repeats a token and passes no gradient back, which saves
 * a pass where the padding is masked afterwards.
 *
 * @example
 * unpackHeads(linear(hidden, queryWeight, queryBias), packing, 12);
 */
export function unpackHeads(
  x: Tensor,
  packing: Packing,
  heads: number,
  options: { zeros?: boolean } = {},
): Tensor {
  checkOptions("unpackHeads", options, "zeros");
  const { zeros = true } = options;
  const { graph } = x;
  const { tokenOfSlot, mask } = packing;
  const rows = graph.shared(`unpack ${tokenOfSlot.id} ${heads}`, () =>
    add(mul(unsqueeze(tokenOfSlot, 1), heads), unsqueeze(arange(graph, heads), 1)),
  ); // [batch, heads, length]
  const size = Number(x.shape[1]) / heads;
  if (x.shape.length !== 2 || !Number.isInteger(size)) {
    throw graphError(
      "unpackHeads",
      `${showShape(x.shape)} is not [tokens, width] with a width that ${heads} heads share`,
    );
  }
  const slots = gather(reshape(x, [-1, size]), rows);
  const y = zeros ? mul(slots, reshape(mask, [mask.shape[0], 1, mask.shape[1], 1])) : slots;
  return withGradient(y, [x, (g: Tensor): Tensor => reshape(packHeads(g, packing), x.shape)]);
}

/**
 * [batch, heads, length, size] → [tokens, heads × size]: the inverse of `unpackHeads`.
 *
 * @example
 * packHeads(matmul(attention, values), packing);
 */
export function packHeads(x: Tensor, packing: Packing): Tensor {
  const { graph } = x;
  const { slotOfToken, mask } = packing;
  const heads = Number(x.shape[1]);
  const rows = graph.shared(`pack ${slotOfToken.id} ${heads}`, () => {
    const length = cast(scalarOf(sizeTensor(mask, mask.shape[1])), "int32");
    const slot = unsqueeze(slotOfToken, 1);
    const rowStart = mul(div(slot, length), length);
    return add(add(mul(rowStart, heads), sub(slot, rowStart)), mul(arange(graph, heads), length));
  }); // [tokens, heads]
  const y = reshape(gather(reshape(x, [-1, x.shape[3]]), rows), [slotOfToken.shape[0], -1]);
  return withGradient(y, [x, (g: Tensor): Tensor => unpackHeads(g, packing, heads)]);
}
