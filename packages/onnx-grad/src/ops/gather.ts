import { graphError } from "../errors.ts";
import type { Graph, Tensor } from "../graph.ts";
import { axisOf, type Dim, productOf, showShape } from "../shape.ts";
import { cast } from "./arithmetic.ts";
import { expandNear, zerosLike } from "./broadcast.ts";
import { operator, scalarOf, sizeTensor, withGradient } from "./operator.ts";
import { reshape } from "./reshape.ts";

/** ScatterND would move whole rows, but its threads race when an index repeats. */
function scatterAdd(like: Tensor, indices: Tensor, updates: Tensor, axis: number): Tensor {
  return operator("ScatterElements", [zerosLike(like), indices, updates], {
    attributes: { axis, reduction: "add" },
  });
}

function checkIndices(name: string, { dtype }: Tensor): void {
  if (dtype !== "int32" && dtype !== "int64")
    throw graphError(name, `its indices are ${dtype}, not int32`);
}

/**
 * Takes whole entries of one axis, which the indices' axes replace. An embedding look-up.
 *
 * @example
 * gather(table, ids); // [vocabulary, width] and [tokens] → [tokens, width]
 */
export function gather(x: Tensor, indices: Tensor, axis: number = 0): Tensor {
  checkIndices("gather", indices);
  const at = axisOf("gather", x.shape, axis);
  const shape = x.shape.toSpliced(at, 1, ...indices.shape);
  const backward = (g: Tensor): Tensor => {
    const count = productOf(indices.shape);
    const updates = reshape(g, x.shape.with(at, count));
    const column = reshape(
      indices,
      x.shape.map((_, other) => (other === at ? count : 1)),
    );
    return scatterAdd(x, expandNear(column, updates.shape, updates), updates, at);
  };
  return withGradient(operator("Gather", [x, indices], { shape, attributes: { axis: at } }), [
    x,
    backward,
  ]);
}

/**
 * PyTorch's `gather`: each index picks one value along `axis`. The indices broadcast on the other axes.
 *
 * @example
 * gatherElements(scores, buckets, -1); // [batch, heads, length, 512] and [length, length]
 */
export function gatherElements(x: Tensor, indices: Tensor, axis: number): Tensor {
  checkIndices("gatherElements", indices);
  const at = axisOf("gatherElements", x.shape, axis);
  const count = indices.shape.at(at - x.shape.length);
  if (count === undefined || indices.shape.length > x.shape.length) {
    throw graphError(
      "gatherElements",
      `indices ${showShape(indices.shape)} do not fit ${showShape(x.shape)}`,
    );
  }
  const shape = x.shape.with(at, count);
  const full = x.graph.shared(`indices ${indices.id} ${shape}`, () =>
    String(indices.shape) === String(shape) ? indices : expandNear(indices, shape, x),
  );
  const y = operator("GatherElements", [x, full], { shape, attributes: { axis: at } });
  return withGradient(y, [x, (g: Tensor): Tensor => scatterAdd(x, full, g, at)]);
}

/** `0, 1, …` as int32, for a fixed or a named size. @example arange(graph, "length") */
export function arange(graph: Graph, size: Dim): Tensor {
  const [zero, one] = [graph.constant(0, [], "int32"), graph.constant(1, [], "int32")];
  return operator("Range", [zero, cast(scalarOf(sizeTensor(zero, size)), "int32"), one], {
    shape: [size],
  });
}
