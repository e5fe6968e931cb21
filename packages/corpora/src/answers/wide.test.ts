import { expect, test } from "vitest";
import { file, fuzz, listening } from "../../test/files.ts";
import { openAnswers, readAnswers } from "../index.ts";

const key = [
  { questionId: "Q1", question: "Why does ice float?", references: ["It is less dense."] },
  { questionId: "Q2", question: "What is steam?", references: ["A gas.", "Vapour."] },
];

async function read(text: string, options = {}) {
  const answers = await readAnswers(file("form.csv", text), { key, ...options });
  return answers.map(({ student, questionId, answer }) => `${student} ${questionId} ${answer}`);
}

test.each([
  ["ids", "Name,Q1,Q2\nS1,a,b"],
  ["bare numbers", "Name,1,2\nS1,a,b"],
  [
    "texts, below a title",
    "Spring quiz\nTimestamp,Score,Name,Why does ice float,what is steam? *\n9:00,1,S1,a,b",
  ],
  ["numbered texts", "Name,1. Why does ice float?,Q2: What is steam? (2 points)\nS1,a,b"],
  ["numbers with other words", "Name,Q1 - Ice,Q1 - Score,Question 2: Steam\nS1,a,0,b"],
  ["Google Forms", "Name,Why does ice float?,Why does ice float? [Score],What is steam?\nS1,a,0,b"],
  [
    "Microsoft Forms",
    "ID,Email,Name,Why does ice float?,Points - Why does ice float?,What is steam?\n1,anonymous,S1,a,0,b",
  ],
  ["Moodle", "Name,Question 1,Response 1,Right answer 1,Question 2,Response 2\nS1,Why,a,r,What,b"],
  ["Canvas", "name,id,9001: Why does ice float?,1.0,9002: What is steam?,1.0\nS1,5,a,0,b,0"],
  [
    "Qualtrics",
    'Name,Q1,Q2\nName,Why does ice float?,What is steam?\nx,"{""ImportId"":""QID1""}",y\nS1,a,b',
  ],
])("matches headers: %s", async (_, text) => {
  expect(await read(text)).toEqual(["S1 Q1 a", "S1 Q2 b"]);
});

test("a row of answers is never taken for the header", async () => {
  expect(await read("Who,Q1,Q2\nname,answer,key")).toEqual(["row 2 Q1 answer", "row 2 Q2 key"]);
  await expect(read("Nr,Frage,Antwort\nQ1,Why does ice float?,a")).rejects.toThrow(/"Antwort"/);
});

test("a footnote is not a student, but a student who wrote nothing is", async () => {
  expect(await read("Time,Name,Q1,Q2\n9:00,S1,,\nEnd of list,,,")).toEqual(["S1 Q1 ", "S1 Q2 "]);
});

test("every cell is kept, and a blank is an answer", async () => {
  const table = await openAnswers(file("form.csv", "Q2,Class,Q1\n,7B,a"), { key });
  const rows = [];
  for await (const { cells } of table.rows()) rows.push(cells);
  expect(table.columns).toEqual(["Class", "question_id", "question", "reference", "answer"]);
  expect(rows).toEqual([
    ["7B", "Q2", "What is steam?", ["A gas.", "Vapour."], ""],
    ["7B", "Q1", "Why does ice float?", "It is less dense.", "a"],
  ]);
});

test("questions that only one file has are warned of", async () => {
  const options = listening();
  await read("Name,Q1,Why is the sky blue?\nS1,a,b", options);
  expect(options.warnings).toEqual([
    expect.stringContaining('no column matches these questions of the key: "Q2"'),
    expect.stringContaining('not graded: "Why is the sky blue?"'),
  ]);
});

test("an ambiguous or unmatched table is refused", async () => {
  await expect(read("Name,Q1,Q1\nS1,a,b")).rejects.toThrow(/match the same question/);
  await expect(read("Name,A,B\nS1,a,b")).rejects.toThrow(/headers match the key/);
  await expect(read("Name,Q1\nS1,a", { key: undefined })).rejects.toThrow(
    /give a key with the option `key`/,
  );
});

test("mutations give answers or a typed error", () =>
  fuzz(file("a.csv", "Name,1. Why does ice float?,Q2\nS1,a,b\n"), (source) =>
    readAnswers(source, { key }),
  ));
