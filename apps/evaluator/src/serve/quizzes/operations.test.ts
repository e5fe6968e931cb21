import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { chalkmark } from "../../../test/chalkmark.ts";
import { example } from "../../../test/examples.ts";
import { csv, fileOf, formOf, quizClient } from "../../../test/quiz-client.ts";
import { startServer } from "../../../test/server.ts";
import { SCHEMAS } from "../schemas.ts";

vi.mock("../assets.ts", () => import("../../../test/source-assets.ts"));

let server: Awaited<ReturnType<typeof startServer>>;
let api: ReturnType<typeof quizClient>;
beforeAll(async () => {
  server = await startServer();
  api = quizClient(server);
});
afterAll(() => server.stop());

const [form, key] = [fileOf(example("form-export.csv")), fileOf(example("key.csv"))];
const colours = (name = "colours.csv") =>
  csv(
    name,
    "name,question,reference,answer",
    "A,Sky?,blue,blue",
    "B,Sky?,blue,azure",
    "C,Sky?,blue,red",
    "D,Sky?,blue,Azure.",
  );
const marksOf = (answers) => answers.map(({ mark, markedBy }) => `${mark} ${markedBy}`);
const found = ({ files, questions, students, problem }) => ({
  files: Object.fromEntries(files.map(({ role, name }) => [role, name])),
  schemes: questions.map(({ scheme }) => scheme),
  students,
  problem,
});

test("an export and its key are told apart, together or one after the other", async () => {
  const expected = found(SCHEMAS.Quiz.parse(await api.add(form, key)));
  expect(expected.files).toEqual({ answers: "form-export.csv", key: "key.csv" });
  expect(expected.schemes.map(({ length }) => length)).toEqual([1, 1, 1, 1]);
  expect(found(await api.add(key, form))).toEqual(expected);
  for (const [first, second] of [
    [form, key],
    [key, form],
  ]) {
    const { id, version } = await api.add(first);
    const quiz = await api.call(`/${id}/files`, formOf([second], { version }));
    expect([found(quiz), quiz.name]).toEqual([expected, "form-export"]);
  }
});

test.each([
  ["key", ["question,answer", "Sky?,blue", "Grass?,green"]],
  ["answers", ["question,answer", "Sky?,blue", "Sky?,red", "Sky?,grey"]],
  ["answers", ["question,reference,answer", "Sky?,blue,red", "Grass?,green,green"]],
  ["answers", ["question,reference,what they put", "Sky?,blue,red", "Sky?,blue,grey"]],
])("alone, this is the %s: %j", async (role, lines) => {
  expect((await api.add(csv("a.csv", ...lines))).files[0].role).toBe(role);
});

test("a key with no rows is still taken for the key", async () => {
  const empty = csv("key.csv", "question,reference");
  expect(found(await api.add(empty, form))).toMatchObject({
    files: { answers: "form-export.csv", key: "key.csv" },
    problem: expect.stringContaining("key.csv"),
  });
});

test("a file that is no table is refused, and not stored", async () => {
  const before = await api.call("");
  await expect(api.add(new File([Buffer.from("%PDF-1.4\n\0\0\x01")], "scan.pdf"))).rejects.toThrow(
    /scan\.pdf/,
  );
  expect(await api.call("")).toEqual(before);
});

test("the marked table is the command's own, and is read again with each mark still whose it was", async () => {
  const quiz = await api.add(form, key);
  const out = join(scratchFolder(), "marked.csv");
  await chalkmark("mark", example("form-export.csv"), "--key", example("key.csv"), "--out", out);
  expect(await (await api.download(quiz, "table?format=csv")).text()).toBe(
    await fileOf(out).text(),
  );

  const [first, second] = await api.answers(quiz);
  const edits = {
    [quiz.questions[0].id]: { references: ["sun (1); evaporates (2)", "It boils."] },
  };
  const edited = await api.change(quiz, { edits });
  await api.give(quiz, first, 1.5);
  await api.give(quiz, second, "=Say more.", [null], "comment");
  for (const format of ["csv", "xlsx"]) {
    const again = await api.add(
      await api.download(quiz, `table?format=${format}`, `again.${format}`),
    );
    expect([again.fileMarks, found(again).schemes]).toEqual([1, found(edited).schemes]);
    const [answers, before] = [await api.answers(again), await api.answers(quiz)];
    expect(marksOf(answers)).toEqual(marksOf(before));
    expect(answers[1].comment).toBe("=Say more.");
  }
});

