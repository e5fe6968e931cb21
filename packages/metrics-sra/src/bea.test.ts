import { expect, test } from "vitest";
import { scoreBea } from "./index.ts";

test("lenient scores merge Yes and To some extent against No", () => {
  const { exact, lenient } = scoreBea(
    ["Yes", "to some extent", "No", "No"],
    ["To some extent", " yes", "No", "To some extent"],
  );
  expect([exact.accuracy, lenient.accuracy]).toEqual([0.25, 0.75]);
  expect(exact.macroF1).toBeCloseTo(2 / 9);
  expect(lenient.macroF1).toBeCloseTo((4 / 5 + 2 / 3) / 2);
});

test("names a label from elsewhere", () => {
  expect(() => scoreBea(["Yes", "No"], ["Yes", "Maybe"])).toThrow(/Row 1 of predicted: "Maybe"/);
});
