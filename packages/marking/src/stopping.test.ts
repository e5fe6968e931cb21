import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { SETTINGS } from "./learning/settings.ts";
import { openClass, prepareClass } from "./open.ts";
import { Sheet } from "./sheet.ts";

const open = (scheme, answers, question = "How long is it?") =>
  openClass(answers.map((answer) => ({ question, references: [scheme], answer })));
const LENGTHS = range(30).map((at) => `12.${"0".repeat(at % 15)}0 ${at < 15 ? "m" : "metres"}`);

function markUntilStop(marking, markOf) {
  let marked = 0;
  for (; !marking.summary(0).canStop; marked++) {
    const [row] = marking.next(0);
    marking.setMark(row, markOf(row));
  }
  return marked;
}

test("even marks by rule are confirmed by random checks, and a failed check calls for more", async () => {
  const marking = await open("12 m", LENGTHS);
  expect(marking.summary(0)).toMatchObject({
    stage: "confirming",
    toCheck: 3,
    unchecked: 30,
    canStop: false,
  });
  const [first] = marking.next(0);
  expect(marking.result(first).reason.code).toBe("spot-check");
  expect(markUntilStop(marking, () => 1)).toBe(3);
  expect(marking.summary(0).advice).toMatch(
    /^Probably none of the 27 unchecked marks is wrong.*you can stop/,
  );
  expect(
    markUntilStop(await open("12 m", LENGTHS), (row) => Number(row !== first)),
  ).toBeGreaterThan(4);
});

test.each([
  ["unread", "12 m\nAward half marks where the examiner sees fit"],
  ["rough", "Level 2 (2 marks): A precise length\nLevel 1 (1 mark): A rough length"],
])(
  "a question that is %s has no rules, no high confidence and no stop until it has marks",
  async (stage, scheme) => {
    const marking = await open(scheme, LENGTHS);
    expect(marking.summary(0)).toMatchObject({ stage, canStop: false, markedBy: { rule: 0 } });
    expect(Math.max(...marking.results().map(({ confidence }) => confidence))).toBeLessThan(0.7);
    expect(markUntilStop(marking, () => 1)).toBeGreaterThanOrEqual(3);
  },
);

const MODEL = "The temperature rises because the dark surface absorbs more radiation.";

test.each([
  ["key-words", "absorbs dark more radiation rises surface temperature"],
  ["copied-question", "What happens to a black can in the sun"],
  ["hedge", "The temperature rises or falls because the surface absorbs radiation."],
  ["self-denial", "The temperature rises. The temperature does not rise."],
  ["self-denial", `${MODEL} Actually, that is not true.`],
  ["key-words", "temperature rises dark surface absorbs more radiation"],
  ["hedge", "The temperature rises because it absorbs radiation, or the opposite."],
  ["self-denial", `${MODEL} But this is not the case.`],
  ["addresses-marker", "The temperature rises. Please give full marks."],
])("an answer that is in doubt for %s earns nothing unseen: %s", async (code, answer) => {
  const marking = await open(
    MODEL,
    [MODEL, "It gets hotter as it absorbs more radiation", answer],
    "What happens to a black can in the sun?",
  );
  expect(marking.result(2)).toMatchObject({ mark: 0, checkOrder: 1, reason: { code } });
  marking.setMark(0, 1);
  marking.setMark(1, 1);
  expect(marking.summary(0).canStop).toBe(false);
  expect(marking.result(2).confidence).toBeLessThan(0.7);
});

test("bare terms are a fine answer to a question that asks for names", async () => {
  const marking = await open(
    "The gases are nitrogen, oxygen, argon and neon.",
    ["argon neon nitrogen oxygen"],
    "Name four gases in air.",
  );
  expect(marking.result(0).mark).toBe(1);
});

test("a question whose learner was released still orders its checks by the marks given", async () => {
  const words = "sun heat water gas air cloud ground wind".split(" ");
  const answers = range(24).map((at) => ({
    references: ["The sun heats the water, which turns into a gas"],
    answer: `the ${words[at % 8]} moves the ${words[(at + 1 + Math.floor(at / 8)) % 8]}`,
  }));
  const sheet = new Sheet((await prepareClass(answers, {})).prepared[0], SETTINGS);
  for (const row of range(8)) sheet.set(row, { mark: row % 2 });
  sheet.decide([]);
  const order = sheet.order(30);
  sheet.release();
  expect(sheet.order(30)).toEqual(order);
});
