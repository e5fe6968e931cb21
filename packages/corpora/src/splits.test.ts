import { expect, test } from "vitest";
import { file, jsonFile } from "../test/files.ts";
import { isByPerson, isForTraining, readAnswers } from "./index.ts";

test("only training rows are for training", () => {
  expect([undefined, "", "Train", "training set", "3"].every(isForTraining)).toBe(true);
  expect(["test", "DEV", "unseen_answers", "test_ua", "Prüfung"].filter(isForTraining)).toEqual([]);
});

const row = { reference: "r", answer: "a" };

test.each([
  ["a column", file("a.csv", "reference,answer,Split\nr,a,train\nr,a,test")],
  ["a vaguer column", file("a.csv", "dataset,reference,answer,set\nx,r,a,train\nx,r,a,test")],
  ["lists in JSON", jsonFile("a.json", { train: [row], test: [row] })],
])("the split comes from %s", async (_, source) => {
  expect((await readAnswers(source)).map(({ split }) => split)).toEqual(["train", "test"]);
});

test("a class's set is no split", async () => {
  const [{ split }] = await readAnswers(file("a.csv", "reference,answer,Set\nr,a,7B"));
  expect(split).toBeUndefined();
});

test("a label is a person's unless a program claims it", () => {
  expect([undefined, "teacher", "Ai Tanaka", "Claude", "rater 2"].every(isByPerson)).toBe(true);
  const programs = ["model", "Rule", "same-answer", "AI", "gpt-4o", "auto_grader"];
  expect(programs.filter(isByPerson)).toEqual([]);
});
