import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sum } from "@chalkmark/internal";
import { describeWith, scratchFolder } from "@chalkmark/internal/test";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledModelPath } from "../node/model-file.ts";
import { loadGrader } from "./index.ts";

const grader = await loadGrader();
const SEASONS = {
  question: "Why do we have seasons?",
  references: [
    "The Earth's axis is tilted, so each hemisphere gets more direct sunlight for part of the year.",
  ],
};
const SUM = { question: "What is 6 times 7?", references: ["The product is 42."] };
const CITY = { question: "What is the capital of Peru?", references: ["Lima"] };

test.each([
  [SEASONS, SEASONS.references[0], "correct"],
  [
    SEASONS,
    "Each hemisphere gets more direct sun during part of the year because the axis is tilted",
    "correct",
  ],
  [SEASONS, "The axis is tilted.", "partially_correct_incomplete"],
  [SEASONS, SEASONS.references[0].replace("tilted", "not tilted"), "contradictory"],
  [SEASONS, "The axis is not tilted, and both hemispheres get the same sunlight.", "contradictory"],
  [SEASONS, "I don't know", "non_domain"],
  [SUM, "forty-two", "correct"],
  [SUM, "The product is 48.", "contradictory"],
  [CITY, "lima", "correct"],
  [CITY, "It isn't Lima", "contradictory"],
])("the bundled grader: case %#", async (question, answer, label) => {
  expect(await grader.grade([{ ...question, answer }])).toMatchObject([
    { label, seen: false, nearest: [] },
  ]);
});

test.each(["", " \n", null])("a blank answer (%j) is non_domain", async (answer) => {
  expect(await grader.grade([{ ...CITY, answer: answer as string }])).toMatchObject([
    { label: "non_domain", confidence: 1, missing: ["Lima"] },
  ]);
});

test("merges probabilities into fewer labels, the members' too", async () => {
  const answers = [{ ...SEASONS, answer: "It is tilted" }];
  const [five] = await grader.grade(answers);
  const [two] = await grader.grade(answers, { way: 2, members: true });
  expect(two.probabilities).toEqual({
    correct: five.probabilities.correct,
    incorrect: expect.closeTo(1 - five.probabilities.correct, 9),
  });
  expect(Object.keys(two.members?.linear ?? {})).toEqual(["correct", "incorrect"]);
  expect(five).not.toHaveProperty("members");
});

test("any text gets probabilities, which do not depend on the other rows", async () => {
  const words = [
    ..."not a no than or and = - 1/0 0/0 1,5 minus hundred x __proto__ constructor . , ( 水 ' ? the".split(
      " ",
    ),
    "9".repeat(400),
  ];
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(fc.constantFrom(...words)).map((some) => some.join(" ")),
  );
  const reference = text.filter((each) => /[^\s\p{Cf}]/u.test(each));
  const row = fc.record({
    question: text,
    references: fc.array(reference, { minLength: 1, maxLength: 3 }),
    answer: text,
  });
  const rows = fc.sample(row, { seed: 1, numRuns: 600 });
  const grades = await grader.grade(rows);
  for (const { probabilities } of grades)
    expect(sum(Object.values(probabilities))).toBeCloseTo(1, 6);
  expect(await grader.grade(rows.slice(300, 310))).toEqual(grades.slice(300, 310));
});

test("is near chance on a language that it cannot read, in any scheme", async () => {
  const references = ["Eis ist leichter als Wasser und schwimmt deshalb."];
  const answers = ["Eis ist schwerer als Wasser und schwimmt deshalb.", "", references[0]];
  const rows = answers.map((answer) => ({ references, answer }));
  const [denied, ...plain] = await grader.grade(rows);
  expect([denied.readable, denied.confidence < 0.25]).toEqual([false, true]);
  expect(plain).toMatchObject([
    { label: "non_domain", readable: true },
    { label: "correct", readable: true },
  ]);
  expect((await grader.grade(rows, { way: 2 }))[0].confidence).toBeLessThan(0.53);
});

test("warns once of text that is not English", async () => {
  const notices: string[] = [];
  const wary = await loadGrader(undefined, { onNotice: (notice) => notices.push(notice) });
  await wary.grade([{ ...CITY, answer: "Lima" }]);
  expect(notices).toEqual([]);
  for (const _ of [1, 2])
    await wary.grade([
      { ...CITY, answer: "La capital del país es la ciudad de Lima, que está en la costa" },
    ]);
  expect(notices).toEqual([expect.stringContaining("English only")]);
});

test.each([
  ["no-reference", { references: [" "], answer: "x" }],
  ["bad-input", { reference: "x", answer: "x" }],
  ["bad-input", { references: ["x"], response: "x" }],
  ["too-long", { references: ["x"], answer: "x".repeat(100_001) }],
])("refuses a row with %s, and names it", async (code, row) => {
  await expect(grader.grade([{ ...CITY, answer: "" }, row as never])).rejects.toMatchObject({
    code,
    message: expect.stringContaining("Answer 2"),
  });
});

test("reports progress and can be stopped", async () => {
  const stop = new AbortController();
  const many = Array.from({ length: 600 }, () => ({ ...CITY, answer: "Lima" }));
  await expect(
    grader.grade(many, { signal: stop.signal, onProgress: () => stop.abort(new Error("stop")) }),
  ).rejects.toThrow("stop");
});

test("the bundled file is small and holds no corpus text, and a cut copy is refused", async () => {
  const bytes = await readFile(bundledModelPath("answers", "fast"));
  expect(bytes.length).toBeLessThan(2.5e6);
  expect(bytes.toString("latin1")).not.toMatch(/batter|bulb|circuit|water/i);
  const path = join(scratchFolder(), "cut");
  await writeFile(path, bytes.subarray(0, 5000));
  await expect(loadGrader(path)).rejects.toMatchObject({ code: "damaged-file" });
});

describeWith("hub", "the bundled accurate grader", () => {
  test("tells a paraphrase from its denial, and its encoder ranks them so", async () => {
    const accurate = await loadGrader(undefined, { preset: "accurate", device: "cpu" });
    const answers = [
      "The axis is tilted, so each hemisphere gets more direct sun for part of the year.",
      "The axis is not tilted, and both hemispheres always get the same sunlight.",
    ].map((answer) => ({ ...SEASONS, answer }));
    const grades = await accurate.grade(answers, { members: true }).finally(accurate.close);
    expect(grades.map(({ label }) => label)).toEqual(["correct", "contradictory"]);
    const [right, wrong] = grades.map(({ members }) => members?.meaning.correct);
    expect(right).toBeGreaterThan(0.5);
    expect(wrong).toBeLessThan(right);
  });
});
