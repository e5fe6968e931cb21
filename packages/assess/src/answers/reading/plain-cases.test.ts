import { describe, expect, test } from "vitest";
import { plainCase } from "./plain-cases.ts";

const CASES: [question: string, reference: string, answers: [answer: string, found?: string][]][] =
  [
    [
      "",
      "Paris",
      [
        ["paris!", "same"],
        ["I think it is Paris", "key"],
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
        ["-1250", "wrong-value"],
        ["125", "wrong-value"],
      ],
    ],
    [
      "What is -3 + -4?",
      "-7",
      [
        ["minus seven", "same"],
        ["-3 + -4 = -7", "key"],
        ["7", "wrong-value"],
      ],
    ],
    [
      "What is half of 1/2?",
      "1/4",
      [
        ["a quarter", "same"],
        [".25", "same"],
        ["1/2", "wrong-value"],
      ],
    ],
    [
      "At what temperature does water boil?",
      "100 degrees Celsius",
      [
        ["100", "key"],
        ["100°C", "key"],
        ["100 degrees Fahrenheit", "denied"],
      ],
    ],
    [
      "Expand (x+1)(x-1).",
      "x^2 - 1",
      [
        ["x² − 1", "same"],
        ["x^2 + 1", "wrong-value"],
      ],
    ],
    [
      "Simplify 2x + 3x.",
      "5x",
      [
        ["2x + 3x = 5x", "key"],
        ["5", "wrong-value"],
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
    ["What may a player do in place of a shot?", "Pass", [["pass", "same"]]],
    ["", "水会蒸发", [["水会蒸发。", "same"]]],
  ];

describe.each(CASES)("%s [%s]", (question, reference, answers) => {
  test.each(answers.map(([answer, found]) => [answer, found]))("%s: %s", (answer, found) => {
    expect(plainCase({ question, references: [reference], answer: answer as string })).toBe(found);
  });
});
