import type { Tensor } from "../graph.ts";
import { broadcastShapes, type Shape } from "../shape.ts";
import { int64s, operator, shapeTensor, withGradient } from "./operator.ts";

/**
 * Repeats `x` along its axes of size 1, and along new leading axes.
 *
 * @example
 * expand(bias, ["batch", 768]); // [768] → [batch, 768]
 */
export function expand(x: Tensor, shape: Shape): Tensor {
  return expandNear(x, shape, x);
}

/** `expand`, reading named sizes from the ancestors of `near`. */
export function expandNear(x: Tensor, shape: Shape, near: Tensor): Tensor {
  const result = operator("Expand", [x, shapeTensor(near, shape)], {
    shape: broadcastShapes("expand", shape, x.shape),
  });
  return withGradient(result, [x, (gradient: Tensor): Tensor => sumTo(gradient, x.shape)]);
}

export function zerosLike(x: Tensor): Tensor {
  return expandNear(x.graph.constant(0), x.shape, x);
}

/** Undoes broadcasting: sums over the axes along which a tensor of `shape` was repeated. */
export function sumTo(gradient: Tensor, shape: Shape): Tensor {
  const extra = gradient.shape.length - shape.length;
  const leading = Array.from({ length: extra }, (_, axis) => axis);
  const stretched = [...shape.keys()].filter(
    (axis) => shape[axis] === 1 && gradient.shape[axis + extra] !== 1,
  );
  const sum = (x: Tensor, axes: number[], keepdims: number, result: Shape): Tensor =>
    axes.length === 0
      ? x
      : operator("ReduceSum", [x, int64s(x.graph, axes)], {
          shape: result,
          attributes: { keepdims },
        });
  return sum(sum(gradient, leading, 0, gradient.shape.slice(extra)), stretched, 1, shape);
}
