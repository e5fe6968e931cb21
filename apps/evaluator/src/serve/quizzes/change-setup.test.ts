import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { csv, formOf, quizClient } from "../../../test/quiz-client.ts";
import { startServer } from "../../../test/server.ts";

vi.mock("../assets.ts", () => import("../../../test/source-assets.ts"));

let server: Awaited<ReturnType<typeof startServer>>;
let api: ReturnType<typeof quizClient>;
beforeAll(async () => {
  server = await startServer();
  api = quizClient(server);
});
afterAll(() => server.stop());

const [CORK, GAS] = ["Why does a cork float?", "Which gas do plants give off?"];
const form = () =>
  csv("form.csv", `Name,${CORK},${GAS}`, "Ada,it is light,oxygen", "Ben,air,smoke");
const key = (marks = 1) =>
  csv(
    `key-${marks}.csv`,
    "question,reference,marks",
    `${CORK},less dense,${marks}`,
    `${GAS},oxygen,${marks}`,
  );
const severalRows = () =>
  csv(
    "rows.csv",
    "Question,Answer",
    `${CORK},less dense`,
    `${CORK},low density`,
    `${GAS},oxygen`,
    `${GAS},O2`,
  );

const drop = ({ id }, file: File, fields = {}) => api.call(`/${id}/files`, formOf([file], fields));
const change = ({ id }, body: object) => api.change({ id }, body);
const roles = ({ files }) => Object.fromEntries(files.map(({ name, role }) => [name, role]));
const withRoles = (quiz, byName) =>
  change(quiz, {
    fileRoles: Object.fromEntries(
      quiz.files.filter(({ name }) => byName[name]).map(({ id, name }) => [id, byName[name]]),
    ),
  });
const schemes = ({ questions }) => questions.map(({ references }) => references.join("|"));
const worth = async (quiz) => {
  const [{ questions }, [{ mark, markedBy }]] = [
    await api.call(`/${quiz.id}`),
    await api.answers(quiz),
  ];
  return `${mark}/${questions[0].outOf} ${markedBy}`;
};

test.each([
  ["an export, then a key with several rows", form, severalRows],
  ["the other way round", severalRows, form],
  ["an export, then a stray note", form, () => csv("note.txt", "remember the milk", "and eggs")],
  ["an export, then another", form, () => csv("other.csv", `Name,${CORK}`, "Cy,wood")],
])("no file replaces another by itself: %s", async (_, first, second) => {
  const quiz = await drop(await api.add(first()), second());
  expect(Object.values(roles(quiz))).toEqual(["answers", "unused"]);
});

test("a file's role is chosen, and a removed file comes back on undo", async () => {
  let quiz = await drop(await api.add(severalRows()), form());
  const both = await withRoles(quiz, { "form.csv": "answers", "rows.csv": "key" });
  expect([both.name, schemes(both)]).toEqual(["form", ["less dense|low density", "oxygen|O2"]]);
  quiz = await withRoles(both, { "form.csv": "answers" });
  expect([roles(quiz), schemes(quiz)]).toEqual([{ "form.csv": "answers" }, ["", ""]]);
  expect(schemes(await withRoles(both, roles(both)))).toEqual(schemes(both));
  await expect(withRoles(both, { "form.csv": "key", "rows.csv": "key" })).rejects.toThrow(
    /one key/,
  );
});

test("a key with unusual headers is read once its columns are named", async () => {
  const odd = csv("odd.csv", "Frage,Soll", `${CORK},less dense`, `${GAS},oxygen`);
  let quiz = await drop(await api.add(form()), odd, { role: "key" });
  expect([quiz.problem, quiz.files[1].headers]).toEqual([
    expect.stringMatching(/^The key cannot be read/),
    ["Frage", "Soll"],
  ]);
  quiz = await change(quiz, { reading: { keyColumns: { question: ["#1"], reference: ["#2"] } } });
  expect(schemes(quiz)).toEqual(["less dense", "oxygen"]);
});

