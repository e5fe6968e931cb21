import { expect, test } from "vitest";
import { file, listening } from "../../test/files.ts";
import { type AnswersOptions, readAnswers } from "../index.ts";

const key = [
  { questionId: "Q1", question: "Why does a puddle dry up on a sunny day?", references: ["r"] },
  { questionId: "Q2", question: "What is the capital city of France?", references: ["s"] },
  { questionId: "Q3", question: "What is 12 + 7?", references: ["t"], outOf: "2" },
];

async function ids(text: string, options: AnswersOptions = {}) {
  return (await readAnswers(file("a.csv", text), { key, ...options })).map(
    ({ questionId }) => questionId,
  );
}

test.each([
  "qid,question,answer\nQ1,What is the capital city of France?,a",
  "Name,1. What is the capital city of France?\nA,a",
])("a text of the key wins over an id, with a warning: %j", async (text) => {
  const options = listening();
  expect(await ids(text, options)).toEqual(["Q2"]);
  expect(options.warnings[0]).toMatch(/The text decided/);
  expect(await ids(text, { matchBy: "id" })).toEqual(["Q1"]);
});

test.each([
  ["1", "Why does a bike slow down?"],
  ["1", "Define osmosis"],
  ["2", "What is the capital city of Spain?"],
  ["3", "What is 12 + 8?"],
  ["3", "What is 12 - 7?"],
])("%s. %s is not the key's question", async (id, question) => {
  for (const text of [`Name,${id}. ${question}\nA,a`, `qid,question,answer\n${id},${question},a`]) {
    await expect(ids(text)).rejects.toThrow(
      `is "${question}" here, and "${key[+id - 1].question}" in the key`,
    );
    expect(await ids(text, { matchBy: "id" })).toEqual([`Q${id}`]);
  }
});

test.each([
  "Explain why puddles dry up when it is sunny.",
  "Why do puddles dry?",
  "Evaporation",
  "City",
])("%j is the key's question in other words", async (question) =>
  expect(await ids(`Name,1. ${question}\nA,a`)).toEqual(["Q1"]),
);

test("the same words under another number are another question", async () => {
  await expect(ids("qid,question,answer\nQ7,What is 12 + 7?,a")).rejects.toThrow(
    /no question "Q7"/,
  );
});

test("two maxima for one question are refused", async () => {
  await expect(ids("qid,answer,out_of\nQ3,a,3")).rejects.toThrow(/out of 3 here, and out of 2/);
});
