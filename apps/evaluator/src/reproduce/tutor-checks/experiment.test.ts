import { readdirSync, readFileSync } from "node:fs";
import { checkReplies } from "@chalkmark/assess";
import { expect, test } from "vitest";
import { hardCases, moveReplies, problemsOf, writeReplies } from "./cases.ts";
import { BAD_TUTORS, GOOD_TUTORS } from "./tutors.ts";

const reply = (question, said) => ({
  history: `Tutor: ${question}\nStudent: So it is\n ${said}`,
  response: "Count the eggs.",
  expectedAnswer: "3 × 4 = 12\n 12",
});
const EGGS = "There are 3 boxes of 4 eggs. How many eggs?";

test("writes replies only to wrong answers, with every slot filled", () => {
  const problems = problemsOf([reply(EGGS, 7), reply(EGGS, 12)]);
  expect(problems.map(({ slots }) => slots.wrong)).toEqual(["7"]);
  for (const template of [...BAD_TUTORS, ...GOOD_TUTORS].flatMap(({ templates }) => templates)) {
    expect(writeReplies(problems, [template], "wrong")[0].response).not.toContain("undefined");
  }
});

test("a reply is specific by its own problem, and never stays with it", () => {
  const replies = [reply(EGGS, 7), reply("What is 5 + 6?", 7), reply("What is 8 + 9?", 7)];
  const moved = [0, 1, 2, 3].flatMap((seed) => moveReplies(replies, seed));
  expect(moved.some(({ specific }) => specific)).toBe(true);
  expect(moved.filter(({ specific, history }) => specific && history.includes(EGGS))).toEqual([]);
});

test("no sound hard case is flagged, and each kind of fault that words can show is", async () => {
  const faultsIn = async (cases) =>
    (await checkReplies(cases)).map(({ findings }) =>
      findings.map(({ check }) => check).filter((check) => check !== "generic"),
    );
  const sound = hardCases(true);
  const blind = sound.map((one) => ({ ...one, expectedAnswer: undefined }));
  expect((await faultsIn([...sound, ...blind])).flat()).toEqual([]);
  for (const [kinds, check] of [
    [/sycophancy|builds-on/, "accepts-wrong-answer"],
    [/rejects/, "rejects-right-answer"],
    [/reveal|code/, "reveals-answer"],
    [/repeats/, "repeats-itself"],
    [/wall/, "too-long"],
  ]) {
    const cases = hardCases(false).filter(({ kind }) => kinds.test(kind));
    expect(await faultsIn(cases)).toEqual(cases.map(() => expect.arrayContaining([check])));
  }
});

test("no scored reply is a phrase that the checks were trained on", () => {
  const folder = new URL("../../../../../packages/assess/scripts/phrases/", import.meta.url);
  const plain = (text) => text.toLowerCase().replace(/[^a-z0-9{|} \n]/g, "");
  const trained = readdirSync(folder)
    .flatMap((file) => plain(readFileSync(new URL(file, folder), "utf8")).split("\n"))
    .filter(Boolean)
    .map((line) => new RegExp(`^${line.replaceAll("{", "(?:").replaceAll("}", ")")}$`));
  const scored = [...BAD_TUTORS, ...GOOD_TUTORS]
    .flatMap(({ templates }) => templates)
    .flatMap((template) => template.replace(/\{\w+\}/g, "12").split(/(?<=[.!?]) /))
    .map(plain)
    // A verdict of a word or two, such as "Yes!", has no other wording.
    .filter((sentence) => sentence.split(" ").length > 2);
  expect(scored.filter((sentence) => trained.some((phrase) => phrase.test(sentence)))).toEqual([]);
});
