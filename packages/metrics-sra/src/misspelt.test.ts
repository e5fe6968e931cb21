import { expect, test } from "vitest";
import { findMisspeltLabel } from "./index.ts";

const among = (common, label) => findMisspeltLabel([...Array(10).fill(common), label]);

test.each([
  ["correct", "corect", "correct"],
  ["correct", "correct.", "correct"],
  ["correct", "Incorect", "incorrect"],
  ["correct", "partialy correct", "partially_correct_incomplete"],
  ["correct", "contradcitory", "contradictory"],
  ["No", "Yse", "Yes"],
  ["No", "To some extant", "To some extent"],
  ["excellent", "excelent", "excellent"],
  ["pass", "pass!", "pass"],
])("beside %s, %s is a slip for %s", (common, label, likely) => {
  expect(among(common, label)).toEqual({ row: 10, label, likely });
});

test.each([
  ["correct", "Incorrect"],
  ["correct", "correct+"],
  ["Warm", "warm"],
  ["fail", "fair"],
  ["A", "A-"],
  ["Level 1", "Level 2"],
  ["Grade A", "Grade B"],
  ["tutorA", "tutorB"],
  ["GPT4", "GPT4o"],
  ["1", "1."],
  ["relevant!", "irrelevant!"],
])("beside %s, %s is a class of its own", (common, label) => {
  expect(among(common, label)).toBeUndefined();
});

test("two common labels may be alike", () => {
  expect(findMisspeltLabel(["static", "statics", "static", "statics"])).toBeUndefined();
});
