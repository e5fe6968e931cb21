import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { file, fuzz, zipFile } from "../../test/files.ts";
import { openAnswers, readSemEval } from "../index.ts";

function xml(label: string, answer = "007") {
  return `<?xml version="1.0"?>
<question id="Q1" module="Ice"><questionText>Why?</questionText>
  <referenceAnswers><referenceAnswer category="BEST" id="r1">a &lt; b</referenceAnswer></referenceAnswers>
  <studentAnswers><studentAnswer id="1.10" count="3" answerMatch="r1" accuracy="${label}">${answer}</studentAnswer></studentAnswers>
</question>`;
}

const FIVE_WAY = {
  "wrapper/beetle/train/Core/q.xml": xml("irrelevant"),
  "wrapper/beetle/train/Extra/q.xml": xml("irrelevant"),
  "wrapper/beetle/train/Dependency/q.xml": "not read",
  "wrapper/sciEntsBank/reliability/round1/q.xml": xml("correct"),
  "wrapper/sciEntsBank/test-unseen-domains/Core/q.xml": xml("correct"),
  "__MACOSX/wrapper/._q.xml": "not read",
};

const brief = async (...args: Parameters<typeof readSemEval>) =>
  (await readSemEval(...args)).map(({ corpus, split, label }) => `${corpus} ${split} ${label}`);

test("reads one file, without the attributes that give the label away", async () => {
  expect(await readSemEval(file("q.xml", xml("non-domain")))).toEqual([
    {
      id: "1.10",
      questionId: "Q1",
      question: "Why?",
      module: "Ice",
      references: ["a < b"],
      referenceCategories: ["BEST"],
      answer: "007",
      label: "non_domain",
    },
  ]);
});

test("reads Core only, from a zip or a folder with a loop in it", async () => {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(FIVE_WAY)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  symlinkSync(folder, join(folder, "wrapper/loop"));
  const expected = ["beetle train irrelevant", "sciEntsBank unseen-domains correct"];
  expect(await brief(zipFile("a.zip", FIVE_WAY))).toEqual(expected);
  expect(await brief(folder)).toEqual(expected);
  expect(await brief(join(folder, "wrapper/beetle/train/Core"))).toEqual([expected[0]]);
});

test("reads one copy from the 3-way layout", async () => {
  const zip = zipFile("a.zip", {
    "training/2way/beetle/q.xml": xml("incorrect"),
    "training/3way/beetle/q.xml": xml("contradictory"),
  });
  expect(await brief(zip)).toEqual(["beetle train contradictory"]);
  expect(await brief(zip, { way: 2 })).toEqual(["beetle train incorrect"]);
});

test.each([
  ["", ""],
  ["<![CDATA[1 < 2]]>", "1 < 2"],
  ["caf&#233;&nbsp;<b>now</b>", "café now"],
])("reads the answer %j", async (written, answer) => {
  expect(await readSemEval(file("q.xml", xml("", written)))).toMatchObject([
    { answer, label: undefined },
  ]);
});

test("reads as a table of answers", async () => {
  const { columns } = await openAnswers(zipFile("a.zip", FIVE_WAY));
  expect(columns.join()).toBe("id,corpus,split,module,question_id,question,reference,answer,label");
});

test.each([
  [xml("correct").slice(0, -20), "bad-xml"],
  [
    xml("correct", "&e;").replace("<question ", '<!DOCTYPE q [<!ENTITY e "x">]><question '),
    "bad-xml",
  ],
  ["<a>".repeat(1000), "too-deep"],
  ["<notes/>", "empty"],
  [xml("correct").replace("a &lt; b", ""), "no-reference"],
])("refuses bad XML (%#)", async (text, code) => {
  await expect(readSemEval(file("q.xml", text))).rejects.toMatchObject({ code, file: "q.xml" });
});

test("mutations give answers or a typed error", async () => {
  await fuzz(file("q.xml", xml("correct")), readSemEval);
  await fuzz(zipFile("a.zip", FIVE_WAY), readSemEval);
});

function saf(reference: string) {
  return `<question id="2.1"><questionText>Why?</questionText><referenceAnswer id="${reference}">Less dense.</referenceAnswer>
<studentAnswer><response><p>It is <b>cold</b>.</p><hint>No.</hint></response><response_feedback>Less dense.</response_feedback>
<score>0.50</score><verification_feedback>Incorrect</verification_feedback></studentAnswer></question>`;
}

test("SAF's score is the label, and its marker's words stay out of the answer", async () => {
  const table = await openAnswers(file("1.xml", saf("r")));
  expect(table.columns.slice(-4)).toEqual([
    "answer",
    "label",
    "response_feedback",
    "verification_feedback",
  ]);
  const rows = [];
  for await (const { cells } of table.rows()) rows.push(cells.slice(-4));
  expect(rows).toEqual([["It is cold.", "0.5", "Less dense.", "Incorrect"]]);
});

test("SAF's ids are distinct, and the same whichever part is read", async () => {
  const files = {
    "training/english/2.1_DLL.xml": saf("DLL_2.1_a1"),
    "training/english/4.2_LM.xml": saf("LM_4.2_a1"),
    "unseen_answers/english/4.2_LM.xml": saf("LM_4.2_a1"),
  };
  const whole = await readSemEval(zipFile("saf.zip", files));
  expect(whole.map(({ id }) => id)).toEqual(["train.2.1.1", "train.4.2.1", "unseen-answers.4.2.1"]);
  expect(whole[0].language).toBe("english");
  expect(await readSemEval(file(...Object.entries(files)[2]))).toEqual([whole[2]]);
});
