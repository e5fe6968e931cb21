import { checkOption, OnnxGradError } from "../errors.ts";
import type { Parameter } from "../graph.ts";

/** Settings for the parameters whose names match. Each comes from the first matching group that has it. */
export interface ParameterGroup {
  match: RegExp | ((name: string) => boolean);
  learningRate?: number;
  weightDecay?: number;
}

/** AdamW's settings, with PyTorch's defaults. */
export interface AdamWOptions {
  learningRate: number;
  /** 0.01 by default. */
  weightDecay?: number;
  groups?: readonly ParameterGroup[];
  /** 0.9 by default. */
  beta1?: number;
  /** 0.999 by default. */
  beta2?: number;
  /** 1e-8 by default. */
  epsilon?: number;
  /** Scales the gradients down so that their joint L2 norm is at most this. */
  clipNorm?: number;
}

/** What a schedule changes from step to step. */
export interface StepSchedule {
  /** Multiplies every group's learning rate. */
  rateScale?: number;
  /** β₁ for this step. */
  beta1?: number;
}

/** A trained parameter and its own settings. */
export interface Slot {
  name: string;
  parameter: Parameter;
  shape: number[];
  /** Only the rows that a step looks up are updated. */
  sparse: boolean;
  learningRate: number;
  weightDecay: number;
}

/**
 * The numbers of one update, with Adam's bias corrections folded into `rate` and `epsilon`:
 *
 *   m ← β₁ m + (1 - β₁) g      v ← β₂ v + (1 - β₂) g²
 *   w ← w (1 - rateScale × learningRate × weightDecay) - rate × learningRate × m / (√v + epsilon)
 */
export interface Coefficients {
  beta1: number;
  beta2: number;
  epsilon: number;
  rate: number;
  rateScale: number;
}

/** PyTorch adds this to the norm before it clips. */
export const CLIP_GUARD = 1e-6;

export function gradientName({ name }: Slot): string {
  return `gradient/${name}`;
}

function checkAmount(name: string, value: number): number {
  checkOption(name, value, Number.isFinite(value) && value >= 0, "a number, at least 0");
  return value;
}

function checkBeta(name: string, value: number): number {
  checkOption(name, value, value >= 0 && value < 1, "at least 0 and below 1");
  return value;
}

export function slotsOf(
  parameters: readonly Parameter[],
  sparse: ReadonlySet<Parameter>,
  options: AdamWOptions,
): Slot[] {
  const { learningRate, weightDecay = 0.01, groups = [], clipNorm } = options;
  if (parameters.length === 0) {
    throw new OnnxGradError("bad-graph", "loss", "The loss depends on no trainable parameter.");
  }
  checkOption("clipNorm", clipNorm, clipNorm === undefined || clipNorm > 0, "above 0");
  coefficientsOf(options, 1, {});
  return parameters.map((parameter) => {
    const { name } = parameter.origin;
    const own = groups.filter(({ match }) =>
      match instanceof RegExp ? name.search(match) >= 0 : match(name),
    );
    const setting = (key: "learningRate" | "weightDecay", fallback: number): number =>
      checkAmount(key, own.find((group) => group[key] !== undefined)?.[key] ?? fallback);
    return {
      name,
      parameter,
      shape: parameter.shape.map(Number),
      sparse: sparse.has(parameter),
      learningRate: setting("learningRate", learningRate),
      weightDecay: setting("weightDecay", weightDecay),
    };
  });
}

/** `step` counts from 1. */
export function coefficientsOf(
  options: AdamWOptions,
  step: number,
  schedule: StepSchedule,
): Coefficients {
  const { epsilon = 1e-8 } = options;
  checkOption("epsilon", epsilon, epsilon > 0, "above 0");
  const beta1 = checkBeta("beta1", schedule.beta1 ?? options.beta1 ?? 0.9);
  const beta2 = checkBeta("beta2", options.beta2 ?? 0.999);
  const rateScale = checkAmount("rateScale", schedule.rateScale ?? 1);
  const correction = Math.sqrt(1 - beta2 ** step);
  return {
    beta1,
    beta2,
    epsilon: epsilon * correction,
    rate: (rateScale * correction) / (1 - beta1 ** step),
    rateScale,
  };
}
