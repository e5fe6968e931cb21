import { expect, test } from "vitest";
import { readMark, readOutOf } from "./read-mark.ts";

test.each([
  ["1,5", 3, 1.5],
  ["1½", 3, 1.5],
  ["1 1/2", 3, 1.5],
  ["¾", 1, 0.75],
  [".5", 1, 0.5],
  ["2/3", 3, 2],
  ["1.5 / 3", 3, 1.5],
  ["2 out of 3", 3, 2],
  ["1/2", 2, 1],
  ["1/2", 1, 0.5],
  [" 2 marks", 3, 2],
  [0, 3, 0],
  [" ", 3, undefined],
])("reads %j out of %d", (text, outOf, mark) => {
  expect(readMark(text, outOf)).toBe(mark);
});

test.each([
  ["4", "above"],
  ["4/3", "above"],
  ["−1", "negative"],
  ["1/2", "is out of 2"],
  ["2024-03-02", "is a date"],
  ["2?", "not a number"],
  ["1e0", "not a number"],
  [Number.NaN, "not a number"],
])("refuses %j out of 3", (text, reason) => {
  expect(() => readMark(text, 3, "Row 4")).toThrow(new RegExp(`^Row 4: .*${reason}`));
});

test("reads a maximum", () => {
  expect(["3", "/3", "3 marks", "2,5", ""].map((text) => readOutOf(text, ""))).toEqual([
    3,
    3,
    3,
    2.5,
    undefined,
  ]);
  for (const text of ["0", "-1", "many"])
    expect(() => readOutOf(text, "Row 2")).toThrow("Row 2: out_of is");
});
