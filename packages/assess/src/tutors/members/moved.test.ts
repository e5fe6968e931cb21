import { range } from "@chalkmark/internal";
import { expect, it } from "vitest";
import { withMovedReplies } from "./moved.ts";

const alwaysYes = withMovedReplies({
  fit: async ({ targets }) => ({ targets: targets.length }),
  open: async ({ targets }) => ({
    predict: async (inputs) => range(targets).map(() => inputs.map(() => [0.9, 0.1])),
  }),
});

const input = (problem, reply = problem) => ({
  history: `Tutor: Share ${100 + problem} sweets among ${500 + problem} children.\nStudent: 2`,
  response: `What do the ${100 + reply} and the ${500 + reply} stand for?`,
  others: [],
});

async function yesFor(problems, rows) {
  const inputs = range(problems).map((at) => input(at));
  const target = (name) => ({ name, labels: ["Yes", "No"], classes: inputs.map(() => 0) });
  const training = { inputs, targets: [target("located"), target("warm")], groups: [] };
  const settings = { moved: { located: 0.25 } };
  const predictor = await alwaysYes.open(
    await alwaysYes.fit(training, settings, { seed: 0 }),
    settings,
    {},
  );
  return (await predictor.predict(rows)).map((target) => target.map(([yes]) => yes > 0.5));
}

it("says No of a reply to another dialogue, on the dimensions that it is told to", async () => {
  const rows = [input(200), input(200, 300), { ...input(300), history: "" }];
  expect(await yesFor(80, rows)).toEqual([
    [true, false, true],
    [true, true, true],
  ]);
  expect((await yesFor(10, rows))[0]).toEqual([true, true, true]);
});
