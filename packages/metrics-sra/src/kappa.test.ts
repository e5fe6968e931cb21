import { expect, test } from "vitest";
import reference from "../fixtures/reference.json";
import { cohenKappa } from "./index.ts";

test.each(reference.reports)(
  "equals scikit-learn's kappas %#",
  ({ gold, predicted, labels, kappas }) => {
    ([undefined, "linear", "quadratic"] as const).forEach((weights, index) => {
      expect(cohenKappa(gold, predicted, { labels, weights })).toBeCloseTo(kappas[index], 12);
    });
  },
);

test("does not guess the order of named labels", () => {
  expect(() => cohenKappa(["low"], ["high"], { weights: "quadratic" })).toThrow(/Pass labels/);
});

test("is undefined when both raters give one label", () => {
  expect(cohenKappa([1, 1], [1, 1])).toBeNaN();
});