test("a file with one over-long answer holds the answers, and the limit is named", async () => {
  const quiz = await api.add(
    csv("a.csv", "name,question,answer", `A,Why?,${"x ".repeat(60_000)}`, "B,Why?,y"),
  );
  expect([roles(quiz), quiz.problem]).toEqual([
    { "a.csv": "answers" },
    expect.stringContaining("100,000"),
  ]);
});

test("schemes follow their questions into a newer export, whatever its order", async () => {
  let quiz = await api.add(form());
  const [cork, gas] = quiz.questions.map(({ id }) => id);
  await change(quiz, {
    edits: { [cork]: { references: ["density"] }, [gas]: { references: ["O2"] } },
  });
  const newer = csv(
    "newer.csv",
    `Name,Why is ice cold?,${GAS} (2 marks),${CORK}`,
    "Cy,it is light,air,wood",
  );
  quiz = await drop(quiz, newer, { role: "answers" });
  expect(schemes(quiz)).toEqual(["", "O2", "density"]);
  expect(quiz.questions.slice(1).map(({ id }) => id)).toEqual([gas, cork]);
  quiz = await drop(quiz, csv("last.csv", `Name,${GAS}`, "Di,air"), { role: "answers" });
  expect([schemes(quiz), quiz.key]).toEqual([["O2"], [{ name: CORK, references: ["density"] }]]);
});

test("a question's column that is chosen as the student's is no longer a question", async () => {
  const quiz = await api.add(csv("a.csv", `Who are you?,${GAS}`, "Ada,oxygen", "Ben,smoke"));
  const { questions, students } = await change(quiz, { reading: { columns: { student: ["#1"] } } });
  expect([questions.map(({ text }) => text), students]).toEqual([
    [GAS],
    [{ name: "Ada" }, { name: "Ben" }],
  ]);
});

test("schemes outlast another answer column", async () => {
  let quiz = await api.add(
    csv("a.csv", "name,question_id,answer,final", "A,1,x,blue", "A,2,y,green"),
  );
  await change(quiz, { edits: { [quiz.questions[1].id]: { references: ["green"] } } });
  quiz = await change(quiz, { reading: { columns: { answer: ["final"] } } });
  expect([schemes(quiz), quiz.questions[1].samples]).toEqual([["", "green"], ["green"]]);
});

test("a mark keeps its worth through a wrong key and the right one, until the teacher chooses", async () => {
  let quiz = await api.add(form());
  const [{ id }] = quiz.questions;
  await api.give(quiz, (await api.answers(quiz))[0], 1);
  const wrong = await drop(
    quiz,
    csv("wrong.csv", "question,reference", "Who was Nero?,an emperor"),
  );
  expect(wrong.problem).toBeDefined();
  expect((await withRoles(wrong, { "form.csv": "answers" })).problem).toBeUndefined();
  quiz = await drop(quiz, key(3));
  expect([await worth(quiz), quiz.questions.map(({ proposedOutOf }) => proposedOutOf)]).toEqual([
    "1/1 teacher",
    [3, undefined],
  ]);
  const rescale = async (outOf, marks) =>
    worth(await change(quiz, { rescale: { [id]: { outOf, marks } } }));
  expect([await rescale(3, "scale"), await rescale(3, "scale")]).toEqual([
    "3/3 teacher",
    "3/3 teacher",
  ]);
  await expect(rescale(2, "keep")).rejects.toThrow(/^Ada, question 1: your mark of 3 is above 2/);
  expect([await rescale(1, "scale"), await rescale(3, "keep")]).toEqual([
    "1/1 teacher",
    "1/3 teacher",
  ]);
});

test("the marks in a file keep their worth too, unless nothing said what they were out of", async () => {
  for (const [outOf, expected] of [
    ["1", "1/1 teacher"],
    ["", "1/2 teacher"],
  ]) {
    const quiz = await api.add(
      csv("a.csv", "name,question,answer,out_of,teacher_mark", `A,Sky?,blue,${outOf},1`),
    );
    expect(
      await worth(await change(quiz, { edits: { [quiz.questions[0].id]: { outOf: 2 } } })),
    ).toBe(expected);
  }
});

