import { expect, test } from "vitest";
import { file, fixture, fuzz, listening } from "../../test/files.ts";
import { rowsOf, saved, sheet } from "../../test/quiz.ts";
import { type AnswersOptions, openAnswers, readAnswers } from "../index.ts";

const exported = (name: string) => fixture(`exports/${name}`);
const csv = (...lines: string[]) => file("a.csv", lines.join("\n"));
const key = exported("key.csv");
const [CORK, GAS] = ["Why does a cork float?", "Which gas do plants give off?"];
const DENSE = "It is less dense than water. ~ Cork is less dense than water.";
const BLANK = " ~ Cork is less dense than water.";
const [OXYGEN, NITROGEN] = ["oxygen ~ oxygen", "nitrogen ~ oxygen"];
const [A, B] = ["A Pupil (a@example.org)", "B Pupil (b@example.org)"];

/** Reads an export, and checks that its rows say the same when saved and read again. */
async function twice(
  source: ReturnType<typeof file>,
  tool: string | undefined,
  options: AnswersOptions = { key },
) {
  expect((await openAnswers(source, options)).tool).toBe(tool);
  const lines = await sheet(source, options);
  expect(await sheet(await saved(source, options), options)).toEqual(lines);
  return lines;
}

test.each([[key], [exported("key-text.csv")], [undefined]])(
  "Moodle's own text decides each row's question",
  async (key) => {
    const source = exported("moodle-responses-random.csv");
    expect(await twice(source, "moodle", { key })).toEqual([
      `${A}: ${DENSE}`,
      `${A}: ${OXYGEN}`,
      `${B}: ${OXYGEN}`,
      `${B}: ${DENSE}`,
    ]);
    expect((await readAnswers(source, { key })).map(({ questionId }) => questionId)).toEqual([
      "1",
      "2",
      "2",
      "1",
    ]);
  },
);

test("Moodle's dash is a blank answer", async () => {
  expect((await twice(exported("moodle-responses-full.csv"), "moodle", {})).slice(2)).toEqual([
    `${B}: ${BLANK}`,
    `${B}: ${NITROGEN}`,
  ]);
  await expect(sheet(exported("moodle-responses-plain.csv"))).rejects.toThrow(/Give a key/);
});

test("Moodle's attempts are numbered by their times, and an unfinished one is not marked", async () => {
  const source = csv(
    "Last name,First name,Email address,State,Started on,Grade/2.00,Response 2",
    "Pupil,A,a@example.org,Finished,4 May 2026 9:00 AM,1.00,oxygen",
    "Pupil,A,A@example.org,Finished,3 May 2026 1:00 PM,0.00,nitrogen",
    "Pupil,B,b@example.org,In progress,3 May 2026 9:00 AM,-,oxy",
    "Overall average,,,,,0.50,",
  );
  expect(await twice(source, "moodle")).toEqual([
    `${A} #2: ${OXYGEN}`,
    `${A} #1: ${NITROGEN}`,
    `${B} #1: not-submitted`,
  ]);
  const attempts = (await readAnswers(exported("moodle-two-attempts.csv"), { key })).map(
    ({ attempt }) => attempt,
  );
  expect(attempts).toEqual([1, 1, 2, 2, 1, 1]);
});

test("a form's attempts are numbered by its first column, in any language", async () => {
  const source = csv(
    `Zeitstempel,Email,${GAS}`,
    "02.03.2026 09:00:00,a@example.org,oxygen",
    "28.02.2026 09:00:00,a@example.org,nitrogen",
  );
  expect((await readAnswers(source, { key })).map(({ attempt }) => attempt)).toEqual([2, 1]);
});

test("Moodle in German", async () => {
  const source = csv(
    "Nachname;Vorname;E-Mail-Adresse;Bewertung/1,00;Frage 1;Antwort 1;Richtige Antwort 1",
    "Pupil;A;a@example.org;1,00;Welches Gas?;O2;Sauerstoff",
  );
  expect(await twice(source, "moodle", {})).toEqual([`${A}: O2 ~ Sauerstoff`]);
});