test("a mark teaches at once, can replace the file's, and is withdrawn from the table too", async () => {
  const quiz = await api.add(
    csv(
      "a.csv",
      "question,reference,answer,teacher_mark",
      "Sky?,blue,azure,",
      "Sky?,blue,Azure.,",
      "Sky?,blue,red,1",
    ),
  );
  const [azure, , red] = await api.answers(quiz);
  const saved = SCHEMAS.MarksSaved.parse(await api.give(quiz, azure, 1));
  expect(marksOf(saved.questions[0].answers)).toEqual(["1 teacher", "1 same-answer", "1 teacher"]);
  await api.give(quiz, red, null, [1]);
  const again = await api.add(await api.download(quiz, "table?format=csv"));
  expect((await api.answers(again)).map(({ markedBy }) => markedBy === "teacher")).toEqual([
    true,
    false,
    false,
  ]);
});

test("a change that has not seen another's is a conflict, and one that is repeated is not", async () => {
  const quiz = await api.add(colours());
  const [answer] = await api.answers(quiz);
  expect((await api.give(quiz, answer, 1)).conflicts).toEqual([]);
  expect((await api.give(quiz, answer, 1)).conflicts).toEqual([]);
  expect((await api.give(quiz, answer, 0)).conflicts).toEqual([{ change: 0, value: 1 }]);
  expect((await api.answers(quiz))[0].mark).toBe(1);
  await api.change(quiz, { name: "One" });
  await expect(api.change(quiz, { name: "Two" })).rejects.toMatchObject({ status: 409 });
});

test("a bad mark is refused, and its student is named", async () => {
  const quiz = await api.add(colours());
  const [answer] = await api.answers(quiz);
  await expect(api.give(quiz, answer, 2)).rejects.toThrow(/^A, question 1:.*above(?!.*out_of)/);
  await expect(api.give(quiz, answer, -1)).rejects.toThrow(/negative/);
  await expect(api.give(quiz, { id: "__proto__" }, 1)).rejects.toThrow(/no longer/);
});

test("a new scheme changes suggestions only, and leaves given marks on their scale", async () => {
  const quiz = await api.add(colours());
  const [blue] = await api.answers(quiz);
  await api.give(quiz, blue, 1);
  const [{ id }] = quiz.questions;
  const draft = { references: ["red (1); warm (1)"] };
  expect((await api.call(`/${quiz.id}/questions/${id}/scheme`, draft)).outOf).toBe(2);
  const { questions } = await api.change(quiz, { edits: { [id]: draft } });
  expect(questions[0]).toMatchObject({ outOf: 1, proposedOutOf: 2 });
  const [first, , red] = marksOf(await api.answers(quiz));
  expect([first, red.split(" ")[0]]).toEqual(["1 teacher", "1"]);
});

test("a wrong column is mended, and marks wait for their answers meanwhile", async () => {
  let quiz = await api.add(
    csv(
      "a.csv",
      "who,question,model answer,what they put,Score",
      "A,Sky?,blue,azure,1",
      "B,Sky?,blue,red,0",
    ),
  );
  expect(quiz.problem).toContain('the setting "Answer"');
  const columns = { answer: ["#4"], student: ["who"] };
  quiz = await api.change(quiz, { reading: { columns } });
  expect(quiz).toMatchObject({
    unclearMarks: "Score",
    fileMarks: 0,
    students: [{ name: "A" }, { name: "B" }],
  });
  await api.give(quiz, (await api.answers(quiz))[1], 0.5);
  quiz = await api.change(quiz, { reading: { columns: { answer: ["who"] } } });
  expect(quiz.warnings.join()).toContain("1 of your marks");
  quiz = await api.change(quiz, { reading: { columns: { ...columns, teacher_mark: ["Score"] } } });
  expect(marksOf(await api.answers(quiz))).toEqual(["1 teacher", "0.5 teacher"]);
});

