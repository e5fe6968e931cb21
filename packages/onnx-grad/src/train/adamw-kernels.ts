import { sum } from "@chalkmark/internal";
import type { Coefficients, Slot } from "./settings.ts";
import {
  add,
  CHUNK,
  type Code,
  constant,
  createWorkspace,
  div,
  mul,
  type Register,
  sqrt,
  sub,
} from "./simd.ts";

/** The arithmetic of a step on plain arrays, in place and in one pass over memory. */
export interface Kernels {
  /** `total += values`. */
  addTo(total: Float32Array, values: Float32Array): void;
  norm(arrays: readonly Float32Array[]): number;
  /** Updates the values and both moments, with the gradient scaled by `clip`. */
  adamW(
    state: readonly Float32Array[],
    gradient: Float32Array,
    slot: Slot,
    coefficients: Coefficients,
    clip: number,
  ): void;
}

let kernels: Kernels | undefined;

export function hostKernels(): Kernels {
  kernels ??= createKernels();
  return kernels;
}

/** An unused weight's moments decay toward denormal numbers, on which many CPUs are very slow. */
function flushed(x: Code): Code {
  return sub(add(x, constant(1e-25)), constant(1e-25));
}

function createKernels(): Kernels {
  const { register, compile } = createWorkspace();
  const [g, w, m, v, beta1, beta2, gain1, gain2, epsilon, rate, decay] = Array.from(
    { length: 11 },
    register,
  );
  const addGradient = compile(w.set(add(w.value, g.value)));
  const addSquare = compile(w.set(add(w.value, mul(g.value, g.value))));
  const step = compile(
    m.set(flushed(add(mul(m.value, beta1.scalar), mul(g.value, gain1.scalar)))),
    v.set(flushed(add(mul(v.value, beta2.scalar), mul(mul(g.value, gain2.scalar), g.value)))),
    w.set(
      sub(
        mul(w.value, decay.scalar),
        mul(div(m.value, add(sqrt(v.value), epsilon.scalar)), rate.scalar),
      ),
    ),
  );

  /** Runs a kernel on `gradient` in `g` and on `state` in `w`, `m` and `v`, and writes `state` back. */
  function stream(
    kernel: (length: number) => void,
    gradient: Float32Array,
    state: readonly Float32Array[],
  ): void {
    const registers: Register[] = [w, m, v];
    for (let start = 0; start < gradient.length; start += CHUNK) {
      const length = Math.min(CHUNK, gradient.length - start);
      g.data.fill(0, length, length + 3).set(gradient.subarray(start, start + length));
      for (const [at, array] of state.entries())
        registers[at].data.set(array.subarray(start, start + length));
      kernel(length);
      for (const [at, array] of state.entries())
        array.set(registers[at].data.subarray(0, length), start);
    }
  }

  return {
    addTo: (total: Float32Array, values: Float32Array): void =>
      stream(addGradient, values, [total]),
    norm(arrays: readonly Float32Array[]): number {
      w.data.fill(0);
      for (const array of arrays) stream(addSquare, array, []);
      return Math.sqrt(sum(w.data));
    },
    adamW(
      state: readonly Float32Array[],
      gradient: Float32Array,
      slot: Slot,
      coefficients: Coefficients,
      clip: number,
    ): void {
      beta1.data[0] = coefficients.beta1;
      beta2.data[0] = coefficients.beta2;
      gain1.data[0] = (1 - coefficients.beta1) * clip;
      gain2.data[0] = (1 - coefficients.beta2) * clip * clip;
      epsilon.data[0] = coefficients.epsilon;
      rate.data[0] = coefficients.rate * slot.learningRate;
      decay.data[0] = 1 - coefficients.rateScale * slot.learningRate * slot.weightDecay;
      stream(step, gradient, state);
    },
  };
}
