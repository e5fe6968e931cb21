import { expect, test } from "vitest";
import { moveTicks } from "./move-ticks.ts";
import { openClass } from "./open.ts";
import { readScheme } from "./scheme/read.ts";
import { readTicks, writeTicks } from "./ticks.ts";

const question = "Why does a puddle dry up?";
const SCHEME = "the sun heats the water (1)\nthe water evaporates (1)";
const open = (answers, scheme = SCHEME) =>
  openClass(
    answers.map((one) => ({
      question,
      references: [scheme],
      ...(typeof one === "string" ? { answer: one } : one),
    })),
  );

test("ticks are read from a cell, and refused outside the scheme", async () => {
  const scheme = await readScheme(SCHEME);
  expect(["2, 1", "1.2", "none", " "].map((cell) => readTicks(cell, scheme))).toEqual([
    [0, 1],
    [0, 1],
    [],
    undefined,
  ]);
  expect([[0, 1], [], undefined].map(writeTicks)).toEqual(["1, 2", "none", ""]);
  expect(() => readTicks("3", scheme, "Row 7")).toThrow(/Row 7: .* run from 1 to 2/);
  expect(() => readTicks([0], { answers: ["a"] })).toThrow("has no points");
});

test.each([
  ["b (1); a (2); c (1)", [1, 2]],
  ["z (1); b (1); c (1)", undefined],
  ["a (1); b (1)", undefined],
  ["x (1); y (1); c (1)", undefined],
])("ticks on a and c follow the scheme to %j", async (edited, wanted) => {
  expect(
    moveTicks([0, 2], await readScheme("a (1); b (1); c (1)"), await readScheme(edited)),
  ).toEqual(wanted);
});

test("a tick follows a point that was reworded, and not one that was replaced", async () => {
  const from = await readScheme("less dense (1); it floats (1)");
  expect(moveTicks([0], from, await readScheme("lower density (1); it floats (1)"))).toEqual([0]);
  expect(
    moveTicks([0], from, await readScheme("it has air bubbles (1); it floats (1)")),
  ).toBeUndefined();
});

test("a tick does not pass to a point that shares only a function word", async () => {
  const from = await readScheme("reacts with acid (1); it floats (1)");
  const to = await readScheme("expands with heat (1); it floats (1)");
  expect(moveTicks([0], from, to)).toBeUndefined();
});

test("feedback gives the wording that the student used", async () => {
  const marking = await open(
    [{ answer: "to get rid of lactic acid", ticks: [0] }],
    "remove carbon dioxide / lactic acid (1)\nbring oxygen (1)",
  );
  expect(marking.feedback(0)).toContain("You gave: lactic acid.");
});

test("the mark follows the ticks and a point's value, unless one is typed", async () => {
  const answers = [
    { answer: "It turns into a gas", ticks: "2" },
    { answer: "It is warm", ticks: [0], teacherMark: 0 },
  ];
  const marking = await open(answers);
  expect(marking.results()).toMatchObject([
    { mark: 1, markedBy: "teacher", ticks: [1], teacherMark: undefined },
    { mark: 0, teacherMark: 0 },
  ]);
  expect(marking.summary(0).points[1]).toEqual({
    name: "the water evaporates",
    answers: 1,
    ticked: 1,
  });
  expect((await open(answers, SCHEME.replace(/1\)$/, "3)"))).result(0).mark).toBe(3);
  marking.setMark(0, 2);
  expect(marking.result(0)).toMatchObject({ mark: 2, ticks: undefined });
});

test("a tick teaches its own point to other answers", async () => {
  const marking = await open([
    "It turns into a gas",
    "The puddle turns into gas and floats off",
    "The sun heats the water and it turns into a gas",
    "It soaks into the ground",
    "Dogs drink it all",
  ]);
  expect(marking.result(2)).toMatchObject({ mark: 1, suggestedTicks: [0] });
  marking.setTicks(0, [1]);
  expect(marking.result(2)).toMatchObject({ mark: 2, suggestedTicks: [0, 1] });
  expect(marking.result(4)).toMatchObject({ mark: 0, suggestedTicks: [] });
});

test("feedback names a point only on evidence, and can keep the answer back or be replaced", async () => {
  const marking = await open(["It turns into a gas"]);
  marking.setMark(0, 1);
  expect(marking.feedback(0)).toBe(
    "Partly correct. A full answer gives: the sun heats the water; the water evaporates.",
  );
  expect(marking.feedback(0, { withAnswers: false })).toBe("Partly correct.");
  marking.setTicks(0, [1]);
  expect(marking.feedback(0)).toBe(
    "Partly correct. You gave: the water evaporates. You missed: the sun heats the water.",
  );
  expect(marking.feedback(0, { withAnswers: false })).toBe(
    "Partly correct. You gave: the water evaporates.",
  );
  marking.setFeedback(0, "See me.");
  marking.setMark(0, 0);
  expect(marking.result(0)).toMatchObject({ feedback: "See me.", teacherFeedback: "See me." });
});

test("an earlier class that was marked by ticks teaches its marks", async () => {
  const row = { question, references: [SCHEME], answer: "It turns into a gas" };
  const marking = await openClass([row], { learnFrom: [{ ...row, ticks: "2" }] });
  expect(marking.result(0)).toMatchObject({ mark: 1, markedBy: "same-answer" });
});
