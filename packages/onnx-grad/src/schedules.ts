import { checkOption, checkOptions } from "./errors.ts";

/** Options of `oneCycle` and `oneCycleMomentum`, with the defaults of PyTorch's `OneCycleLR`. */
export interface OneCycleOptions {
  /** The share of the steps before the peak: `pct_start`, 0.3. */
  warmupShare?: number;
  /** The peak rate over the first: `div_factor`, 25. */
  startDivisor?: number;
  /** The first rate over the last: `final_div_factor`, 10,000. */
  endDivisor?: number;
}

function checkSteps(step: number, totalSteps: number): void {
  checkOption(
    "totalSteps",
    totalSteps,
    Number.isInteger(totalSteps) && totalSteps >= 1,
    "a whole number, at least 1",
  );
  checkOption("step", step, step >= 0, "at least 0");
}

/** Half a cosine wave from `from` to `to`, as `progress` goes from 0 to 1. */
function anneal(from: number, to: number, progress: number): number {
  return to + ((from - to) * (1 + Math.cos(Math.PI * Math.min(progress, 1)))) / 2;
}

function cycle(
  step: number,
  totalSteps: number,
  warmupShare: number,
  [first, peak, last]: number[],
): number {
  checkSteps(step, totalSteps);
  checkOption(
    "warmupShare",
    warmupShare,
    warmupShare >= 0 && warmupShare < 1,
    "at least 0 and below 1",
  );
  const peakStep = warmupShare * totalSteps - 1;
  if (step < peakStep) return anneal(first, peak, step / peakStep);
  return anneal(peak, last, (step - peakStep) / (totalSteps - 1 - peakStep));
}

/**
 * PyTorch's `OneCycleLR`, as a share of the peak rate. Steps count from 0.
 *
 * @example
 * await trainer.step(batch, { rateScale: oneCycle(step, totalSteps) });
 */
export function oneCycle(step: number, totalSteps: number, options: OneCycleOptions = {}): number {
  checkOptions("oneCycle", options, "warmupShare startDivisor endDivisor");
  const { warmupShare = 0.3, startDivisor = 25, endDivisor = 1e4 } = options;
  return cycle(step, totalSteps, warmupShare, [1 / startDivisor, 1, 1 / startDivisor / endDivisor]);
}

/**
 * The β₁ that `OneCycleLR` gives Adam by default: from 0.95 down to 0.85 at the peak, and back.
 *
 * @example
 * await trainer.step(batch, { rateScale: oneCycle(step, total), beta1: oneCycleMomentum(step, total) });
 */
export function oneCycleMomentum(
  step: number,
  totalSteps: number,
  options: OneCycleOptions = {},
): number {
  checkOptions("oneCycleMomentum", options, "warmupShare startDivisor endDivisor");
  const { warmupShare = 0.3 } = options;
  return cycle(step, totalSteps, warmupShare, [0.95, 0.85, 0.95]);
}

/**
 * A linear warm-up from 0 and then PyTorch's `CosineAnnealingLR`, as a share of the peak rate.
 *
 * @example
 * cosine(50, 100); // 0.5
 */
export function cosine(
  step: number,
  totalSteps: number,
  options: { warmupSteps?: number } = {},
): number {
  checkOptions("cosine", options, "warmupSteps");
  const { warmupSteps = 0 } = options;
  checkSteps(step, totalSteps);
  if (step < warmupSteps) return step / warmupSteps;
  return anneal(1, 0, (step - warmupSteps) / Math.max(1, totalSteps - warmupSteps));
}
