import { expect, test } from "vitest";
import { file, fixture, fuzz, listening } from "../../test/files.ts";
import { saved } from "../../test/quiz.ts";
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
    "ID,Start time,Email,Name,Why does ice float?,Points - Why does ice float?,What is steam?\n1,9:00,anonymous,S1,a,0,b",
  ],
  [
    "a second header row",
    "Name,Q1,,,Q2,,\n,Mark,Answer,Comment,Mark,Answer,Comment\nS1,1,a,x,0,b,y",
  ],
  ["headers at the end of their blocks", "Name,,Q1,,Q2\n,Answer,Mark,Answer,Mark\nS1,a,1,b,0"],
  ["parts above their headers", ",Mark,Answer,Mark,Answer\nName,Q1,,Q2,\nS1,1,a,0,b"],
  ["groups above the headers", ",Marks,,Answers,\nName,Q1,Q2,Q1,Q2\nS1,1,0,a,b"],
  ["a third header row", "Name,Q1,,Q2,\n,Ice,,Steam,\n,Mark,Answer,Mark,Answer\nS1,1,a,0,b"],
  ["other numbers", "name,9001: Why does ice float?,9002: What is steam?\nS1,a,b"],
  [
    "Qualtrics",
    'Name,Q1,Q2\nName,Why does ice float?,What is steam?\nx,"{""ImportId"":""QID1""}",y\nS1,a,b',
  ],
])("matches headers: %s", async (_, text) => {
  expect(await read(text)).toEqual(["S1 Q1 a", "S1 Q2 b"]);
});

test("a row of units is no student's, but a named student's units are answers", async () => {
  expect(await read("Name,Q1,Q2\n,m/s,-\nS1,5,6")).toEqual(["S1 Q1 5", "S1 Q2 6"]);
  expect(await read("Name,Q1,Q2\nS0,m/s,kg\nS1,5,6")).toHaveLength(4);
  expect(await read("Name,Q1,Q2\n,ice,gas\nS1,a,b")).toHaveLength(4);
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
  expect(table.columns).toEqual([
    "Class",
    "student",
    "question_id",
    "question",
    "reference",
    "answer",
  ]);
  expect(rows).toEqual([
    ["7B", "row 2", "Q2", "What is steam?", ["A gas.", "Vapour."], ""],
    ["7B", "row 2", "Q1", "Why does ice float?", "It is less dense.", "a"],
  ]);
});

test("questions that only one file has are warned of", async () => {
  const options = listening();
  await read("Name,Q1,Why is the sky blue?\nS1,a,b", options);
  expect(options.warnings).toEqual([
    expect.stringContaining('not graded: "Why is the sky blue?"'),
    expect.stringContaining('no column matches these questions of the key: "Q2"'),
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

test("below merged headers, the answers are read and not the marks", async () => {
  const answers = await readAnswers(fixture("sheets/wide-two-header-mark-first.xlsx"), { key });
  expect(answers).toMatchObject([
    { student: "Ann", answer: expect.stringContaining("The sun heats") },
    { student: "Ann", answer: "The Earth spins on its axis." },
  ]);
});

test.each(["Student's Name", "Name of student", "Pupil", "What's your name?", "Student"])(
  "%s holds names, which an id tells apart",
  async (header) => {
    expect(await read(`${header},Student ID,Q1\nAnn,1,a\nAnn,2,b`)).toEqual([
      "Ann (1) Q1 a",
      "Ann (2) Q1 b",
    ]);
  },
);

test("a bare id tells students apart, and still does in the saved rows", async () => {
  const source = await saved(file("a.csv", "ID,Name,Q1\n7,Ann,a\n8,Ann,b"), { key });
  expect((await readAnswers(source)).map(({ student }) => student)).toEqual(["Ann (7)", "Ann (8)"]);
});

test("a name in two letter cases is one student, and an average is none", async () => {
  const options = listening();
  expect(await read("Name,Q1\nAnn Lee,a\nann  lee,b\nOverall average,0.5", options)).toEqual([
    "Ann Lee Q1 a",
    "Ann Lee Q1 b",
  ]);
  expect(options.warnings.join()).toMatch(
    /taken for one student.*"Overall average" is not a student/,
  );
});

test("an average in the column of ids is no student", async () => {
  expect(await read("Username,Name,Q1\npa,Ann,a\nClass average,,0.5")).toEqual(["Ann (pa) Q1 a"]);
});

test("with no key, the headers that ask something are questions", async () => {
  const source = file("a.csv", "Name,Class,1. Why? (2 marks),Q2,Q2 teacher mark\nAnn,7B,a,b,1");
  expect(await readAnswers(source, { needReferences: false })).toMatchObject([
    { questionId: "1", question: "Why? (2 marks)", answer: "a", references: [] },
    { questionId: "Q2", answer: "b", teacherMark: "1" },
  ]);
});

test("a long header beside a column of questions is no question itself", async () => {
  const source = file("a.csv", "Question,What the student wrote\nWhy?,a");
  await expect(readAnswers(source, { needReferences: false })).rejects.toThrow(/no answer column/);
});
