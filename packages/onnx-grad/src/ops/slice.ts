import { graphError } from "../errors.ts";
import type { GradientRule, Tensor } from "../graph.ts";
import { axisOf, type Dim, derivedDim, mayEqual, showShape, sumOf } from "../shape.ts";
import { add, sub } from "./arithmetic.ts";
import { int64s, operator, shapeTensor, sizeTensor, withGradient } from "./operator.ts";

/** `length` entries from `start`, which is int64 [1]. */
function cut(x: Tensor, axis: number, start: Tensor, end: Tensor, length: Dim): Tensor {
  return operator("Slice", [x, start, end, int64s(x.graph, [axis])], {
    shape: x.shape.with(axis, length),
  });
}

function surround(
  x: Tensor,
  axis: number,
  before: Dim | Tensor,
  after: Dim | Tensor,
  value: number,
  length: Dim,
): Tensor {
  const none: (Dim | Tensor)[] = x.shape.map(() => 0);
  const pads = shapeTensor(x, [...none.with(axis, before), ...none.with(axis, after)]);
  return operator("Pad", [x, pads, x.graph.constant(value, [], x.dtype)], {
    shape: x.shape.with(axis, length),
  });
}

/** Where a bound lies on an axis, if that is known before the run. */
function placeOf(bound: Dim, size: Dim): Dim | undefined {
  if (typeof bound === "string" || bound >= 0) return bound;
  return typeof size === "number" ? size + bound : undefined;
}

function sliceLength(size: Dim, start: Dim, end: Dim | undefined): Dim {
  if (typeof start === "number" && start < 0 && typeof end !== "string" && (end ?? -1) < 0)
    return (end ?? 0) - start;
  const [from, to] = [placeOf(start, size), placeOf(end ?? size, size)];
  if (typeof from === "number" && typeof to === "number") return to - from;
  return from === 0 && to !== undefined ? to : derivedDim(`${size} ${start}:${end ?? ""}`);
}

/**
 * The entries from `start` up to `end` on one axis. A negative bound counts from the end, and a
 * bound may be a named size. Both must lie within the axis.
 *
 * @example
 * slice(positionTable, 0, 0, "length");
 */
export function slice(x: Tensor, axis: number, start: Dim, end?: Dim): Tensor {
  const at = axisOf("slice", x.shape, axis);
  const size = x.shape[at];
  const length = sliceLength(size, start, end);
  const outside = (bound?: Dim): boolean =>
    typeof bound === "number" && typeof size === "number" && Math.abs(bound) > size;
  if (outside(start) || outside(end) || (typeof length === "number" && length < 0)) {
    throw graphError(
      "slice",
      `${start} to ${end ?? "the end"} is not within axis ${at} of ${showShape(x.shape)}`,
    );
  }
  const place = (bound: Dim): Tensor =>
    typeof bound === "number" && bound < 0 ? add(sizeTensor(x, size), bound) : sizeTensor(x, bound);
  const [from, to] = [place(start), place(end ?? size)];
  return withGradient(cut(x, at, from, to, length), [
    x,
    (g: Tensor): Tensor => surround(g, at, from, sub(sizeTensor(x, size), to), 0, size),
  ]);
}

/** Adds `value` before and after one axis. @example pad(keys, 2, 256, 256) */
export function pad(x: Tensor, axis: number, before: Dim, after: Dim, value: number = 0): Tensor {
  const at = axisOf("pad", x.shape, axis);
  const size = x.shape[at];
  const length = before === 0 && after === 0 ? size : sumOf([before, size, after]);
  const backward = (g: Tensor): Tensor => {
    const from = sizeTensor(x, before);
    return cut(g, at, from, add(from, sizeTensor(x, size)), size);
  };
  return withGradient(surround(x, at, before, after, value, length), [x, backward]);
}

/** Joins tensors along one axis. @example concat([neg(second), first], -1) */
export function concat(parts: readonly Tensor[], axis: number): Tensor {
  if (parts.length === 0) throw graphError("concat", "it needs at least one tensor");
  const [{ shape, graph }] = parts;
  const at = axisOf("concat", shape, axis);
  const fits = (part: Tensor): boolean =>
    part.shape.length === shape.length &&
    part.shape.every((dim, other) => other === at || mayEqual(dim, shape[other]));
  if (!parts.every(fits)) {
    throw graphError(
      "concat",
      `${parts.map((part) => showShape(part.shape)).join(" and ")} differ outside axis ${at}`,
    );
  }
  const length = sumOf(parts.map((part) => part.shape[at]));
  const y = operator("Concat", parts, { shape: shape.with(at, length), attributes: { axis: at } });
  let offset = int64s(graph, [0]);
  const rules = parts.map((part): GradientRule => {
    const [from, to] = [offset, add(offset, sizeTensor(part, part.shape[at]))];
    offset = to;
    return [part, (g: Tensor): Tensor => cut(g, at, from, to, part.shape[at])];
  });
  return withGradient(y, ...rules);
}
