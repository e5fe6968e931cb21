import { add, matmul, mul, reshape, softmax, sub, type Tensor } from "@chalkmark/onnx-grad";
import type { Batch } from "./batch.ts";
import type { Scope } from "./scope.ts";

/** Finite, so that a row with nothing to attend to (padding) gives numbers and not NaN. */
const FORBIDDEN = -1e9;

/** Queries, keys and values, each [..., heads, positions, headWidth]. */
export interface Heads {
  queries: Tensor;
  keys: Tensor;
  values: Tensor;
}

/** `softmax(scale × Q Kᵀ + bias) V`, as [..., heads, queries, headWidth]. */
export function attend(
  scope: Scope,
  { queries, keys, values }: Heads,
  bias: Tensor,
  scale: number = 1 / Math.sqrt(scope.config.headWidth),
): Tensor {
  const scores = add(matmul(queries, keys, { transposeB: true, scale }), bias);
  return matmul(scope.dropout(softmax(scores), scope.config.attentionDropout), values);
}

/** What to add to scores so that only the pairs at which `allowed` is 1 get any weight. */
export function biasOf(allowed: Tensor): Tensor {
  return mul(sub(1, allowed), FORBIDDEN);
}

/** [batch, 1, 1, length]: hides padding and masked tokens from every query. */
export function paddingBias({ visible }: Batch): Tensor {
  return visible.graph.shared("padding bias", () =>
    biasOf(reshape(visible, ["batch", 1, 1, "length"])),
  );
}
