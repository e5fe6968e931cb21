import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { kendallTau } from "./index.ts";

test.each(reference.taus)("equals SciPy's tau-b %#", ({ first, second, tau }) => {
  expect(kendallTau(first, second)).toBeCloseTo(tau, 12);
});

test("is undefined for a constant, and refuses NaN", () => {
  expect(kendallTau([1, 1, 1], [1, 2, 3])).toBeNaN();
  expect(() => kendallTau([1, Number.NaN], [1, 2])).toThrow(/Row 1/);
});
