import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { encodeTable } from "@chalkmark/corpora";
import { expect, test } from "vitest";
import { encodeMarks, feedbackSheets, gradebookOf, markFile, totalsOf } from "./index.ts";

const sample = (name) => name && join(import.meta.dirname, "../../../corpora/fixtures/cases", name);
const csv = (text) => ({ name: "a.csv", bytes: Buffer.from(text) });
const totals = (marked) =>
  totalsOf(marked)
    .all.map(({ mark, outOf }) => `${mark}/${outOf}`)
    .join(" ");
const key = csv("question_id,reference\nQ1,ice");

/** A class as it is first marked, and again from its marked table with no key. */
async function twoRounds(source, options) {
  const first = await markFile(source, options);
  return [first, await markFile({ name: "marked.csv", bytes: await encodeMarks(first, "csv") })];
}

function book(marked, system, options = {}) {
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  const { rows } = gradebookOf(marked, {
    system,
    assignment: "Quiz",
    feedback: "none",
    onWarning,
    ...options,
  });
  return { rows: rows.map((cells) => cells.join()), warnings };
}

test.each([
  ["brightspace.csv", "key3.csv", "4/4 1/4 3/4"],
  ["canvas-new-quizzes.csv", "key.csv", "4/4 1/4 3/4"],
  ["google-forms-locale.csv", "key.csv", "4/4 1/4 3/4"],
  ["microsoft-forms-locale.csv", "key.csv", "4/4 1/4 3/4"],
  ["moodle-other-language.csv", undefined, "2/2 1/2 1/2"],
  ["moodle-cloze-matching.csv", undefined, "2/2 0/2 1.5/2"],
  ["moodle-stack.csv", "key-stack.csv", "1/1 0/1 0/1"],
  ["moodle-mixed.csv", "moodle-mixed.xml", "9/9 1/9"],
])("%s has the right totals in every round", async (name, keyName, expected) => {
  const rounds = await twoRounds(sample(name), { key: sample(keyName) });
  expect(rounds.map(totals)).toEqual([expected, expected]);
});

test("totals are scaled to the column that they go into", async () => {
  for (const marked of await twoRounds(sample("moodle-mixed.csv"), {
    key: sample("moodle-mixed.xml"),
  })) {
    expect(book(marked, "moodle")).toEqual({
      rows: ["a@x.org,100", "b@x.org,11.11"],
      warnings: [expect.stringMatching(/add up to 9, .* out of 100/)],
    });
    expect(book(marked, "moodle", { outOf: 9 })).toEqual({
      rows: ["a@x.org,9", "b@x.org,1"],
      warnings: [],
    });
  }
  const marked = await markFile(csv("Username,Q1\nann,ice"), { key });
  expect(book(marked, "blackboard", { assignment: "Quiz [Total Pts: 5 Score] |12" }).rows).toEqual([
    ",,ann,5",
  ]);
  expect(book(marked, "blackboard").warnings).toEqual([expect.stringContaining("Work Offline")]);
});

test("a form's response numbers, and a count of rows, never become students' ids", async () => {
  const form = await twoRounds(sample("microsoft-forms-locale.csv"), { key: sample("key.csv") });
  const counted = await twoRounds(csv("ID,Name,Q1\n1,Ann,ice\n2,Ann,rain"), { key });
  const timed = await twoRounds(csv("ID,Heure,Q1\n2001,3.4.26 9:00,ice"), { key });
  const stored = await markFile(
    csv("ID,Name,student_id,export_feedback,question,answer\n1,Ann,1,,Why?,cold"),
  );
  for (const marked of [...form, ...counted, ...timed, stored])
    expect(() => book(marked, "canvas")).toThrow(/needs each student's Canvas id/);
  for (const marked of form) expect(book(marked, "moodle").rows[0]).toBe("ada@example.org,4");
  expect(counted.map(totals)).toEqual(["1/1 0/1", "1/1 0/1"]);
  const named = await markFile(csv("ID,Name,Q1\n1,Ann,ice"), {
    key,
    columns: { student_id: "ID" },
  });
  expect(book(named, "moodle").rows).toEqual(["1,1"]);
});

test("what Canvas would ignore or refuse is not written", async () => {
  const marked = await markFile(sample("canvas-new-quizzes.csv"), { key: sample("key.csv") });
  expect(book(marked, "canvas").rows.slice(0, 2)).toEqual([
    "Points Possible,,,4",
    "Ada Moss,501,Period 2,4",
  ]);
  expect(() => book(marked, "canvas", { assignment: "Unit 2 Final Score" })).toThrow(
    /would ignore/,
  );
  const table = gradebookOf(marked, { system: "canvas", assignment: "Quiz" });
  await expect(buffer(encodeTable("a.xlsx", table))).rejects.toThrow(/only CSV/);
});

test("a nameless row among named ones has a total in every round", async () => {
  const rounds = await twoRounds(csv("Student,Q1\nAnn,ice\n,ice\n,rain"), { key });
  expect(rounds.map(totals)).toEqual(["1/1 1/1 0/1", "1/1 1/1 0/1"]);
});

test("a column that is named as the student's is no question", async () => {
  const source = csv("Who are you?,What is cold?\nAnn,ice");
  const { file } = await markFile(source, { columns: { student: "Who are you?" } });
  expect(file.answers).toMatchObject([{ student: "Ann", answer: "ice" }]);
});

test("a rubric is one scheme, as an object and once it has been saved", async () => {
  for (const { file } of await twoRounds(sample("rubric-levels.json")))
    expect(file.answers[0].references).toEqual([
      expect.stringMatching(/^Incorrect: No .*\nPartially correct: .*\nCorrect: /),
    ]);
});

test("sheets say which attempt counts, keep text as text, and may hold back the answer", async () => {
  const rows = "Ann,1,Why?,it is cold,<b>hot,See me\nAnn,2,Why?,it is cold,it is cold,";
  const marked = await markFile(
    csv(`student,attempt,question,reference,answer,teacher_comment\n${rows}`),
  );
  const first = (feedback) =>
    feedbackSheets(marked, { title: "Quiz", feedback }).split("<article>")[1];
  expect(first("full")).toMatch(
    /attempt 1, which does not count.*&lt;b&gt;hot.*it is cold.*See me/s,
  );
  expect(first("no-answers")).toMatch(/Not correct\.<\/p>.*See me/s);
  expect(first("none")).not.toContain("correct");
});
