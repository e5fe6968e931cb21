import { expect, it } from "vitest";
import { compact, expand } from "./quantise.ts";

it("keeps large weights within 1%, and weights a thousand times smaller within 25%", () => {
  const weights = Float32Array.of(10, -7.3, 0.01, 0);
  const model = { kind: "linear", columns: 2, classes: 2, weights, bias: Float32Array.of(1, 2) };
  const restored = expand(compact(model));
  expect(restored.bias).toEqual(model.bias);
  expect(restored.weights[1] / weights[1]).toBeCloseTo(1, 1.7);
  expect(Math.abs(restored.weights[2] / weights[2] - 1)).toBeLessThan(0.25);
  expect(restored.weights[3]).toBe(0);
});