test("a change may be sent twice, and is refused only over a value that its sender has not seen", async () => {
  const quiz = await api.add(form());
  const [cork, gas] = quiz.questions.map(({ id }) => id);
  const type = (id, text) =>
    change(quiz, { edits: { [id]: { references: [text] } }, seen: { edits: { [id]: {} } } });
  for (const id of [cork, cork, gas]) await type(id, "one");
  await expect(type(cork, "two")).rejects.toMatchObject({ status: 409 });
});

test("questions that share only an id are offered as pairs, and teach once they are confirmed", async () => {
  const byIds = (answer) => csv("a.csv", "name,question_id,answer", `A,Q1,${answer}`, "B,Q1,red");
  const [earlier, quiz] = [await api.add(byIds("azure")), await api.add(byIds("azure"))];
  const [old, now] = [earlier, quiz].map(({ questions }) => questions[0].id);
  await change(earlier, { edits: { [old]: { references: ["blue"], outOf: 2 } } });
  await api.give(earlier, (await api.answers(earlier))[0], 2);
  expect(await api.call(`/${quiz.id}/matches?earlier=${earlier.id}`)).toMatchObject({
    earlier: [{ references: ["blue"], outOf: 2, marked: 1 }],
    pairs: [{ question: now, earlier: old, isSure: false }],
  });
  expect((await change(quiz, { learnFrom: [earlier.id] })).questions[0].earlierMarks).toBe(0);
  await change(quiz, { pairs: { [earlier.id]: { [now]: old } }, edits: { [now]: { outOf: 2 } } });
  expect(await worth(quiz)).toBe("2/2 same-answer");
});

test("a question that is left out keeps the export's score, and the table keeps the teacher's work", async () => {
  const quiz = await api.add(
    csv(
      "form.csv",
      `Timestamp,Username,Total score,${CORK},${CORK} [Score],${CORK} [Feedback],${GAS},${GAS} [Score],${GAS} [Feedback]`,
      "2026/05/01 9:00:00 AM,a@x.org,3.00 / 4,wood,2.00 / 3,,oxygen,1.00 / 1,",
    ),
    key(1),
  );
  const [answer] = await api.answers(quiz);
  await api.give(quiz, answer, 0.5);
  await api.give(quiz, answer, "Say why.", [null], "comment");
  await change(quiz, { edits: { [quiz.questions[0].id]: { leftOut: true } } });
  expect((await api.call(`/${quiz.id}/totals`)).students).toMatchObject([{ mark: 3, outOf: 4 }]);
  const [headers, cells] = (await (await api.download(quiz, "table?format=csv")).text())
    .split(/\r?\n/)
    .map((line) => line.split(","));
  expect(Object.fromEntries(headers.map((header, at) => [header, cells[at]]))).toMatchObject({
    teacher_mark: "0.5",
    teacher_comment: "Say why.",
    total_points: "3",
  });
});

test("the chosen attempt counts, in the totals and on the sheets", async () => {
  const quiz = await api.add(
    csv("a.csv", "name,attempt,question,reference,answer", "A,1,Sky?,blue,blue", "A,2,Sky?,blue,"),
  );
  const counted = async () =>
    (await api.call(`/${quiz.id}/totals`)).students.map(({ counts }) => counts);
  expect(await counted()).toEqual([true, false]);
  await change(quiz, { output: { attempt: "last" } });
  expect(await counted()).toEqual([false, true]);
  expect(await (await api.download(quiz, "sheets")).text()).toContain("attempt 2, which counts");
});

