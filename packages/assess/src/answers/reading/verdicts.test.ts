import { fileURLToPath } from "node:url";
import { readAnswers } from "@chalkmark/corpora";
import { describe, expect, test } from "vitest";
import { loadGrader } from "../../index.ts";
import { caseOf } from "./verdicts.ts";

const CASES: [question: string, reference: string, answers: [answer: string, found?: string][]][] =
  [
    [
      "",
      "Paris",
      [
        ["paris!", "same"],
        ["I think it is Paris", "same-value"],
        ["London", "other-key"],
        ["not Paris", "denied"],
        ["Paris is not it", "denied"],
        ["Paris or Rome", "part-of-key"],
        ["I don't know", "no-attempt"],
        ["?!", "blank"],
      ],
    ],
    [
      "",
      "1,250",
      [
        ["1250.0", "same"],
        ["one thousand two hundred and fifty", "same"],
        ["-1250", "other-value"],
        ["125", "other-value"],
      ],
    ],
    [
      "What is -3 + -4?",
      "-7",
      [
        ["minus seven", "same"],
        ["-3 + -4 = -7", "same-value"],
        ["7", "other-value"],
      ],
    ],
    [
      "What is half of 1/2?",
      "1/4",
      [
        ["a quarter", "same"],
        [".25", "same"],
        ["1/2", "other-value"],
      ],
    ],
    [
      "At what temperature does water boil?",
      "100 degrees Celsius",
      [
        ["100", "same-value"],
        ["100°C", "same-value"],
        ["100 degrees Fahrenheit", "other-value"],
      ],
    ],
    [
      "Expand (x+1)(x-1).",
      "x^2 - 1",
      [
        ["x² − 1", "same"],
        ["x^2 + 1", "other-value"],
      ],
    ],
    [
      "Simplify 2x + 3x.",
      "5x",
      [
        ["2x + 3x = 5x", "same-value"],
        ["5", "other-value"],
      ],
    ],
    [
      "Who wrote Emma?",
      "Jane Austen",
      [
        ["Austen", "key"],
        ["Jane Eyre", "other-key"],
      ],
    ],
    [
      "What is the largest planet?",
      "Jupiter is the largest planet in the solar system.",
      [
        ["Jupiter", "key"],
        ["Saturn is the largest planet in the solar system.", "other-key"],
      ],
    ],
    [
      "Name the three states of matter.",
      "Solid, liquid and gas",
      [
        ["gas, solid, liquid", "key"],
        ["solid and gas", "part-of-key"],
      ],
    ],
    [
      "Is 21 prime?",
      "No, it is divisible by 3.",
      [
        ["nope", "key"],
        ["Yes, it is", "denied"],
      ],
    ],
    [
      "Why does ice float?",
      "Ice is less dense than water.",
      [
        ["Ice is more dense than water.", "denied"],
        ["Ice isn't less dense than water", "denied"],
        ["Water is less dense than ice.", "swapped"],
        ["Water is more dense than ice."],
        ["Ice floats because I said so", "echo"],
        ["I don't know, maybe it is less dense"],
      ],
    ],
    ["Explain.", "Salt and sugar dissolve in water.", [["Sugar and salt dissolve in water."]]],
    [
      "Compare them.",
      "Bats have fur, while birds have feathers.",
      [
        ["Birds have fur, while bats have feathers.", "swapped"],
        ["Birds have feathers, while bats have fur."],
      ],
    ],
    [
      "How fast is the train?",
      "It travels at 30 km/h.",
      [
        ["30 mph", "wrong-value"],
        ["8.33 m/s", "key"],
      ],
    ],
    ["Name C3H6.", "The compound is propene.", [["propane", "other-term"]]],
    [
      "Why does it glow?",
      "The atom gives out a photon.",
      [["The atom gives out a proton.", "other-value"]],
    ],
    [
      "Why?",
      "Bulbs A and C are in a closed path.",
      [["Bulbs B and C are in a closed path.", "wrong-value"]],
    ],
    ["What may a player do in place of a shot?", "Pass", [["pass", "same"]]],
    ["", "Eis ist leichter als Wasser.", [["Eis ist nicht leichter als Wasser.", "denied"]]],
    [
      "What carries oxygen?",
      "Red blood cells carry oxygen.",
      [["white blood cells", "other-term"]],
    ],
    ["", "水会蒸发", [["水会蒸发。", "same"]]],
  ];

describe.each(CASES)("%s [%s]", (question, reference, answers) => {
  test.each(answers.map(([answer, found]) => [answer, found]))("%s: %s", async (answer, found) => {
    expect(await caseOf({ question, references: [reference], answer: answer as string })).toBe(
      found,
    );
  });
});

test.each(["values.csv", "typed-answers.csv"])(
  "the bundled grader gets every row of %s",
  async (name) => {
    const path = fileURLToPath(new URL(`../../../test/${name}`, import.meta.url));
    const rows = await readAnswers(path, { columns: { label: "want" } });
    const grades = await (await loadGrader()).grade(rows);
    const wrong = rows.filter(
      ({ label }, at) => (label === "correct") !== (grades[at].label === "correct"),
    );
    expect(rows.length).toBeGreaterThan(25);
    expect(wrong.map(({ answer }) => answer)).toEqual([]);
  },
);
