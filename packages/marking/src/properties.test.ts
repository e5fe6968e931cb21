import { fileURLToPath } from "node:url";
import { loadGrader } from "@chalkmark/assess";
import { openTable } from "@chalkmark/corpora";
import { createRandom, mean, range, shuffle } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { openClass } from "./open.ts";

const grader = await loadGrader();
const table = await openTable(fileURLToPath(new URL("../fixtures/schemes.csv", import.meta.url)));
/** Model-written and model-labelled, and deliberately hard. */
const CASES = [];
for await (const { cells } of table.rows()) {
  const [question, scheme, outOf, answer, wanted, kind] = cells.map(String);
  CASES.push({ question, references: [scheme], outOf, answer, wanted: Number(wanted), kind });
}

test("the hard cases are mostly right, seldom surely wrong, and right wherever they are plain", async () => {
  const marking = await openClass(CASES, { grader });
  const wrong = marking
    .results()
    .flatMap((result, row) =>
      result.mark === CASES[row].wanted ? [] : { ...result, ...CASES[row] },
    );
  expect(marking.questions.flatMap(({ scheme }) => scheme.unread ?? [])).toEqual([]);
  expect(
    wrong.filter(({ kind }) =>
      /plain|option|range|salad|rubric|copied|deduction|table|dependent/.test(kind),
    ),
  ).toEqual([]);
  expect(wrong.length / CASES.length).toBeLessThan(0.25);
  expect(wrong.filter(({ confidence }) => confidence >= 0.9).length).toBeLessThanOrEqual(2);
  for (const { feedback } of marking.results())
    expect(feedback).not.toMatch(/[[\]•\t]| \(1\)|MP\d|AO\d|ORA|owtte|accept|allow| \/ /);
});

test("the order of the rows changes no result", async () => {
  const rows = [...CASES, ...CASES.filter((_, row) => row % 3 === 0)].map((one, row) => ({
    ...one,
    student: `S${row}`,
    teacherMark: row % 7 === 0 ? one.wanted : undefined,
  }));
  const resultsOf = async (answers) => {
    const results = (await openClass(answers, { grader })).results();
    return new Map(
      results.map(({ question: _, ...result }, row) => [answers[row].student, result]),
    );
  };
  const first = await resultsOf(rows);
  for (const seed of range(2)) {
    for (const [student, result] of await resultsOf(shuffle([...rows], createRandom(seed)))) {
      const { confidence, expected, ...rest } = first.get(student);
      expect(result).toEqual({
        ...rest,
        confidence: expect.closeTo(confidence, 9),
        expected: expect.closeTo(expected, 9),
      });
    }
  }
});

test("a pair of texts gets the same verdict as a model answer and as a point", async () => {
  const texts = [
    ...["The current stops flowing", "The current keeps flowing", "No current flows", "It stops"],
    ...["Plants absorb carbon dioxide", "Plants release carbon dioxide", "They take in CO2"],
    ...["Ice is less dense than water", "Water is denser than ice", "Ice is denser than water"],
    ...["Ice is less dense than water, and the current stops flowing", "12 m", "1200 cm", "12 kg"],
  ];
  const pairs = texts.flatMap((statement) => texts.map((answer) => ({ statement, answer })));
  const marks = async (schemeOf) => {
    const rows = pairs.map(({ statement, answer }, row) => ({
      questionId: `${row}`,
      scheme: schemeOf(statement),
      answer,
    }));
    return (await openClass(rows, { grader }))
      .results()
      .map(({ mark }, row) => ({ ...pairs[row], mark }));
  };
  const asAnswer = await marks((text) => ({ answers: [text] }));
  expect(await marks((text) => ({ points: [{ accept: [text] }] }))).toEqual(asAnswer);
  expect(asAnswer[1].mark).toBe(0);
  expect(asAnswer.filter(({ mark }) => mark).length).toBeGreaterThan(texts.length);
});

test("a point is found at the end of a very long answer, by a very long scheme", async () => {
  const scheme = [
    ...range(60).map(
      (at) => `ignore any reference to the colour of the liquid in tube number ${at}`,
    ),
    "the water evaporates (1)",
    "salt is left behind (1)",
  ];
  const answer = `${"We set the dish down on the bench. ".repeat(400)}The water evaporates and salt is left behind.`;
  const marking = await openClass([{ references: [scheme.join("\n")], answer }], { grader });
  expect(marking.result(0)).toMatchObject({ mark: 2, outOf: 2 });
});

test("the teacher's marks decide how far a judge is trusted, across questions", async () => {
  const rows = range(6).flatMap((question) =>
    range(12).map((at) => ({
      questionId: `Q${question}`,
      references: ["It is so."],
      answer: `${"abcdefghijkl"[at].repeat(5)} ${question}`,
      isLiked: at % 2 === 0,
    })),
  );
  const liked = new Set(rows.filter(({ isLiked }) => isLiked).map(({ answer }) => answer));
  const judge = {
    id: "stand-in",
    read: async (all) => all.map(({ answer }) => (liked.has(answer) ? 1.5 : -1.5)),
  };
  const leadAfter = async (markOf) => {
    const marked = rows.map((row, at) => ({
      ...row,
      teacherMark: at >= 12 ? markOf(row) : undefined,
    }));
    const results = (await openClass(marked, { grader, judge })).results().slice(0, 12);
    return mean(results.map(({ expected }, at) => (rows[at].isLiked ? expected : -expected)));
  };
  const alone = await leadAfter(() => undefined);
  expect(alone).toBeGreaterThan(0.1);
  expect(await leadAfter(({ isLiked }) => Number(isLiked))).toBeGreaterThan(alone);
  expect(await leadAfter(({ isLiked }) => Number(!isLiked))).toBeLessThan(alone / 4);
});

test("a quiz tool's key settles an answer, and keeps it apart from its twin", async () => {
  const marking = await openClass(
    [1, 0].map((keyShare) => ({ references: ["cobalt"], answer: "cobalt", keyShare })),
    { grader },
  );
  expect(marking.results()).toMatchObject([
    { mark: 1, markedBy: "rule" },
    { mark: 0, markedBy: "rule" },
  ]);
  marking.setMark(0, 1);
  expect(marking.result(1).mark).toBe(0);
});
