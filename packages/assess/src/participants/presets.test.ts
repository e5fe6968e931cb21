import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, test } from "vitest";
import { describeGraderPreset, GRADER_PRESETS, loadGrader, trainGrader } from "../answers/index.ts";
import { PARTICIPANT_STYLES } from "./presets.ts";

// Model-written and model-labelled.
const FACTS = [
  ["Why does ice float?", "frozen water has lower density"],
  ["Why do leaves look green?", "chlorophyll reflects green light"],
  ["How do bats find moths?", "echoes reveal flying insects"],
  ["What makes bread rise?", "yeast releases carbon dioxide"],
  ["Why does iron rust?", "oxygen reacts with wet metal"],
  ["What causes tides?", "lunar gravity pulls oceans"],
];
const STRAYS = [
  "my cousin likes football",
  "purple socks",
  "lunch starts soon",
  "we went shopping",
];

function rowsOf([question, reference]: string[]) {
  const graded = (label: string) => (answer: string) => ({
    question,
    references: [reference],
    answer,
    label,
  });
  const right = ["", "because ", "I think ", "it is that "].map((start) => start + reference);
  return [...right.map(graded("full")), ...STRAYS.map(graded("none"))];
}

test("there are nine, and each is a preset", () => {
  expect(PARTICIPANT_STYLES).toHaveLength(9);
  expect(GRADER_PRESETS).toEqual(
    expect.arrayContaining(PARTICIPANT_STYLES.map(({ preset }) => preset)),
  );
  const byScenario = PARTICIPANT_STYLES.filter(
    ({ preset }) => describeGraderPreset(preset).tags.scenario,
  );
  expect(byScenario.map(({ preset }) => preset)).toEqual(["ets", "comet", "ehu-alm"]);
});

describe.each(PARTICIPANT_STYLES)("$preset", ({ preset }) => {
  test("learns the user's labels, for seen and unseen questions, and survives saving", async () => {
    const grader = await trainGrader(FACTS.slice(1).flatMap(rowsOf), { preset });
    const fresh = FACTS.slice(0, 2).flatMap(([question, reference]) =>
      [`well ${reference}`, "purple football socks"].map((answer) => ({
        question,
        references: [reference],
        answer,
      })),
    );
    const grades = await grader.grade(fresh);
    expect(grades.map(({ label, seen }) => `${label} ${seen}`)).toEqual([
      "full false",
      "none false",
      "full true",
      "none true",
    ]);
    const path = join(scratchFolder(), "model");
    await grader.save(path);
    expect(await (await loadGrader(path)).grade(fresh)).toEqual(grades);
  });

  test("trains on four rows, and gives probabilities for odd answers", async () => {
    const grader = await trainGrader(rowsOf(FACTS[0]).slice(2, 6), { preset });
    const odd = ["", "?!", "水が凍る", "__proto__ constructor", "the", "ice floats ".repeat(2000)];
    const grades = await grader.grade(
      odd.flatMap((answer) =>
        [FACTS[0][1], "."].map((reference) => ({ references: [reference], answer })),
      ),
    );
    for (const { probabilities } of grades)
      expect(probabilities.full + probabilities.none).toBeCloseTo(1);
  });
});
