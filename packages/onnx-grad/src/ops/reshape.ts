import { graphError } from "../errors.ts";
import type { Tensor } from "../graph.ts";
import {
  axisOf,
  factorsOf,
  mayEqual,
  productOf,
  quotientOf,
  type Shape,
  showShape,
} from "../shape.ts";
import { operator, shapeTensor, withGradient } from "./operator.ts";

/**
 * The same values in another shape. One size may be -1, or a new name, and is then inferred.
 *
 * @example
 * reshape(x, ["batch", "length", 12, -1]); // from [batch, length, 768]
 */
export function reshape(x: Tensor, shape: Shape): Tensor {
  const isKnown = (dim: Shape[number]): boolean =>
    dim !== -1 && factorsOf([dim]).names.every((name) => x.graph.sizeSource(name));
  const known = shape.filter(isKnown);
  const result = shape.map((dim) => (dim === -1 ? quotientOf(x.shape, known) : productOf([dim])));
  const [before, after] = [productOf(x.shape), productOf(result)];
  const uneven = typeof before === "number" && before % factorsOf(known).fixed !== 0;
  if (shape.length - known.length > 1 || !mayEqual(before, after) || uneven) {
    throw graphError("reshape", `${showShape(x.shape)} cannot become ${showShape(shape)}`);
  }
  // With one open size the target is a constant, and the runtime has no shape to compute.
  const named = result.filter((dim) => typeof dim === "string").length;
  const target = result.map((dim, axis) =>
    typeof dim === "string" && (named === 1 || !isKnown(shape[axis])) ? -1 : dim,
  );
  const y = operator("Reshape", [x, shapeTensor(x, target)], { shape: result });
  return withGradient(y, [x, (g: Tensor): Tensor => reshape(g, x.shape)]);
}

/** Adds an axis of size 1. @example unsqueeze(mask, -1) // [batch, length, 1] */
export function unsqueeze(x: Tensor, axis: number): Tensor {
  return reshape(x, x.shape.toSpliced(axisOf("unsqueeze", [...x.shape, 1], axis), 0, 1));
}

/** Reorders the axes; by default swaps the last two. @example transpose(x, [0, 2, 1, 3]) */
export function transpose(x: Tensor, order?: readonly number[]): Tensor {
  const axes = [...x.shape.keys()];
  const perm = (order ?? [...axes.slice(0, -2), -1, -2]).map((axis) =>
    axisOf("transpose", x.shape, axis),
  );
  if (perm.length !== axes.length || new Set(perm).size !== axes.length) {
    throw graphError(
      "transpose",
      `${showShape(perm)} is no order of the axes of ${showShape(x.shape)}`,
    );
  }
  const y = operator("Transpose", [x], {
    shape: perm.map((axis) => x.shape[axis]),
    attributes: { perm },
  });
  return withGradient(y, [
    x,
    (g: Tensor): Tensor =>
      transpose(
        g,
        axes.map((axis) => perm.indexOf(axis)),
      ),
  ]);
}

/** Joins every axis but the last into one. */
export function toRows(x: Tensor): Tensor {
  return x.shape.length === 2 ? x : reshape(x, [-1, ...x.shape.slice(-1)]);
}

/** Undoes `toRows(like)` on a result that has the same rows. */
export function fromRows(rows: Tensor, like: Tensor): Tensor {
  return like.shape.length === 2 ? rows : reshape(rows, like.shape.with(-1, rows.shape[1]));
}
