import { type Engine, toValue, type Values } from "../program.ts";
import { hostKernels } from "./adamw-kernels.ts";
import type { Gradients, Optimizer } from "./optimizer.ts";
import { rowWidth } from "./rows.ts";
import { CLIP_GUARD, type Coefficients, gradientName, type Slot } from "./settings.ts";
import { PARTS, type ParameterState, type Part } from "./state.ts";

/**
 * AdamW in place, in the process's own memory. The Node binding copies every output, so as a graph
 * AdamW would copy the weights and both moments at each step, on top of a pass for each operator.
 */
export function createHostOptimizer(
  engine: Engine,
  slots: readonly Slot[],
  start: readonly ParameterState[],
  clipNorm: number = Number.POSITIVE_INFINITY,
): Optimizer {
  const kernels = hostKernels();
  // Untouched zeros take no memory, which matters for a large table of which few rows are used.
  const own = (array: Float32Array): Float32Array =>
    isZero(array) ? new Float32Array(array.length) : array.slice();
  const states = start.map((state) => PARTS.map((part) => own(state[part])));
  const weights: Values = new Map(
    slots.map(({ name, shape }, at) => [name, toValue(engine, "float32", states[at][0], shape)]),
  );

  return {
    weights: (): Values => weights,

    async add(total: Values, latest: Values): Promise<Values> {
      for (const [name, { data }] of total)
        kernels.addTo(data as Float32Array, latest.get(name)?.data as Float32Array);
      return total;
    },

    async update({ dense, rows }: Gradients, coefficients: Coefficients): Promise<number> {
      const gradients = slots.map(
        (slot) =>
          (rows.get(slot.name)?.values ?? dense.get(gradientName(slot))?.data) as Float32Array,
      );
      const norm = kernels.norm(gradients);
      if (!Number.isFinite(norm)) return norm;
      const clip = Math.min(1, clipNorm / (norm + CLIP_GUARD));
      for (const [at, slot] of slots.entries()) {
        // A dense parameter is one long row.
        const ids = rows.get(slot.name)?.ids ?? [0];
        const width = slot.sparse ? rowWidth(slot.shape) : gradients[at].length;
        const row = (array: Float32Array, index: number): Float32Array =>
          array.subarray(index * width, (index + 1) * width);
        for (const [place, id] of ids.entries()) {
          kernels.adamW(
            states[at].map((array) => row(array, id)),
            row(gradients[at], place),
            slot,
            coefficients,
            clip,
          );
        }
      }
      return norm;
    },

    read: async (part: Part): Promise<Float32Array[]> =>
      states.map((state) => state[PARTS.indexOf(part)]),

    async release(): Promise<void> {
      states.length = 0;
      weights.clear();
    },
  };
}

function isZero(array: Float32Array): boolean {
  for (let at = 0; at < array.length; at++) if (array[at] !== 0) return false;
  return true;
}