test("equal texts with different right answers are different questions", async () => {
  const source = csv(
    "Name,Question 1,Response 1,Right answer 1",
    "A,Name it.,ant,ant",
    "B,Name it.,bee,bee",
    "C,Name it.,x,ant",
  );
  const [a, b, c] = (await readAnswers(source)).map(({ questionId }) => questionId);
  expect([a === b, a === c]).toEqual([false, true]);
});

test("with no texts, Moodle's right answers show a shuffle", async () => {
  const source = csv("Name,Response 1,Right answer 1", "A,oxygen,oxygen");
  expect(await twice(source, "moodle")).toEqual([`A: ${OXYGEN}`]);
});

test("one text twice in a sitting is two questions", async () => {
  const header = "Username,Question ID,Question,Answer,Possible Points,Auto Score";
  const source = csv(header, ...["a,1", "a,2", "b,1", "b,2"].map((who) => `${who},Explain.,x,1,`));
  const answers = await readAnswers(source, { needReferences: false });
  expect(answers.map(({ questionId }) => questionId)).toEqual(["1", "2", "1", "2"]);
});

test("a shuffled export is refused where the key has only numbers", async () => {
  const numbers = csv("id,reference", "1,less dense", "2,oxygen");
  await expect(sheet(exported("moodle-responses-random.csv"), { key: numbers })).rejects.toThrow(
    /row 3.*shuffled/,
  );
});

test("a question from a pool is not taken for its neighbour in the key", async () => {
  const source = csv(
    "Name,Grade/1,Question 2,Response 2",
    `A,1,${GAS},oxygen`,
    "B,1,Which gas do plants take in?,oxygen",
  );
  const options = listening({ key });
  expect(await sheet(source, options)).toEqual([`A: ${OXYGEN}`, "B: other-type"]);
  expect(options.warnings[0]).toMatch(/the key lacks .*take in/);
});

