import { expect, test } from "vitest";
import { file, fuzz, jsonFile, listening } from "../../test/files.ts";
import { type AnswersOptions, openAnswers, readAnswers } from "../index.ts";

const read = (text: string, options?: AnswersOptions) => readAnswers(file("a.csv", text), options);

test.each([
  "question,reference,answer",
  "Question Text,Model Answer,Student Answer",
  "prompt,desired_answer,student_answer",
  " QUESTION ,referenceAnswer,Student’s response (required)*",
])("recognises %s", async (header) => {
  expect(await read(`${header}\nWhy?, Ice floats\u00a0,it floats`)).toEqual([
    { question: "Why?", references: ["Ice floats"], answer: "it floats" },
  ]);
});

test("a mapping names other headers, by text or by number, below a title", async () => {
  const text = "Quiz,1,spring\nFrage,Lösung,answer\nit floats,Ice floats,ignored";
  const columns = new Map([
    ["answer", ["#1"]],
    ["reference", ["lösung"]],
    ["student", ["answer"]],
  ]);
  const [answer] = await read(text, { columns });
  expect(answer).toMatchObject({
    references: ["Ice floats"],
    answer: "it floats",
    student: "ignored",
  });
});

test.each([
  ["columns", "answer,reference_1,Model answer 2,ref3\nx,a,b,"],
  ["a JSON list", 'answer,reference\nx,"[""a"",""b""]"'],
  ["a Python list", "answer,reference\nx,\"['a', 'b']\""],
  ["bars under a plural header", "answer,references\nx,a | b"],
])("reads several references from %s", async (_, text) => {
  expect((await read(text))[0].references).toEqual(["a", "b"]);
});

test("bars and brackets in a single reference are text", async () => {
  const answers = await read('answer,reference\nx,P(A | B)\nx,"[1, 2]"');
  expect(answers.map(({ references }) => references)).toEqual([["P(A | B)"], ["[1, 2]"]]);
});

test("labels are SRA's, the user's own, or points", async () => {
  const written = [
    "Partially correct",
    "non-domain",
    " Correct. ",
    "B+",
    "1.0",
    "0,5",
    "",
    "__proto__",
  ];
  const answers = await read(
    `reference;answer;label\n${written.map((l) => `r;a;${l}`).join("\n")}`,
  );
  expect(answers.map(({ label }) => label)).toEqual([
    "partially_correct_incomplete",
    "non_domain",
    "correct",
    "B+",
    "1",
    "0.5",
    undefined,
    "__proto__",
  ]);
});

test("ids stay text, and a repeated id or a blank answer loses no row", async () => {
  const answers = await read("id,reference,answer\n007,r,a\n1.10,r,\n1.10,r,c");
  expect(answers.flatMap(({ id, answer }) => [id, answer])).toEqual([
    "007",
    "a",
    "1.10",
    "",
    "1.10",
    "c",
  ]);
});

test("an address tells two students of one name apart", async () => {
  const answers = await read("First name,Surname,Email,reference,answer\nS,One,1@example.org,r,a");
  expect(answers[0].student).toBe("S One (1@example.org)");
});

test("a reference written once serves its question's later rows, with a warning", async () => {
  const options = listening();
  const answers = await read("qid,reference,answer\n1,r,a\n2,s,b\n1,,c", options);
  expect(answers[2].references).toEqual(["r"]);
  expect(options.warnings).toHaveLength(1);
});

test("a footnote is kept as a row without an answer", async () => {
  const options = listening();
  const table = await openAnswers(
    file("a.csv", "id,reference,answer\n1,r,a\nEnd of list,,"),
    options,
  );
  const rows = [];
  for await (const row of table.rows()) rows.push(row);
  expect(rows[1]).toEqual({ number: 3, cells: ["End of list", "", ""] });
  expect(options.warnings).toEqual([expect.stringContaining("row 3")]);
});

test("answers in JSON inherit their question's fields", async () => {
  const json = {
    question: "Why?",
    references: ["a", "b"],
    answers: [{ answer: 5 }, { answer: null }],
  };
  expect(await readAnswers(jsonFile("a.json", json))).toEqual([
    { question: "Why?", references: ["a", "b"], answer: "5" },
    { question: "Why?", references: ["a", "b"], answer: "" },
  ]);
});

