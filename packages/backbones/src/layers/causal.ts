import {
  concat,
  expand,
  greater,
  less,
  mul,
  packHeads,
  pad,
  reshape,
  sub,
  type Tensor,
  transpose,
  unpackHeads,
} from "@chalkmark/onnx-grad";
import { attend, biasOf, type Heads } from "./attention.ts";
import type { Batch } from "./batch.ts";
import { between, indicator } from "./indices.ts";
import type { Scope } from "./scope.ts";

/**
 * Causal grouped-query attention: a token sees the shared prefix and its own text up to itself, and
 * the query heads of a group share one head of keys and values. All three come packed.
 */
export function attendCausally(
  scope: Scope,
  packed: Heads,
  batch: Batch,
  { layer, window }: { layer: number; window?: number },
): Tensor {
  const { heads, keyHeads, headWidth } = scope.config;
  const { packing, prefix, length } = batch;
  const split = (x: Tensor, count: number): Tensor =>
    reshape(unpackHeads(x, packing, count), [
      "batch",
      keyHeads,
      count / keyHeads,
      "length",
      headWidth,
    ]);
  const afterPrefix = (part: "keys" | "values"): Tensor => {
    const own = split(packed[part], keyHeads);
    if (!prefix) return own;
    const name = `${part}.${layer}`;
    prefix.outputs[name] = packed[part];
    const cached = length.graph.input(`prefix ${name}`, "float32", [
      "prefix",
      keyHeads,
      1,
      headWidth,
    ]);
    const shape = ["batch", keyHeads, 1, "prefix", headWidth];
    return concat([expand(transpose(cached, [1, 2, 0, 3]), shape), own], 3);
  };
  const groups = {
    queries: split(packed.queries, heads),
    keys: afterPrefix("keys"),
    values: afterPrefix("values"),
  };
  const bias = length.graph.shared("causal bias", () => causalBias(batch, window));
  const context = reshape(attend(scope, groups, bias), ["batch", heads, "length", headWidth]);
  return packHeads(context, packing);
}

/** [batch, 1, 1, length, keys], where the keys are the prefix's and then the text's own. */
function causalBias({ visible, columns, length, prefix }: Batch, window?: number): Tensor {
  const seen = prefix ? pad(visible, 1, "prefix", 0, 1) : visible;
  const keys = prefix ? between(sub(0, prefix.length), length, seen.shape[1]) : columns;
  const distances = sub(reshape(columns, ["length", 1]), keys);
  const before = indicator(greater(distances, -1));
  const allowed = window ? mul(before, indicator(less(distances, window))) : before;
  return biasOf(mul(reshape(seen, ["batch", 1, 1, 1, seen.shape[1]]), allowed));
}