test("columns that ask nothing can be made questions, and a question can be left out", async () => {
  let quiz = await api.add(
    csv("a.csv", "Name,Did you enjoy it?,Osmosis", "A,yes,water moves", "B,no,salt"),
  );
  quiz = await api.change(quiz, { reading: { questions: ["Osmosis"] } });
  expect(quiz.questions.map(({ text }) => text)).toEqual(["Did you enjoy it?", "Osmosis"]);
  const [chat, osmosis] = quiz.questions.map(({ id }) => id);
  await api.change(quiz, {
    edits: { [chat]: { leftOut: true }, [osmosis]: { references: ["water moves"], outOf: 2 } },
  });
  const { students } = SCHEMAS.Totals.parse(await api.call(`/${quiz.id}/totals`));
  expect(students.map(({ mark, outOf }) => [mark, outOf])).toEqual([
    [2, 2],
    [0, 2],
  ]);
  expect(await (await api.download(quiz, "table?format=csv")).text()).toMatch(/enjoy it\?,,yes,,/);
});

test("a key that does not match can be matched by hand", async () => {
  const answers = csv(
    "a.csv",
    "name,question_id,question,answer",
    "A,1,What colour is the sky?,blue",
  );
  const quiz = await api.add(
    answers,
    csv("key.csv", "question_id,question,reference,marks", "1,Why do leaves fall?,blue,2"),
  );
  expect(quiz.problem).toContain('the setting "Match by"');
  const byHand = await api.change(quiz, { reading: { matchBy: "hand" } });
  expect([byHand.problem, byHand.key[0]]).toEqual([
    undefined,
    { name: "1 Why do leaves fall?", references: ["blue"], outOf: 2 },
  ]);
});

test("another class's file does not replace answers that have marks", async () => {
  const quiz = await api.add(colours());
  await api.give(quiz, (await api.answers(quiz))[0], 1);
  const body = formOf([colours("other.csv")], { role: "answers" });
  await expect(api.call(`/${quiz.id}/files`, body)).rejects.toThrow(/colours\.csv.*new quiz/);
});

test("a class learns from an earlier one, follows its later marks, and forgets it once it is deleted", async () => {
  const [earlier, later] = [await api.add(colours()), await api.add(colours())];
  const [, azure] = await api.answers(earlier);
  await api.give(earlier, azure, 1);
  expect((await api.change(later, { learnFrom: [earlier.id] })).questions[0].earlierMarks).toBe(1);
  expect(marksOf(await api.answers(later))[1]).toBe("1 same-answer");
  await api.give(earlier, azure, 0.5, [1]);
  expect(marksOf(await api.answers(later))[1]).toBe("0.5 same-answer");
  await api.call(`/${earlier.id}`, undefined, "DELETE");
  expect((await api.answers(later))[1].markedBy).not.toBe("same-answer");
  await expect(api.answers(earlier)).rejects.toMatchObject({ status: 404 });
});

test("the gradebook is the command's own, from the marked table", async () => {
  const quiz = await api.add();
  await api.give(quiz, (await api.answers(quiz))[1], 2);
  const [table, out] = ["table.csv", "import.csv"].map((name) => join(scratchFolder(), name));
  writeFileSync(table, await (await api.download(quiz, "table?format=csv")).text());
  await chalkmark("mark", table, "--gradebook", "moodle", "--assignment", "Week 1", "--out", out);
  const book = await api.download(quiz, "gradebook?system=moodle&assignment=Week+1");
  expect(await book.text()).toBe(await fileOf(out).text());
});

test("students' text stays text in SQL, searches and sheets", async () => {
  const text = `'); DROP TABLE quizzes; -- 100% <script>alert(1)</script>`;
  const lines = [
    "name,question,reference,answer",
    `<b>A</b>,Which HTML tag?,p,${text}`,
    "B,Which HTML tag?,p,p",
  ];
  const quiz = await api.add(csv("'; --.csv", ...lines));
  await api.give(quiz, (await api.answers(quiz))[0], "<i>a\0b\ud800</i>", [null], "comment");
  await api.change(quiz, { name: '"<u>x</u>\r\n' });
  const { answers } = SCHEMAS.Answers.parse(await api.call(`/${quiz.id}/answers?search=%25`));
  expect(answers).toMatchObject([{ text, comment: "<i>a\0b\ud800</i>" }]);
  const sheets = await (await api.download(quiz, "sheets")).text();
  expect(sheets).toContain("&lt;script&gt;alert(1)");
  expect(sheets).not.toMatch(/<script|<b>A|<i>|<u>/);
  expect(sheets.match(/<article>/g)).toHaveLength(2);
});
