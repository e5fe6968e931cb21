import { checkOptions } from "../errors.ts";
import type { Tensor } from "../graph.ts";
import { axisOf, productOf } from "../shape.ts";
import { cast, div, equal, mul } from "./arithmetic.ts";
import { expandNear } from "./broadcast.ts";
import { int64s, operator, scalarOf, sizeTensor, withGradient } from "./operator.ts";

/** One axis or several. Negative axes count from the end. */
export type Axes = number | readonly number[];

/** Options of `sum`, `mean` and `max`. */
export interface ReduceOptions {
  /** Keeps each reduced axis, with size 1. */
  keepDims?: boolean;
}

interface Reduction {
  y: Tensor;
  axes: number[];
  /** Puts the reduced axes back, with size 1. */
  restore: (reduced: Tensor) => Tensor;
}

function reduce(
  op: string,
  x: Tensor,
  over: Axes | undefined,
  { keepDims }: ReduceOptions,
): Reduction {
  const axes = [over ?? [...x.shape.keys()]].flat().map((axis) => axisOf(op, x.shape, axis));
  const list = int64s(x.graph, axes);
  const kept = x.shape.map((dim, axis) => (axes.includes(axis) ? 1 : dim));
  const shape = keepDims ? kept : x.shape.filter((_, axis) => !axes.includes(axis));
  const attributes = { keepdims: keepDims ? 1 : 0 };
  const y =
    axes.length === 0 ? operator("Identity", [x]) : operator(op, [x, list], { shape, attributes });
  const restore = (reduced: Tensor): Tensor =>
    keepDims || axes.length === 0
      ? reduced
      : operator("Unsqueeze", [reduced, list], { shape: kept });
  return { y, axes, restore };
}

/** Sums over some axes, by default all. @example sum(hidden, 1) */
export function sum(x: Tensor, axes?: Axes, options: ReduceOptions = {}): Tensor {
  checkOptions("sum", options, "keepDims");
  const { y, restore } = reduce("ReduceSum", x, axes, options);
  return withGradient(y, [x, (g: Tensor): Tensor => expandNear(restore(g), x.shape, x)]);
}

/** Averages over some axes, by default all. @example mean(x, -1, { keepDims: true }) */
export function mean(x: Tensor, axes?: Axes, options: ReduceOptions = {}): Tensor {
  checkOptions("mean", options, "keepDims");
  const { y, restore, axes: reduced } = reduce("ReduceMean", x, axes, options);
  const backward = (g: Tensor): Tensor => {
    const count = scalarOf(sizeTensor(x, productOf(reduced.map((axis) => x.shape[axis]))));
    return expandNear(div(restore(g), cast(count, "float32")), x.shape, x);
  };
  return withGradient(y, [x, backward]);
}

/** The largest value over some axes. Equal largest values share the gradient. @example max(x, 1) */
export function max(x: Tensor, axes?: Axes, options: ReduceOptions = {}): Tensor {
  checkOptions("max", options, "keepDims");
  const { y, restore, axes: reduced } = reduce("ReduceMax", x, axes, options);
  const backward = (g: Tensor): Tensor => {
    const winners = cast(equal(x, restore(y)), "float32");
    return mul(winners, div(restore(g), sum(winners, reduced, { keepDims: true })));
  };
  return withGradient(y, [x, backward]);
}
