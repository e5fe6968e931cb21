import type { Values } from "../program.ts";
import type { Gradients } from "./backward.ts";
import type { Coefficients } from "./settings.ts";
import type { Part } from "./state.ts";

/** Holds the trained weights and AdamW's moments, wherever the device wants them. */
export interface Optimizer {
  /** The current weights, by parameter name, to feed to a program. */
  weights(): Values;
  /** Takes a step and gives the gradients' norm. If that is not finite, nothing changes. */
  update(gradients: Gradients, coefficients: Coefficients): Promise<number>;
  /** A copy of one part of each slot's state. */
  read(part: Part): Promise<Float32Array[]>;
  release(): Promise<void>;
}
