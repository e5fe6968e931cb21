import { Graph, type Tensor } from "../graph.ts";
import { add, cast, clamp, div, mul, sqrt, sub } from "../ops/arithmetic.ts";
import { gather } from "../ops/gather.ts";
import { operator } from "../ops/operator.ts";
import { sum } from "../ops/reduce.ts";
import { reshape, unsqueeze } from "../ops/reshape.ts";
import { type Plan, planOf } from "../plan.ts";
import type { Shape } from "../shape.ts";
import { CLIP_GUARD, type Coefficients, gradientName, type Slot } from "./settings.ts";
import { PARTS, type Part } from "./state.ts";

export const NORM = "norm";

/** The update's scalar inputs. The complements come ready, because float32 would round them badly. */
export function scalarsOf(coefficients: Coefficients): Record<string, number> {
  return { ...coefficients, gain1: 1 - coefficients.beta1, gain2: 1 - coefficients.beta2 };
}

/**
 * Clipping and AdamW as a graph, from `<part>/<name>` and the gradients to `next/<part>/<name>`.
 * A sparse table's gradient holds only the rows `ids/<name>`.
 */
export function adamWPlan(slots: readonly Slot[], clipNorm: number | undefined): Plan {
  const graph = new Graph();
  const scalar = (name: string): Tensor =>
    graph.shared(name, () => graph.input(name, "float32", []));
  const usedShape = ({ sparse, shape }: Slot, at: number): Shape =>
    sparse ? [`rows${at}`, ...shape.slice(1)] : shape;
  const slopes = slots.map((slot, at) =>
    graph.input(gradientName(slot), "float32", usedShape(slot, at)),
  );
  const norm = sqrt(slopes.map(sumOfSquares).reduce((a, b) => add(a, b)));
  const clip =
    clipNorm === undefined
      ? 1
      : clamp(div(Math.min(clipNorm, 1e30), add(norm, CLIP_GUARD)), { max: 1 });
  const gain1 = mul(scalar("gain1"), clip);
  const gain2 = mul(mul(scalar("gain2"), clip), clip);

  function update(slot: Slot, gradient: Tensor, [values, first, second]: Tensor[]): Tensor[] {
    const nextFirst = add(mul(first, scalar("beta1")), mul(gradient, gain1));
    const nextSecond = add(mul(second, scalar("beta2")), mul(mul(gradient, gain2), gradient));
    const change = mul(
      div(nextFirst, add(sqrt(nextSecond), scalar("epsilon"))),
      mul(scalar("rate"), slot.learningRate),
    );
    const decay = slot.learningRate * slot.weightDecay;
    const decayed = decay === 0 ? values : mul(values, sub(1, mul(scalar("rateScale"), decay)));
    return [sub(decayed, change), nextFirst, nextSecond];
  }

  const outputs = slots.flatMap((slot, at) => {
    const state = PARTS.map((part) => graph.input(stateName(part, slot), "float32", slot.shape));
    const ids = slot.sparse ? graph.input(`ids/${slot.name}`, "int32", [`rows${at}`]) : undefined;
    const next = update(slot, slopes[at], ids ? state.map((table) => gather(table, ids)) : state);
    const result = ids ? next.map((rows, part) => replaceRows(state[part], ids, rows)) : next;
    return PARTS.map((part, index) => [`next/${stateName(part, slot)}`, result[index]] as const);
  });
  return planOf([[NORM, norm], ...outputs]);
}

export function stateName(part: Part, { name }: Slot): string {
  return `${part}/${name}`;
}

/** By rows first: one long float32 sum loses digits, and runs on one thread of a GPU. */
function sumOfSquares(x: Tensor): Tensor {
  const rows = x.shape.length < 2 ? reshape(x, [1, -1]) : x;
  return sum(sum(mul(rows, rows), -1));
}

function replaceRows(table: Tensor, ids: Tensor, rows: Tensor): Tensor {
  return operator("ScatterND", [table, cast(unsqueeze(ids, 1), "int64"), rows]);
}
