import { expect, test } from "vitest";
import pytorch from "../fixtures/pytorch.json";
import { expectClose } from "../test/helpers.ts";
import { cosine, oneCycle, oneCycleMomentum } from "./schedules.ts";

const custom = { warmupShare: 0.13, startDivisor: 10, endDivisor: 50 };

test.each([
  ["oneCycle", oneCycle, {}, pytorch.oneCycle.rates],
  ["oneCycle with options", oneCycle, custom, pytorch.oneCycleCustom.rates],
  ["oneCycleMomentum", oneCycleMomentum, {}, pytorch.oneCycle.betas],
  ["cosine", cosine, {}, pytorch.cosine],
  ["cosine with a warm-up", cosine, { warmupSteps: 4 }, pytorch.cosineWarmup],
])("%s equals PyTorch's", (_, schedule, options, expected) => {
  expectClose(
    expected.map((_, step) => schedule(step, 20, options)),
    expected,
    1e-12,
  );
});

test("very short runs, and steps past the end, give a rate from 0 to 1", () => {
  for (const total of [1, 2, 3, 4, 10]) {
    for (let step = 0; step < total + 3; step++) {
      for (const rate of [
        oneCycle(step, total),
        oneCycle(step, total, { warmupShare: 0.1 }),
        cosine(step, total),
      ]) {
        expect(rate >= 0 && rate <= 1).toBe(true);
      }
    }
  }
  expect(() => cosine(0, 0)).toThrow(/totalSteps must be/);
});
