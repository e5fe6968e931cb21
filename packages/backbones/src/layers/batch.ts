import {
  add,
  cast,
  div,
  equal,
  type Graph,
  gather,
  greater,
  mul,
  operator,
  type Packing,
  reshape,
  sub,
  sum,
  type Tensor,
} from "@chalkmark/onnx-grad";
import { between, indicator, remainder, sizeOf } from "./indices.ts";

/**
 * Where the tokens of a batch lie. All of it is worked out in the graph from `attention_mask`,
 * so that an exported model has the inputs that other tools expect.
 */
export interface Batch {
  packing: Packing;
  /** float32 [batch, length]: 1 for the tokens that may be attended to. */
  visible: Tensor;
  /** int32 scalar: the padded length. */
  length: Tensor;
  /** int32 [length]: 0, 1, … */
  columns: Tensor;
  /** int32 [batch]: how many tokens each text has. */
  lengths: Tensor;
  /** int32 [batch]: each text's first token. */
  starts: Tensor;
  /** int32 [tokens]: the text of each token. */
  rows: Tensor;
  /** int32 [tokens]: each token's place in its text, counted from the start of any prefix. */
  positions: Tensor;
  prefix?: PrefixTensors;
}

/** A decoder's key-value cache: the tokens that come before every text of the batch. */
export interface PrefixTensors {
  /** int32 scalar: how many there are. */
  length: Tensor;
  /** The batch's own keys and values [tokens, width], under the names of the inputs that they can extend. */
  outputs: Record<string, Tensor>;
}

export function batchInputs(graph: Graph, sharedPrefix: boolean = false): Batch {
  const mask = paddedInput(graph, "attention_mask");
  const packing = packingOf(sub(1, indicator(equal(mask, 0))));
  const length = sizeOf(mask, 1);
  const places = remainder(packing.slotOfToken, length);
  const prefix = sharedPrefix
    ? { length: graph.input("prefix_length", "int32", []), outputs: {} }
    : undefined;
  return {
    packing,
    visible: indicator(greater(mask, 0)),
    length,
    columns: between(0, length, "length"),
    lengths: cast(sum(packing.mask, 1), "int32"),
    starts: gather(packing.tokenOfSlot, graph.constant(0, [], "int32"), 1),
    rows: div(packing.slotOfToken, length),
    positions: prefix ? add(places, prefix.length) : places,
    prefix,
  };
}

/** An input of one number for each slot, as int32 [tokens]. */
export function packedInput({ packing }: Batch, name: string): Tensor {
  return gather(reshape(paddedInput(packing.mask.graph, name), [-1]), packing.slotOfToken);
}

/** The packing of the slots at which a float32 mask [groups, slots] is 1. */
export function packingOf(mask: Tensor): Packing {
  const flat = cast(reshape(mask, [-1]), "int32");
  const counts = operator("CumSum", [flat, mask.graph.constant(0, [], "int32")]);
  const slots = operator("NonZero", [flat], { shape: [1, "tokens"], dtype: "int64" });
  return {
    tokenOfSlot: reshape(mul(sub(counts, 1), flat), mask.shape),
    slotOfToken: cast(reshape(slots, [-1]), "int32"),
    mask,
  };
}

/** [tokens, width] → [batch, width]: the state of each text's first token. */
export function firstTokens(hidden: Tensor, batch: Batch): Tensor {
  return gather(hidden, batch.starts);
}

/** [tokens, width] → [batch, width]: the state of each text's last token. */
export function lastTokens(hidden: Tensor, batch: Batch): Tensor {
  return gather(hidden, add(batch.starts, sub(batch.lengths, 1)));
}

/** int32 [length, length]: how far each query (row) lies after each key (column). */
export function distances({ columns }: Batch): Tensor {
  return sub(reshape(columns, ["length", 1]), columns);
}

function paddedInput(graph: Graph, name: string): Tensor {
  return cast(graph.input(name, "int64", ["batch", "length"]), "int32");
}
