import { graphError } from "./errors.ts";
import { ancestorsOf, type Tensor } from "./graph.ts";
import { add } from "./ops/arithmetic.ts";
import { zerosLike } from "./ops/broadcast.ts";
import { operator } from "./ops/operator.ts";
import { showShape } from "./shape.ts";

/** Every tensor that a gradient can reach from `loss`, with arguments before results. */
export function differentiablePath(loss: Tensor): Tensor[] {
  return ancestorsOf([loss], ({ rules = [] }) => rules.map(([argument]) => argument));
}

/**
 * Adds to the graph the gradient of a scalar with respect to each of `targets`, by reverse-mode
 * differentiation. Nothing is built for what lies below the lowest target.
 *
 * @example
 * const [slope] = gradients(sum(mul(x, x)), [x]);
 */
export function gradients(loss: Tensor, targets: readonly Tensor[]): Tensor[] {
  if (loss.shape.length > 0 || loss.dtype !== "float32") {
    throw graphError(
      "gradients",
      `the loss is ${loss.dtype} ${showShape(loss.shape)}, not a float32 scalar; take its sum or mean`,
    );
  }
  const path = differentiablePath(loss);
  const needed = new Set(targets);
  for (const tensor of path) {
    if (tensor.rules?.some(([argument]) => needed.has(argument))) needed.add(tensor);
  }
  const found = new Map([[loss, loss.graph.constant(1)]]);
  for (const tensor of path.reverse()) {
    const gradient = found.get(tensor);
    if (!gradient) continue;
    for (const [argument, backward] of tensor.rules ?? []) {
      if (!needed.has(argument)) continue;
      const share = shapedLike(backward(gradient), argument);
      const earlier = found.get(argument);
      found.set(argument, earlier ? add(earlier, share) : share);
    }
  }
  return targets.map((target) => found.get(target) ?? zerosLike(target));
}

/** One size can go by two names; a gradient takes its argument's. */
function shapedLike(gradient: Tensor, { shape }: Tensor): Tensor {
  return String(gradient.shape) === String(shape)
    ? gradient
    : operator("Identity", [gradient], { shape });
}
