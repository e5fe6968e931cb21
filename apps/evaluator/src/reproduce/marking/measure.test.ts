import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { aucWithin, measure } from "./measure.ts";
import { markingTables } from "./tables.ts";

test("AUC is taken within each question, with ties as a half", () => {
  const rows = [..."aaabbc"].map((questionId, row) => ({
    questionId,
    right: [0, 3, 5].includes(row),
  }));
  expect(aucWithin(rows, [0.2, 0.2, 0.1, 0.8, 0.9, 1])).toBe((0.75 + 0) / 2);
});

test("a played teacher mends a prior that is the wrong way round, which correcting alone does not", async () => {
  const rows = range(40).map((row) => {
    const right = row % 4 === 0;
    const answer = `${right ? "the circuit has a gap" : "the battery is flat"} ${"abcdefgh"[row % 8]}${"vwxyz"[row % 5]}`;
    return {
      questionId: "Q",
      question: "Why?",
      references: ["It is open."],
      answer,
      right,
      mark: right ? 1 : 0.5,
    };
  });
  const grader = {
    labels: ["correct"],
    grade: async (answers) =>
      answers.map(({ answer }) => ({
        probabilities: { correct: answer.includes("gap") ? 0.45 : 0.55 },
        covered: [],
        missing: [],
        contradicted: [],
      })),
  };
  const measured = await measure(rows, 2, { grader }, { seed: 1 });
  const { inOrder, withoutLearning, oneMarkForAll, fifth } = measured.rightOrWrong;
  expect(fifth.filter(({ markedBy }) => markedBy === "teacher")).toHaveLength(8);
  expect(inOrder[3]).toMatchObject({ share: 0.2, agreement: 1 });
  expect(withoutLearning[3].agreement).toBeLessThan(inOrder[0].agreement + 0.21);
  expect(oneMarkForAll.agreement).toBe(0.75);
  const [headline] = markingTables([{ title: "Tiny", ...measured }]);
  expect(headline.rows.slice(0, 3).map(([, figure]) => figure)).toEqual([1, 0, 0]);
});
