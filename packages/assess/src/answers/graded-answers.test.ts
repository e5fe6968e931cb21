import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { GradedAnswers, gradedSets } from "./graded-answers.ts";

test("counts the graded answers where a label has none", () => {
  const inputs = range(4).map((row) => ({
    question: "",
    references: ["Ice floats."],
    answer: `Answer ${row}`,
    questionKey: "ice:",
  }));
  expect(new GradedAnswers(gradedSets(inputs, [0, 2, 2, 4]).sets).size).toBe(4);
});
