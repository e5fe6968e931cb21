import { createRandom, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { agreementBy, agreementOf } from "./agreement.ts";
import { openClass } from "./open.ts";

/** Knows nothing, so that whatever is right was learnt from the teacher. */
const grader = {
  labels: ["correct"],
  grade: async (rows) =>
    rows.map(() => ({
      probabilities: { correct: 0.5 },
      covered: [],
      missing: [],
      contradicted: [],
    })),
};
const open = (answers, shared = {}, options = {}) =>
  openClass(
    answers.map((answer) => ({
      question: "Why?",
      ...shared,
      ...(typeof answer === "string" ? { answer } : answer),
    })),
    { grader, ...options },
  );

/** Model-written: three ideas, worth 2, 1 and 0, each in many wordings. */
const IDEAS = [
  "das Wasser verdunstet in die Luft",
  "die Sonne scheint warm",
  "jemand wischt den Boden trocken",
];
const TAILS =
  "heute morgens langsam draußen immer schnell bald dort oft später wieder einfach".split(" ");
const CLASS = IDEAS.flatMap((idea, at) =>
  TAILS.map((tail) => ({ answer: `${idea} ${tail}`, truth: 2 - at })),
);

test("with no reference, in any language, a few marks in the given order teach the rest", async () => {
  const marking = await open(CLASS, { outOf: 2 });
  const before = marking.summary(0);
  expect(before.isGuessing).toBe(true);
  expect(new Set(marking.next(0, 3).map((row) => CLASS[row].truth)).size).toBe(3);
  for (const _ of range(6)) marking.setMark(marking.next(0)[0], CLASS[marking.next(0)[0]].truth);
  const results = marking.results();
  expect(results.map(({ mark }) => mark)).toEqual(CLASS.map(({ truth }) => truth));
  expect(results.flatMap(({ checkOrder }) => checkOrder ?? []).sort((a, b) => a - b)).toEqual(
    range(30).map((at) => at + 1),
  );
  expect(marking.summary(0)).toMatchObject({
    isGuessing: false,
    markedBy: { teacher: 6, model: 30 },
  });
  expect(marking.summary(0).probablyWrong).toBeLessThan(before.probablyWrong / 2);
  expect(marking.summary(0).toCheck).toBeLessThan(before.toCheck);
});

test("results depend on the marks, and not on how they came to be there", async () => {
  const marking = await open(CLASS, { outOf: 2 });
  for (const [row, mark] of [
    [30, 0],
    [5, 1],
    [13, 1],
    [1, 2],
  ]) {
    marking.setMark(row, mark);
    marking.results();
  }
  marking.removeMark(5);
  const fresh = await open(
    CLASS.map((one, row) => ({
      ...one,
      teacherMark: [1, 13, 30].includes(row) ? one.truth : undefined,
    })),
    { outOf: 2 },
  );
  for (const [row, { mark, confidence }] of fresh.results().entries())
    expect(marking.result(row)).toMatchObject({ mark, confidence: expect.closeTo(confidence, 4) });
  expect(() => marking.setMark(0, 3)).toThrow("above the question's maximum of 2");
  expect(() => marking.setMark(99, 1)).toThrow("There is no answer 99");
});

test("a teacher's mark is final, is copied to the same answer, and beats a rule", async () => {
  const marking = await open(["12 kg", "12  kg.", "12 m", "12 Kg", "17 kg"], {
    references: ["12 m"],
  });
  marking.setMark(0, 1);
  expect(marking.results()).toMatchObject([
    { mark: 1, markedBy: "teacher", confidence: 1, predicted: 0 },
    { mark: 1, markedBy: "same-answer" },
    { mark: 1, markedBy: "rule" },
    { checkOrder: expect.any(Number) },
    { mark: 0, markedBy: "rule" },
  ]);
  expect(marking.result(4).confidence).toBeLessThan(0.9);
  marking.setMark(1, 0);
  expect(marking.summary(0).conflicts).toEqual([[0, 1]]);
  expect(marking.results().slice(0, 2)).toMatchObject([{ mark: 1 }, { mark: 0 }]);
});

test("with no reference, one right value does not make the others right", async () => {
  const marking = await open([{ answer: "42", teacherMark: 1 }, "42", "43", "17", "4.2", "-42"]);
  expect(marking.results().map(({ mark }) => mark)).toEqual([1, 1, 0, 0, 0, 0]);
});

test("marks are whole until the teacher uses parts", async () => {
  const marking = await open(CLASS, { outOf: 2 });
  marking.setMark(0, 2);
  marking.setMark(24, 0);
  expect(marking.results().every(({ mark }) => Number.isInteger(mark))).toBe(true);
  for (const row of [12, 13, 14]) marking.setMark(row, "½");
  expect(marking.result(15).mark).toBe(0.5);
});

test("agreement is of predictions that did not see the mark", async () => {
  const random = createRandom(1);
  const word = () =>
    range(6)
      .map(() => "abcdefghij"[Math.floor(random() * 10)])
      .join("");
  const noise = range(200).map(() => ({
    answer: range(5).map(word).join(" "),
    teacherMark: Number(random() < 0.5),
  }));
  const byChance = agreementOf((await open([...noise, ...noise])).results());
  expect(byChance.exact.estimate).toBeLessThan(0.62);
  const results = (
    await open(
      CLASS.map((one) => ({ ...one, teacherMark: one.truth })),
      { outOf: 2 },
    )
  ).results();
  expect(agreementOf(results)).toMatchObject({
    answers: 36,
    exact: { estimate: 1 },
    quadraticKappa: 1,
  });
  const by = agreementBy(
    results,
    CLASS.map((_, row) => (row % 3 ? "10" : "9")),
  );
  expect([...by].map(([name, { answers }]) => [name, answers])).toEqual([
    ["9", 12],
    ["10", 24],
  ]);
});

test("earlier marks teach the same question only, on this year's scale, and give way to this teacher", async () => {
  const learnFrom = CLASS.filter((_, row) => row % 4 === 0).map(({ answer, truth }) => ({
    questionId: "Q7",
    question: "why (2 marks)",
    answer,
    teacherMark: truth,
  }));
  const doubled = await open(CLASS, { questionId: "Q1", outOf: 4 }, { learnFrom });
  expect([doubled.result(1).mark, doubled.result(12).mark, doubled.result(25).mark]).toEqual([
    4, 2, 0,
  ]);
  const same = await open(CLASS, { outOf: 2 }, { learnFrom });
  expect(same.result(0)).toMatchObject({
    mark: 2,
    markedBy: "same-answer",
    teacherMark: undefined,
  });
  same.setMark(0, 1);
  expect(same.summary(0).conflicts).toEqual([]);
  const other = await open(CLASS, { questionId: "Q7", question: "How?" }, { learnFrom });
  expect(other.questions[0].earlierMarks).toBe(0);
});

test("questions with equal texts stay apart by their ids or references", async () => {
  const rows = [
    { references: ["a gap"] },
    { references: ["a short"] },
    { references: ["a gap"] },
    { questionId: "2" },
  ];
  const { questions } = await open(rows, { answer: "gap" });
  expect(questions.map(({ answers }) => answers)).toEqual([[0, 2], [1], [3]]);
});

test("feedback follows the mark, whoever gave it", async () => {
  const marking = await open(["heat", ""], {
    question: "Name what a fire needs.",
    references: ["1 mark each: heat; fuel"],
  });
  expect(marking.results().map(({ feedback }) => feedback)).toEqual([
    "Partly correct. You gave: heat. You missed: fuel.",
    "No answer was given. You missed: heat; fuel.",
  ]);
  marking.setMark(0, 2);
  expect(marking.result(0).feedback).toBe("Correct.");
});
