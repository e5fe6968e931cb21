import { expect, test } from "vitest";
import { fitStages, type Stage } from "./stacking.ts";

const inputs = Array.from({ length: 24 }, (_, row) => ({
  question: "",
  references: ["r"],
  answer: `a${row}`,
  questionKey: `q${row % 4}`,
}));
const training = {
  inputs,
  groups: inputs.map((input) => input.questionKey),
  targets: [{ name: "grade", labels: ["a"], classes: inputs.map(() => 0) }],
};

/** Says whether it was fitted on the answer, and on its question. */
const memory: Stage<string[]> = {
  fit: async (rows) => rows.inputs.flatMap((input) => [input.answer, input.questionKey]),
  open: (known) => (rows) =>
    rows.map((input) =>
      [input.answer, input.questionKey].map((text) => Number(known.includes(text))),
    ),
};

test.each([true, false])("no stage has met the row that it describes (seen: %s)", async (seen) => {
  const { outputs } = await fitStages([memory], training, seen, { seed: 0 });
  expect(outputs).toEqual(inputs.map(() => [0, Number(seen)]));
});
