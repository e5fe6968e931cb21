import { groupKFold, kFold } from "@chalkmark/cv-splits";
import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { fitStages, openStages } from "./stack.ts";

const inputs = range(24).map((row) => [`a${row}`, `q${row % 4}`]);
const groups = inputs.map(([, question]) => question);
const training = {
  inputs,
  groups,
  targets: [{ name: "grade", labels: ["a"], classes: inputs.map(() => 0) }],
};

/** Says whether it was fitted on the answer, and on its question. */
const member = {
  fit: async (rows) => rows.inputs.flat(),
  open: async (known) => ({
    predict: async (rows) => [rows.map((row) => row.map((text) => Number(known.includes(text))))],
  }),
};

test.each([
  [kFold({ rows: 24, folds: 3 }), [0, 1]],
  [groupKFold({ groups, folds: 3 }), [0, 0]],
])("no stage has met the row that it describes (%#)", async (folds, output) => {
  const { outputs, states } = await fitStages([{ member }], training, folds, { seed: 0 });
  expect(outputs).toEqual(inputs.map(() => output));
  const read = await openStages([{ member }], states, { seed: 0 });
  expect(await read(inputs)).toEqual(inputs.map(() => [1, 1]));
});