test("an export that only numbers its questions follows a key's order, and says so", async () => {
  const options = listening({ key: exported("key-text.csv") });
  expect((await twice(exported("moodle-responses-plain.csv"), "moodle", options))[1]).toBe(
    `${A}: ${OXYGEN}`,
  );
  expect(options.warnings[0]).toMatch(/key's order: 1 is "Why does a cork/);
});

test("a question that Canvas did not draw was not asked", async () => {
  expect(await twice(exported("canvas-question-group.csv"), "canvas")).toEqual([
    `Pupil A (11) #1: ${DENSE} /1`,
    `Pupil B (12) #1: ${OXYGEN} /1`,
  ]);
});

test("Canvas's other questions keep their scores, and its total is no label", async () => {
  const source = csv(
    `name,id,section_id,attempt,1: Pick one.,2.0,9002: ${GAS} (3 marks),3.0,n correct,n incorrect,score`,
    'A,7,3,2,red,1.5,"oxygen\\, a gas",0.0,1,1,1.5',
    "A,7,3,1,,0.0,,0.0,0,2,0.0",
  );
  const texts = csv("question,reference", `${GAS} (3 marks),oxygen`);
  expect(await twice(source, "canvas", { key: texts })).toEqual([
    "A (7) #2: other-type 1.5 /2",
    "A (7) #2: oxygen, a gas ~ oxygen /3",
    "A (7) #1: other-type 0 /2",
    "A (7) #1:  ~ oxygen /3",
  ]);
  const [answer] = await readAnswers(await saved(source, { key: texts }));
  expect(answer).toMatchObject({ label: undefined, studentIds: { id: "7" } });
});

test("two Canvas questions of one text do not share a reference", async () => {
  const source = csv("name,id,11: Explain why.,1.0,12: Explain why.,1.0", "A,1,a,0,b,0");
  await expect(sheet(source, { key: csv("question,reference", "Explain why.,r") })).rejects.toThrow(
    /"11" and "12"/,
  );
  const both = csv("id,question,reference", "12,Explain why.,s", "11,Explain why.,r");
  expect(await sheet(source, { key: both })).toEqual(["A (1): a ~ r /1", "A (1): b ~ s /1"]);
});

test("Blackboard, by user or by question", async () => {
  const [a, b] = ["A Pupil (pa)", "B Pupil (pb)"];
  expect(
    await twice(exported("blackboard-by-user.csv"), "blackboard", {
      key: exported("key-text.csv"),
    }),
  ).toEqual(
    [`${a}: ${DENSE}`, `${a}: ${OXYGEN}`, `${b}: ${BLANK}`, `${b}: ${NITROGEN}`].map(
      (line) => `${line} /1`,
    ),
  );
  expect((await twice(exported("blackboard-long-shuffled.csv"), "blackboard")).slice(2)).toEqual([
    `${b} #1: ${OXYGEN} /1`,
    `${b} #1: ${DENSE} /1`,
  ]);
});

test("Blackboard's HTML is text, and only a manual score is a teacher's", async () => {
  const lines = [
    "Username\tQuestion ID 1\tQuestion 1\tAnswer 1\tPossible Points 1\tAuto Score 1\tManual Score 1",
    `pa\tQuestion ID 1\t<p>${GAS}</p>\t<p>O<sub>2</sub>&nbsp;</p>\t2\t0\t2`,
    `pb\tQuestion ID 1\t<p>${GAS}</p>\tair\t2\t0\t`,
  ];
  const source = file("a.csv", Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le"));
  expect(await readAnswers(source, { key })).toMatchObject([
    { answer: "O2", questionId: "2", teacherMark: "2", maximum: 2 },
    { answer: "air", teacherMark: undefined },
  ]);
});

test("Gradescope's missing student did not submit", async () => {
  const options = { key: exported("key-gradescope.csv") };
  expect(await twice(exported("gradescope.csv"), "gradescope", options)).toEqual([
    `A Pupil (001): ${DENSE} /1`,
    `A Pupil (001): ${OXYGEN} /1`,
    "B Pupil (002): not-submitted",
  ]);
  const hash = csv(
    "Email,Question 1.2 Weight,Question 1.2 Response",
    'a,2,"{""0""=>""oxygen"", ""1""=>""gas""}"',
  );
  expect(await sheet(hash, options)).toEqual(["a: oxygen; gas ~ oxygen /2"]);
});

test("Google Forms", async () => {
  const three = (text: string) => `${text},${text} [Score],${text} [Feedback]`;
  const source = csv(
    `Timestamp,Username,Total score,${["What's your name?", "Which class are you in?", GAS, "Pick one"].map(three)}`,
    "2026/05/03 9:00:00 AM GMT+1,a@example.org,1.00 / 3,Ann,-- / 0,,7B,-- / 0,,oxygen,-- / 2,,red,1.00 / 1,",
  );
  expect(await twice(source, "google-forms")).toEqual([
    `Ann (a@example.org): ${OXYGEN} /2`,
    "Ann (a@example.org): other-type 1 /1",
  ]);
  expect(await sheet(source, { needReferences: false })).toHaveLength(2);
});

test("two of a form's questions in the same words stay two", async () => {
  const source = csv("Timestamp,Why?,Why? [Score],Why?,Why? [Score]", "9:00,a,-- / 1,b,-- / 1");
  const answers = await readAnswers(source, { needReferences: false });
  expect(answers.map(({ questionId }) => questionId)).toEqual(["column 2", "column 4"]);
  await expect(sheet(source, { key: csv("question,reference", "Why?,r") })).rejects.toThrow(
    /two different questions/,
  );
});

test("Microsoft Forms, open to anybody", async () => {
  const three = (text: string) => `${text},Points - ${text},Feedback - ${text}`;
  const source = csv(
    `ID,Start time,Completion time,Email,Name,Total points,${["Your name", "Class", GAS].map(three)}`,
    "1,5/3/26 9:00,5/3/26 9:05,anonymous,,0,Ann,,,7B,,,oxygen,0,",
  );
  expect(await twice(source, "microsoft-forms")).toEqual([`Ann: ${OXYGEN}`]);
});

test("Qualtrics, whose codes are not the key's ids", async () => {
  const ids = [
    "startDate",
    "finished",
    "_recordId",
    "QID1_TEXT",
    "QID2_TEXT",
    "QID3_TEXT",
    "QID3_TEXT_9Topics",
  ];
  const source = csv(
    "StartDate,Finished,ResponseId,Q1,Q2,Q3,Q3 - Topics",
    `Startdatum,Beendet,Antwort-ID,What is your name?,Which class are you in?,${GAS},Q3 - Topics`,
    ids.map((id) => `"{""ImportId"":""${id}""}"`).join(),
    "2026-05-03 09:00:00,True,R_1,Ann,7B,oxygen,",
    "2026-05-03 09:00:00,False,R_2,Bob,7B,,",
  );
  expect(await twice(source, "qualtrics")).toEqual([`Ann: ${OXYGEN}`, "Bob: not-submitted"]);
});

test("Kahoot lists its right answers, and scores its own multiple choice", async () => {
  expect((await twice(exported("kahoot-report.xlsx"), "kahoot", {})).slice(0, 2)).toEqual([
    "Pupil A #1: neon ~ argon|neon|helium",
    "Pupil B #1: oxygen ~ argon|neon|helium",
  ]);
  const source = csv(
    "Question Number,Question,Answer 1,Answer 2,Correct Answers,Player,Answer,Correct,Score (points)",
    '1 Quiz,Where?,"Paris, France",Paris,"Paris, France",Ann,Paris,0,0',
    "2 Type answer,How?,slowly,,slowly,Ann,slowly,1,900",
  );
  expect(await sheet(source)).toEqual(["Ann #1: other-type 0 /1", "Ann #1: slowly ~ slowly"]);
  expect((await readAnswers(source))[0].label).toBeUndefined();
});

test("anybody's pairs of question and answer columns are read row by row", async () => {
  const source = csv("Name,Question 1,Answer 1", `A,${GAS},oxygen`, `B,${CORK},`);
  expect(await twice(source, undefined)).toEqual([`A: ${OXYGEN}`, `B: ${BLANK}`]);
});

test("the caller may name the tool, or none", async () => {
  const source = csv("Name,Response 2", "A,-");
  expect(await sheet(source, { key })).toEqual(["A: - ~ oxygen"]);
  expect(await sheet(source, { key, tool: "moodle" })).toEqual(["A:  ~ oxygen"]);
  await expect(sheet(source, { key, tool: "canvas" })).rejects.toThrow(/not those of Canvas/);
  expect(
    await rowsOf(await openAnswers(exported("canvas-question-group.csv"), { key, tool: "none" })),
  ).toHaveLength(4);
});

test("the wrong key is refused", async () => {
  const other = csv("question,reference", "What is steam?,a gas");
  await expect(sheet(exported("canvas-student-analysis.csv"), { key: other })).rejects.toThrow(
    /none of its questions/,
  );
});

test.each(["moodle-responses-random", "canvas-question-group", "blackboard-long-shuffled"])(
  "mutations of %s give answers or a typed error",
  (name) => fuzz(exported(`${name}.csv`), (source) => readAnswers(source, { key })),
);

const sample = (name: string) => fixture(`cases/${name}`);

test.each([
  ["brightspace", "brightspace", "Ada Moss (0011) #1"],
  ["canvas-new-quizzes", "canvas-new-quizzes", "Ada Moss (501) #1"],
  ["google-forms-locale", "google-forms", "ada@example.org"],
  ["microsoft-forms-locale", "microsoft-forms", "Ada Moss (ada@example.org)"],
])("%s gives its written answers, and its own score for a choice", async (name, tool, ada) => {
  const [source, options] = [sample(`${name}.csv`), { key: sample("key.csv") }];
  expect((await openAnswers(source, options)).tool).toBe(tool);
  const lines = await sheet(source, options);
  expect(lines.slice(0, 3).map((line) => line.replace(" /1", ""))).toEqual([
    `${ada}: carbon dioxide ~ carbon dioxide`,
    `${ada}: heart ~ heart`,
    `${ada}: other-type 2 /2`,
  ]);
  expect(lines[5]).toMatch(/other-type 0 \/2$/);
  expect(await sheet(await saved(source, options), options)).toEqual(lines);
  await fuzz(source, (mutated) => readAnswers(mutated, options));
});

test.each([
  ["google-forms", "ada@example.org"],
  ["microsoft-forms", "Ada Moss (ada@example.org)"],
])("%s keeps its scores and students when its columns are reversed", async (tool, ada) => {
  const rows = String(sample(`${tool}-locale.csv`).bytes)
    .trim()
    .split(/\r?\n/);
  const source = csv(...rows.map((row) => row.split(",").reverse().join()));
  const lines = await twice(source, tool, { key: sample("key.csv") });
  expect(lines.slice(0, 3).map((line) => line.replace(" /1", ""))).toEqual([
    `${ada}: other-type 2 /2`,
    `${ada}: heart ~ heart`,
    `${ada}: carbon dioxide ~ carbon dioxide`,
  ]);
});

test("a form's score may stand apart from its question, which may end in a number", async () => {
  const source = csv(
    `${GAS} [Score],Timestamp,Name,Add 2 and 3,Add 2 and 3 [Score],${GAS}`,
    "-- / 2,9:00,Ann,5,3.00 / 3,oxygen",
  );
  expect(await twice(source, "google-forms")).toEqual([
    "Ann: other-type 3 /3",
    `Ann: ${OXYGEN} /2`,
  ]);
});

test("a translated form without names does not take its totals for them", async () => {
  const source = csv(
    `ID,Startzeit,Ende,E-Mail,Gesamtpunktzahl,${GAS},Punkte – ${GAS},Feedback – ${GAS}`,
    "1,5/3/26 9:00,5/3/26 9:05,anonymous,0,oxygen,,",
    "2,5/3/26 9:01,5/3/26 9:06,anonymous,0,nitrogen,,",
  );
  expect(await twice(source, "microsoft-forms")).toEqual([
    `row 2: ${OXYGEN}`,
    `row 3: ${NITROGEN}`,
  ]);
});

test("a form's question may be titled with its id in the key", async () => {
  const source = csv("Timestamp,Name,Q1,Q1 [Score]", "9:00,Ann,oxygen,-- / 2");
  const options = { key: csv("question_id,reference", "Q1,oxygen") };
  expect(await twice(source, "google-forms", options)).toEqual([`Ann: ${OXYGEN} /2`]);
});

test("a typed table whose headers only look like a form's keeps its own layout", async () => {
  const source = csv("Name,Question 1,Answer 1,Answer 1 [Score]", `Ann,${GAS},oxygen,1`);
  expect(await twice(source, undefined)).toEqual([`Ann: ${OXYGEN}`]);
});

test("Brightspace's empty blank is no answer, and several blanks keep its score", async () => {
  const source = csv(
    "Username,Attempt #,Q #,Q Type,Q Text,Answer,Answer Match,Score,Out Of",
    "a,1,2,FIB,Fill in.,Blank 1,ice,1,2",
    `a,1,1,FIB,${GAS},Blank 1,,0,1`,
    "a,1,2,FIB,fill in,Blank 2,rain,1,2",
  );
  expect(await twice(source, "brightspace")).toEqual([
    "a #1: other-type 1 /2",
    "a #1:  ~ oxygen /1",
  ]);
});

test("a row of sums is no student's highest score, and an id is no decimal", async () => {
  const text = String(sample("canvas-new-quizzes.csv").bytes).replace(",501,", ",501.0,");
  const lines = await sheet(csv(text.trim(), `Total${",".repeat(22)}4.0${",".repeat(6)}`), {
    key: sample("key.csv"),
  });
  expect(lines[2]).toBe("Ada Moss (501) #1: other-type 2 /2");
});

test("Moodle in any language, whichever of its columns are switched on", async () => {
  const russian = sample("moodle-other-language.csv");
  expect((await twice(russian, "moodle", {}))[2]).toBe(
    "Ben Okoro (ben@example.org): oxygen ~ carbon dioxide",
  );
  await fuzz(russian, (source) => readAnswers(source));
  const japanese = (headers: string, ...rows: string[]) =>
    csv(
      `姓,名,メールアドレス,評点/1.00,${headers}`,
      ...rows.map((row, at) => `P,${at},${at}@x.org,0,${row}`),
    );
  const first = async (source, options = {}) => (await sheet(source, options))[0];
  const ann = "0 P (0@x.org)";
  expect(await first(japanese("問題 1,解答 1", `${GAS},air`, `${GAS},neon`), { key })).toBe(
    `${ann}: air ~ oxygen`,
  );
  expect(await first(japanese("解答 1,正解 1", "air,oxygen", "neon,oxygen"))).toBe(
    `${ann}: air ~ oxygen`,
  );
  const unclear = japanese("解答 1,正解 1", "air,oxygen");
  await expect(first(unclear)).rejects.toThrow(/Say which, with .*columns.reference = "正解 1"/);
  expect(await first(unclear, { columns: { reference: "正解 1" } })).toBe(`${ann}: air ~ oxygen`);
});

test.each([
  "Name,Class,Score/2.00,Q1,Q2\nA,7,1,x,y",
  "Timestamp,Class,Q2,Q2 [Mark],Q2 [Comment]\nA,7,x,1/2,good",
  "Name,Class,Q2,Mark - Q2,Note - Q2\nA,7,x,1,good",
])("a typed table is no export: %j", async (text) => {
  expect((await openAnswers(csv(text), { key })).tool).toBeUndefined();
});

test("Moodle's wildcards, zero-mark answers, letter case and units settle an answer", async () => {
  const options = { key: sample("moodle-mixed.xml") };
  const shares = async (source) =>
    (await readAnswers(source, options)).map(({ keyShare }) => keyShare);
  expect(await shares(sample("moodle-mixed.csv"))).toEqual([1, 1, 1, 1, 0, 0, 1, 0]);
  const lengths = ["2.55m", "2.9 m", "2.5", "9 m", "2500 mm", "two and a half"];
  const rod = csv(
    "question,answer",
    ...lengths.map((text) => `How long is the rod?,${text}`),
    "What is the symbol for cobalt?,co",
  );
  expect(await shares(rod)).toEqual([1, 0.5, 0, 0, undefined, undefined, 0]);
  await fuzz(options.key, (mutated) => readAnswers(sample("moodle-mixed.csv"), { key: mutated }));
});

test.each([
  ["part 1: 0; part 2: 100", "part 1: 100; part 2: 0", "0 /1"],
  ["Teil 1: 0,5; Teil 2: Eis", "Teil 1: 0.50; Teil 2: Dampf", "0.5 /1"],
  ["part 1: a; part 2: b", "-", "0 /1"],
  ["cat -> kitten; cow -> calf", "cow -> calf; cat -> puppy", "0.5 /1"],
  ["{cat} {mat}", "{mat} {cat}", "0 /1"],
  ["-", "Seed: 1; ans1: x [score]; prt1: # = 1 | prt1-1-T; prt2: !", "0.5 /1"],
])("each part of a Moodle response is scored: %s", async (right, response, score) => {
  const source = csv("Name,Response 1,Right answer 1", `A,"${response}","${right}"`);
  expect(await sheet(source, { needReferences: false })).toEqual([`A: other-type ${score}`]);
});
