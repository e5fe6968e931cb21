import { createRandom, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { trainBundledGrader } from "./bundled-recipe.ts";

const WORDS =
  "river magnet orbit valve cloud engine fossil spring copper lantern glacier pollen".split(" ");

/** Answers with some of their reference's six words, which are right from `needed` words on. */
function corpus(name, needed, seed) {
  const random = createRandom(seed);
  const rows = range(90).map((row) => {
    const words = range(6).map((at) => WORDS[((row % 3) * 3 + at) % WORDS.length]);
    const said = words.filter(() => random() < 0.65);
    const answer = [...said, "somehow"].join(" ");
    return {
      references: [words.join(" ")],
      answer,
      right: said.length >= needed,
      mark: said.length / 6,
    };
  });
  return { name, rows };
}

test("what markers of any strictness rank higher is likelier to be right in a new subject", async () => {
  const corpora = [corpus("lenient", 3, 1), corpus("strict", 5, 2)];
  const grader = await trainBundledGrader(corpora);
  const references = ["parliament debates taxes before voting yearly"];
  const answers = [
    "parliament somehow",
    "parliament debates taxes somehow",
    "parliament debates taxes voting yearly somehow",
  ];
  const grades = await grader.grade(
    answers.map((answer) => ({ references, answer })),
    { rules: false },
  );
  const [low, middle, high] = grades.map(({ probabilities }) => probabilities.correct);
  expect(low).toBeLessThan(middle);
  expect(middle).toBeLessThan(high);
  expect([grades[0].label, grades[2].label]).toEqual(["partially_correct_incomplete", "correct"]);
  expect(high).toBeLessThan(0.86);
  expect(grader.trainedOn(corpora[0].rows)).toBe(90);
});

test("corpora with nothing to rank are refused", async () => {
  await expect(trainBundledGrader([corpus("all right", 0, 1)])).rejects.toThrow(/right and wrong/);
});
