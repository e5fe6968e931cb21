import { expect, test } from "vitest";
import { collapseLabel, collapseProbabilities, SRA_LABELS, wayOf } from "./index.ts";

test("collapses labels as the paper does", () => {
  const collapsed = (way: 3 | 2) => SRA_LABELS[5].map((label) => collapseLabel(label, way));
  expect(collapsed(3)).toEqual(["correct", "incorrect", "contradictory", "incorrect", "incorrect"]);
  expect(collapsed(2)).toEqual(["correct", "incorrect", "incorrect", "incorrect", "incorrect"]);
  expect(() => collapseLabel("great", 2)).toThrow(/"great" is not an SRA label/);
});

test("sums probabilities, in any order of columns, and never splits them", () => {
  const row = [0.125, 0.25, 0.5, 0.0625, 0.0625];
  expect(collapseProbabilities([row], { way: 3 })).toEqual([[0.125, 0.5, 0.375]]);
  expect(collapseProbabilities([row], { way: 2, labels: SRA_LABELS[5].toReversed() })).toEqual([
    [0.0625, 0.9375],
  ]);
  expect(() => collapseProbabilities([[0.5, 0.5]], { way: 3 })).toThrow(/2-way .* no 3-way/);
});

test("recognises each scheme", () => {
  expect([SRA_LABELS[5], SRA_LABELS[3], SRA_LABELS[2], ["correct", "B+"], []].map(wayOf)).toEqual([
    5,
    3,
    2,
    undefined,
    undefined,
  ]);
});

test("three levels of correctness are no scheme, so that none is merged away", () => {
  expect(wayOf(["Correct", "Partially correct", "Incorrect"])).toBeUndefined();
});
