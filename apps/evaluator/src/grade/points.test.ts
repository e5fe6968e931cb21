import { expect, test } from "vitest";
import { pointsFor } from "./points.ts";

const LABELS = ["correct", "partially_correct_incomplete", "non_domain"];

test("reads labels in any usual spelling, from one flag or several", () => {
  const points = pointsFor(["Correct=2, partially correct=.5,", "non-domain=-1"], LABELS);
  expect([...(points ?? [])]).toEqual(LABELS.map((label, at) => [label, [2, 0.5, -1][at]]));
});

test("without the flag, only marks that rise with merit are points", () => {
  expect(pointsFor(undefined, LABELS)).toBeUndefined();
  expect(pointsFor(undefined, ["2", "0.5"], [2, 0.5])?.get("0.5")).toBe(0.5);
  expect(pointsFor(undefined, ["0", "3"], [0, 3])).toBeUndefined();
});

test.each([
  ["correct=0,5", /cannot read "5"/],
  ["correct=", /cannot read/],
  ["constructor=1", /the labels are correct, /],
  ["correct=1,correct=2", /twice/],
])("refuses %s", (flag, message) => {
  expect(() => pointsFor([flag], LABELS)).toThrow(message);
});