test("one typed answer gets the mark that it would in a quiz", async () => {
  const scheme = "condensation. Do not accept evaporation";
  for (const [answer, mark] of [
    ["evaporation", 0],
    ["condensation", 1],
  ]) {
    const tried = await (
      await server.post("/v1/mark", { question: "Name it.", references: [scheme], answer })
    ).json();
    const [own] = await api.answers(
      await api.add(
        csv("a.csv", "name,question,reference,answer", `A,Name it.,${scheme},${answer}`),
      ),
    );
    expect(tried).toMatchObject({ mark, confidence: own.confidence, feedback: own.feedback });
  }
});

async function ticked() {
  const quiz = await api.add(
    csv(
      "a.csv",
      "name,question,reference,answer",
      "A,Why?,heat (1); wind (2),it is hot",
      "B,Why?,heat (1); wind (2),a gale",
    ),
  );
  const answers = await api.answers(quiz);
  for (const at of [0, 1]) await api.give(quiz, answers[at], [at], [null], "ticks");
  const edit = async (edit) =>
    (await change(quiz, { edits: { [quiz.questions[0].id]: edit } })).questions[0];
  const state = async (of = quiz) =>
    (await api.answers(of)).map(
      ({ mark, ticks, markedBy }) => `${mark} [${ticks ?? ""}] ${markedBy}`,
    );
  return { quiz, answers, edit, state };
}

test("ticks follow their points, and a new value rescores them only once the teacher agrees", async () => {
  const { quiz, answers, edit, state } = await ticked();
  expect((await edit({ references: ["wind (2); heat (1)"] })).rescorings).toEqual([]);
  expect(await state()).toEqual(["1 [1] teacher", "2 [0] teacher"]);
  const points = [{ accept: ["heat"], marks: 2 }, { accept: ["wind"] }];
  const { rescorings } = await edit({ rules: { points } });
  expect(rescorings).toEqual([
    { answer: answers[0].id, from: 1, to: 2 },
    { answer: answers[1].id, from: 2, to: 1 },
  ]);
  expect(await state()).toEqual(["1 [0] teacher", "2 [1] teacher"]);
  await change(quiz, {
    rescore: Object.fromEntries(rescorings.map(({ answer, to }) => [answer, to])),
  });
  expect(await state()).toEqual(["2 [0] teacher", "1 [1] teacher"]);
});

test("a typed mark replaces ticks only if its sender has seen them", async () => {
  const { quiz, answers, state } = await ticked();
  expect((await api.give(quiz, answers[0], 3)).conflicts).toEqual([{ change: 0, value: [0] }]);
  await api.give(quiz, answers[0], 3, [[0]]);
  expect((await state())[0]).toBe("3 [] teacher");
  expect((await api.give(quiz, answers[0], [1], [[0]], "ticks")).conflicts).toEqual([
    { change: 0, value: 3 },
  ]);
});

test("a mark outlasts its ticked point, and the tick returns with the point", async () => {
  const { edit, state } = await ticked();
  expect((await edit({ references: ["rain (1); sun (1); heat (1)"] })).lostTicks).toBe(1);
  expect(await state()).toEqual(["1 [2] teacher", "2 [] teacher"]);
  await edit({});
  expect(await state()).toEqual(["1 [0] teacher", "2 [1] teacher"]);
});

test("ticks and edited feedback go through the marked table, and sheets hold back what the teacher chooses", async () => {
  const { quiz, answers, state } = await ticked();
  await api.give(quiz, answers[1], "Nearly there.", [null], "feedback");
  const again = await api.add(await api.download(quiz, "table?format=csv"));
  expect([await state(again), (await api.answers(again))[1].feedback]).toEqual([
    await state(),
    "Nearly there.",
  ]);
  const carried = [];
  for (const feedback of ["full", "no-answers", "none"]) {
    await change(quiz, { output: { feedback } });
    const sheets = await (await api.download(quiz, "sheets")).text();
    carried.push(["wind", "heat", "Nearly there."].filter((text) => sheets.includes(text)));
  }
  expect(carried).toEqual([["wind", "heat", "Nearly there."], ["heat", "Nearly there."], []]);
});
