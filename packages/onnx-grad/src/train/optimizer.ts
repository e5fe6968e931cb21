import type { Values } from "../program.ts";
import type { Rows } from "./rows.ts";
import type { Coefficients } from "./settings.ts";
import type { Part } from "./state.ts";

/** The gradients of a step. */
export interface Gradients {
  /** By `gradientName`. On WebGPU they stay on the device. */
  dense: Values;
  /** For the tables that are updated by row, by name. */
  rows: Map<string, Rows>;
}

/** Holds the trained weights and AdamW's moments, wherever the device wants them. */
export interface Optimizer {
  /** The current weights, by parameter name, to feed to a program. */
  weights(): Values;
  /** The sum of two sets of dense gradients, which it uses up. */
  add(total: Values, latest: Values): Promise<Values>;
  /** Takes a step and gives the gradients' norm. If that is not finite, nothing changes. */
  update(gradients: Gradients, coefficients: Coefficients): Promise<number>;
  /** One part of each slot's state. The next update may change these arrays. */
  read(part: Part): Promise<Float32Array[]>;
  release(): Promise<void>;
}
