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
        ["Water is more dense than ice.", "key"],
        ["it has a lower density than water", "key"],
        ["ice is denser than water", "denied"],
        ["ice is as dense as water", "denied"],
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
      [["The atom gives out a proton.", "near-miss"]],
    ],
    [
      "Why?",
      "Bulbs A and C are in a closed path.",
      [["Bulbs B and C are in a closed path.", "wrong-value"]],
    ],
    ["What may a player do in place of a shot?", "Pass", [["pass", "same"]]],
    [
      "",
      "Eis ist leichter als Wasser.",
      [["Eis ist nicht leichter als Wasser.", "non-english-negation"]],
    ],
    [
      "What carries oxygen?",
      "Red blood cells carry oxygen.",
      [["white blood cells", "other-term"]],
    ],
    [
      "Why is lightning seen first?",
      "Light travels faster than sound",
      [
        ["Sound is faster", "denied"],
        ["sound is slower than light", "key"],
        ["the speed of light is greater than the speed of sound", "key"],
      ],
    ],
    [
      "Which way does heat flow?",
      "From the hot object to the cold object",
      [["cold to hot", "swapped"], ["to the cold object from the hot object"]],
    ],
    [
      "Why is the rod negative?",
      "It gains electrons from the cloth",
      [["electrons move from the rod to the cloth", "denied"]],
    ],
    [
      "Why is there night?",
      "The Earth spins on its axis",
      [["The Sun spins on its axis", "other-term"]],
    ],
    [
      "Give a difference between plant and animal cells.",
      "Plant cells have a wall",
      [["animal cells have a wall", "other-term"]],
    ],
    [
      "Which state is Richmond in?",
      "Virginia",
      [
        ["West Virginia", "other-key"],
        ["Virginia, USA", "key"],
      ],
    ],
    [
      "Which element is in coal?",
      "carbon",
      [
        ["carbon dioxide", "other-key"],
        ["carbon and iron", "doubtful-key"],
        ["iron/carbon", "doubtful-key"],
      ],
    ],
    [
      "Name the salt from sodium hydroxide.",
      "sodium chloride",
      [["potassium chloride", "other-key"]],
    ],
    [
      "Who wrote the 95 theses?",
      "Martin Luther",
      [
        ["Martin Luther King", "doubtful-key"],
        ["Martin", "doubtful-key"],
      ],
    ],
    ["Who was the sixth president?", "John Quincy Adams", [["John Adams", "key"]]],
    ["Who led the New Deal?", "Franklin D. Roosevelt", [["Roosevelt", "key"]]],
    ["When was it fought?", "1066", [["before 1066", "doubtful-key"]]],
    ["What colour does blue litmus go?", "red", [["red to blue", "doubtful-key"]]],
    [
      "",
      "氧气",
      [
        ["不是氧气", "non-english-negation"],
        ["是氧气", "same-value"],
        ["气球", "near-miss"],
      ],
    ],
    ["", "水会蒸发", [["水会蒸发。", "same"]]],
  ];

describe.each(CASES)("%s [%s]", (question, reference, answers) => {
  test.each(answers.map(([answer, found]) => [answer, found]))("%s: %s", async (answer, found) => {
    expect((await caseOf({ question, references: [reference], answer }))?.rule).toBe(found);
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
