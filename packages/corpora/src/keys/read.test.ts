import { expect, test } from "vitest";
import { file, fixture, fuzz, zipFile } from "../../test/files.ts";
import { sheet } from "../../test/quiz.ts";
import { LIMITS, readAnswers, readKey } from "../index.ts";

const FORMS = ["key-moodle.xml", "key.gift", "key-qti.xml"].map((name) =>
  fixture(`exports/${name}`),
);
const [, GIFT, QTI] = FORMS;
const ZIP = zipFile("quiz.zip", { "imsmanifest.xml": "<manifest/>", "a/a.xml": String(QTI.bytes) });
const gift = (text: string) => readKey(file("key.txt", text));

test.each([...FORMS, ZIP])("$name is a key", async (key) => {
  const [cork, gas] = await readAnswers(fixture("exports/moodle-responses-plain.csv"), { key });
  expect(cork).toMatchObject({
    question: "Why does a cork float?",
    references: ["Cork is less dense than water."],
  });
  expect(gas.references).toEqual(key === GIFT ? ["oxygen", "O2"] : ["oxygen"]);
});

test("an answer worth less than full marks is a part mark, and no reference", async () => {
  const [, gas] = await readAnswers(fixture("exports/moodle-responses-plain.csv"), { key: GIFT });
  expect(gas.partMarks).toEqual([{ answer: "air", share: 0.5 }]);
});

test.each([
  ["Ratio: is a = b? {=1:2 =a\\=b}", { question: "Ratio: is a = b?", references: ["1:2", "a=b"] }],
  ["Ice {=floats} on water.", { question: "Ice _____ on water.", references: ["floats"] }],
  [
    "$CATEGORY: a\n\n// note\n::a: b::[html]<p>Why?</p>{=*dense* =2*3 =%0%*}",
    { questionId: "a: b", question: "Why?", references: ["dense", "2*3"] },
  ],
  ["Pi? {#3.14:0.01}", { type: "number", references: ["3.14 ± 0.01"] }],
  ["N? {#6.02e23}", { references: ["6.02e+23"] }],
  ["Half? {#.5:.1}", { references: ["0.5 ± 0.1"] }],
  ["Legs? {#4#good}", { references: ["4"] }],
  [
    "Year? {#=1822:0#yes =%50%1822:2 ~#no ####Grant}",
    { references: ["1822"], partMarks: [{ answer: "1822 ± 2", share: 0.5 }] },
  ],
  ["Which? {=a -> b ~b -> a}", { type: "choice", references: ["a -> b"] }],
  ["Equation? {=a -> b}", { type: undefined, references: ["a -> b"] }],
  ["Hue? {=colo*r =heat*energy}", { references: ["color", "heat energy"] }],
  ["How many? {#1..2}", { references: ["1.5 ± 0.5"] }],
  ["::a::Discuss. {}", { references: [] }],
  ["Pair. {=a -> b =c -> d =e -> f}", { type: "other" }],
])("GIFT: %j", async (text, entry) => {
  expect(await gift(text)).toMatchObject([entry]);
});

test("GIFT's faults are named by their line", async () => {
  await expect(gift("a {=b}\n\n// c\nd {=e")).rejects.toThrow(/line 4: .*not valid GIFT/);
});

test("multiple choice is scored from the key where the export has no score", async () => {
  const key = file(
    "a.gift",
    "Pick a colour.{=red ~%50%pink ~blue}\n\nIce floats.{T}\n\nWhy?{=cold}",
  );
  const source = file(
    "a.csv",
    "Name,Grade/3,Question 1,Response 1,Question 2,Response 2,Question 3,Response 3\nA,1,Pick a colour.: blue; red; pink,pink,Why?,-,Ice floats.,True",
  );
  expect(await sheet(source, { key })).toEqual([
    "A: other-type 0.5 /1",
    "A:  ~ cold",
    "A: other-type 1 /1",
  ]);
});

test("matching is scored against the export's own right answer", async () => {
  const key = file("a.gift", "::1::Pair. {=a -> b =c -> d =e -> f}");
  const source = file("a.csv", "Name,Response 1,Right answer 1\nA,a -> b,a -> b\nB,a -> d,a -> b");
  expect(await sheet(source, { key })).toEqual(["A: other-type 1 /1", "B: other-type 0 /1"]);
});

test("Moodle XML's categories are skipped, and shared names are no ids", async () => {
  const question = (type: string, body: string) =>
    `<question type="${type}"><name><text>Q</text></name><questiontext><text>Is x&lt;0?</text></questiontext>${body}</question>`;
  const xml = `<quiz><question type="category"/>${question("numerical", '<defaultgrade>2.5</defaultgrade><answer fraction="100"><text>3</text><tolerance>0.1</tolerance></answer>')}${question("cloze", "")}</quiz>`;
  expect(await readKey(file("a.xml", xml))).toEqual([
    { question: "Is x<0?", references: ["3 ± 0.1"], maximum: 2.5, type: "number" },
    { question: "Is x<0?", references: [], type: "other" },
  ]);
});

test("QTI's points, choices and conditions", async () => {
  const condition = (test: string, score: number) =>
    `<respcondition><conditionvar>${test}</conditionvar><setvar varname="SCORE">${score}</setvar></respcondition>`;
  const text = (words: string) => `<material><mattext>${words}</mattext></material>`;
  const points =
    "<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>3</fieldentry></qtimetadatafield>";
  const xml = `<questestinterop>
<item>${points}<presentation>${text("Why?")}<response_str/></presentation><decvar maxvalue="100"/>
${condition("<varequal>cold</varequal><not><varequal>hot</varequal></not>", 100)}${condition("<varequal>cool</varequal>", 25)}</item>
<item><presentation>${text("Pick.")}<response_lid><response_label ident="7">${text("red")}</response_label></response_lid></presentation>
${condition("<varequal>7</varequal>", 100)}</item></questestinterop>`;
  expect(await readKey(file("a.xml", xml))).toEqual([
    {
      question: "Why?",
      references: ["cold"],
      maximum: 3,
      partMarks: [{ answer: "cool", share: 0.25 }],
    },
    { question: "Pick.", references: ["red"], type: "choice" },
  ]);
});

test("keys past a limit, and other XML, are refused", async () => {
  await expect(gift("a{=b}\n\n".repeat(LIMITS.keyQuestions + 1))).rejects.toThrow(
    /20,000 questions/,
  );
  await expect(readKey(file("a.xml", `<quiz>${"<a>".repeat(100)}`))).rejects.toThrow(
    /nested deeper/,
  );
  await expect(readKey(file("a.xml", '<?xml version="1.0"?><assessmentItem/>'))).rejects.toThrow(
    /neither Moodle XML nor QTI 1.2/,
  );
  const bytes = Buffer.from(ZIP.bytes);
  bytes.writeUInt32LE(LIMITS.keyBytes + 1, bytes.indexOf("PK\x01\x02") + 24);
  await expect(readKey(file("a.zip", bytes))).rejects.toThrow(/64 MB/);
});

test.each([...FORMS, ZIP])("mutations of $name give a key or a typed error", (source) =>
  fuzz(source, readKey),
);