test.each([
  [
    "reference,words\nr,a",
    {},
    /no answer column; its headers are "reference", "words".*`columns.answer/,
  ],
  ["question,answer\nq,a", {}, /no reference column.*`key`/],
  ["Answer,Student Answer\nr,a", {}, /`columns.reference = #1`/],
  ["reference,answer,answer\nr,a,b", {}, /could be "answer" \(#2\) or "answer" \(#3\)/],
  ["reference,answer\nr,a\n,b", {}, /row 3: it has no reference answer/],
  ["reference,answer\n", {}, /headers but no answers/],
  ["reference,answer\nr,a", { columns: { anser: "answer" } }, /role "anser"/],
  ["reference,answer\nr,a", { columns: { answer: "Reply" } }, /no column "Reply"/],
])("explains %j", async (text, options, message) => {
  await expect(read(text, options)).rejects.toThrow(message);
});

test("an answer past the limit is refused", async () => {
  const reading = read(`reference,answer\nr,${"a".repeat(100_001)}`);
  await expect(reading).rejects.toMatchObject({ code: "too-long", file: "a.csv", place: "row 2" });
});

test("mutations give answers or a typed error", async () => {
  await fuzz(
    file("a.csv", "qid,references,answer,label\n1,\"['a', 'b']\",x,correct\n1,,y,0.5"),
    readAnswers,
  );
  await fuzz(jsonFile("a.json", [{ references: ["a", { text: "b" }], answer: "x" }]), readAnswers);
});

test("coded labels take their names", async () => {
  const labels = { 0: "Correct", 1: "partially correct" };
  const answers = await read("reference,answer,label\nr,a,0.0\nr,b,1\nr,c,irrelevant", { labels });
  expect(answers.map(({ label }) => label)).toEqual([
    "correct",
    "partially_correct_incomplete",
    "irrelevant",
  ]);
});

test("marked answers with no references are read on request", async () => {
  const text = "Id\tEssaySet\tScore1\tScore2\tEssayText\n100\t1\t2\t0\tIt melts.\nTotal\t1\t2\t0\t";
  expect(await read(text, { needReferences: false })).toEqual([
    { id: "100", questionId: "1", references: [], answer: "It melts.", label: "2" },
  ]);
});

test("a teacher's mark, its maximum and its author are kept as written", async () => {
  const [answer] = await read("real_answer,answer,Teacher mark,Max,marked_by\nr,a,1½,3,teacher");
  expect(answer).toMatchObject({
    references: ["r"],
    teacherMark: "1½",
    outOf: "3",
    labelledBy: "teacher",
  });
});

test.each([
  ["numbers", "1,r,a\n2,s,b"],
  ["ids", "x1,r,a\nx2,s,b"],
  ["a repeated reference", "x,r,a\ny,r,b"],
  ["sentences", "x,Ice is less dense.,a\ny,s,b"],
  ["a title", "Quiz\n1,r,a\n2,s,b"],
  ["unknown headers", "Nr,Lösung,Antwort\n1,r,a\n2,s,b"],
  ["numbered headers", "0,1,2\n1,r,a\n2,s,b"],
])("columns by number need no header row: %s", async (_, text) => {
  expect(await read(text, { columns: { reference: "#2", answer: "#3" } })).toHaveLength(2);
});

test("a reference that no grader takes is refused by its row", async () => {
  await expect(read(`reference,answer\nr,a\n${"r".repeat(10_001)},a`)).rejects.toThrow(
    /a.csv, row 3: a reference answer .* 10,000/,
  );
});

test.each([
  file("a.csv", `reference,answer\n${"r,a\n".repeat(40_000)}`),
  jsonFile("a.json", Array(2000).fill({ reference: "r", answer: "a" })),
])("reading $name stops when it is aborted", async (source) => {
  const controller = new AbortController();
  const table = await openAnswers(source, { signal: controller.signal });
  const reading = async () => {
    for await (const _ of table.rows()) controller.abort(new Error("Stopped"));
  };
  await expect(reading()).rejects.toThrow("Stopped");
});
