import {
  add,
  arange,
  cast,
  clamp,
  div,
  equal,
  max,
  mul,
  sqrt,
  sub,
  sum,
  type Tensor,
  unsqueeze,
} from "@chalkmark/onnx-grad";
import { checkOptions, PoolingError } from "./errors.ts";
import { gem, maskedMean } from "./gem.ts";
import { LEAST_LENGTH, type PoolingOptions, withDefaults } from "./options.ts";

/** Options of `pool`. */
export interface PoolOptions extends PoolingOptions {
  /** GeM's exponent is the parameter `<name>.p`. `pooling` by default. */
  name?: string;
  /** Whether GeM's exponent is trained. True by default. */
  trainable?: boolean;
}

/** Further from any hidden value than they are from each other, and still finite when doubled. */
const FAR = 1e30;

/**
 * Pools hidden states [batch, length, width] to [batch, width] in a graph, over the tokens where `mask`
 * [batch, length] is 1. A graph cannot throw, so an empty row gives about 0: `checkMask` finds those.
 *
 * @example
 * const pooled = pool(hidden, mask, { method: "gem" });
 */
export function pool(hidden: Tensor, mask: Tensor, options: PoolOptions = {}): Tensor {
  checkOptions("pool", options, "method p normalize name trainable");
  const pooled = reduce(hidden, mask, options);
  if (!options.normalize) return pooled;
  const squares = sum(mul(pooled, pooled), 1, { keepDims: true });
  return div(pooled, sqrt(clamp(squares, { min: LEAST_LENGTH ** 2 })));
}

function reduce(hidden: Tensor, mask: Tensor, options: PoolOptions): Tensor {
  const { method, p } = withDefaults(options);
  const { name = "pooling", trainable = true } = options;
  if (hidden.shape.length !== 3 || mask.shape.length !== 2) {
    throw new PoolingError(
      "bad-shape",
      `Pooling needs hidden states [batch, length, width] and a mask [batch, length], not [${hidden.shape.join(", ")}] and [${mask.shape.join(", ")}].`,
    );
  }
  const kept = unsqueeze(cast(mask, "float32"), -1); // [batch, length, 1]
  switch (method) {
    case "gem":
      return gem(
        hidden,
        kept,
        hidden.graph.parameter(`${name}.p`, [1], Float32Array.of(p), { trainable }),
      );
    case "mean":
      return maskedMean(hidden, kept);
    case "max":
      return mul(max(add(hidden, mul(sub(kept, 1), FAR)), 1), clamp(sum(kept, 1), { max: 1 }));
    default:
      return sum(mul(hidden, endOf(kept, method)), 1);
  }
}

/** A mask [batch, length, 1] of the first or the last kept token alone. */
function endOf(kept: Tensor, end: "first" | "last"): Tensor {
  const place = unsqueeze(cast(arange(kept.graph, kept.shape[1]), "float32"), -1); // [length, 1]
  const rank = mul(kept, add(end === "last" ? place : sub(max(place), place), 1));
  return mul(kept, cast(equal(rank, max(rank, 1, { keepDims: true })), "float32"));
}
