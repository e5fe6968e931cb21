import { expect, test } from "vitest";
import { compare } from "./comparison.ts";
import { evidenceOf } from "./evidence.ts";

function evidence(references: string[], answer: string, question = "") {
  return evidenceOf(compare({ question, references, answer }), false);
}

test("cuts the reference into what is covered, missing and contradicted", () => {
  expect(evidence(["Warm air rises, cools and forms clouds."], "warm air falls and cools")).toEqual(
    {
      covered: ["Warm air", "cools"],
      missing: ["forms clouds"],
      contradicted: ["rises"],
    },
  );
});

test("uses the closest reference, and forgives spelling and synonyms", () => {
  expect(
    evidence(["It is cold.", "The temperature increases."], "the temprature rises").covered,
  ).toEqual(["temperature increases"]);
});

test("does not ask for the question's own words", () => {
  expect(evidence(["Bees collect nectar."], "pollen", "What do bees collect?").missing).toEqual([
    "nectar",
  ]);
});

test("a phrase keeps its negator, and another number contradicts", () => {
  expect(evidence(["Wood does not conduct."], "Wood conducts.").contradicted).toEqual([
    "not conduct",
  ]);
  expect(evidence(["It has 8 legs."], "It has six legs.").contradicted).toEqual(["8"]);
});

test("two ways to negate one clause agree", () => {
  expect(evidence(["No current flows."], "Current cannot flow.").contradicted).toEqual([]);
  expect(evidence(["The door is not open."], "The door is shut.").contradicted).toEqual([]);
});
