import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { sampleClass } from "./sample.ts";
import { measureSmallClass } from "./small-classes.ts";

const rows = range(80).map((row) => {
  const right = row % 3 === 0;
  const answer = `${right ? "the circuit has a gap" : "the battery is flat"} ${"abcdefgh"[row % 8]}${"vwxyz"[row % 5]}`;
  return {
    questionId: row < 60 ? "A" : "B",
    question: "",
    references: ["It is open."],
    answer,
    right,
  };
});
const grader = {
  labels: ["correct"],
  grade: async (answers) => answers.map(() => ({ probabilities: { correct: 0.5 } })),
};

test("a sample has 30 answers to a question at most, and is always the same", () => {
  const sample = sampleClass(rows);
  expect(sample.map(({ questionId }) => questionId).join("")).toBe("A".repeat(30) + "B".repeat(20));
  expect(sampleClass(rows)).toEqual(sample);
});

test("a good judge ranks the class, and lets the teacher stop sooner", async () => {
  const read = async (answers) => answers.map(({ answer }) => (answer.includes("gap") ? 5 : -5));
  const alone = await measureSmallClass(rows, undefined, { grader }, {});
  const judged = await measureSmallClass(
    rows,
    undefined,
    { grader, judge: { id: "good", read } },
    {},
  );
  expect(judged).toMatchObject({
    auc: 1,
    wrongAtFirst: 0,
    rightOrWrong: { agreement: 1, wrongAmongRest: 0 },
  });
  expect(alone.wrongAtFirst).toBeGreaterThan(0.2);
  expect(judged.rightOrWrong.marked).toBeGreaterThan(0);
  expect(judged.rightOrWrong.marked).toBeLessThan(alone.rightOrWrong.marked);
});
