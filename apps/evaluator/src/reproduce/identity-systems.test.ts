import { expect, test } from "vitest";
import { decoded } from "./identity-systems.ts";

test("each decoder's scores are those of its own predictions", () => {
  const run = { rows: [{ dialogueId: "1" }, { dialogueId: "1" }] };
  const outcome = {
    ...{ rows: [0, 1], labels: ["a", "b"], gold: ["a", "b"], predicted: ["b", "a"] },
    ...{ accuracy: 0, macroF1: 0, weightedF1: 0 },
    unconstrained: [
      [0.9, 0.1],
      [0.6, 0.4],
    ],
  };
  expect(decoded(run, outcome, "argmax")).toMatchObject({
    predicted: ["a", "a"],
    accuracy: 0.5,
    macroF1: expect.closeTo(1 / 3),
    weightedF1: expect.closeTo(1 / 3),
  });
  expect(decoded(run, outcome, "log")).toMatchObject({ accuracy: 1, macroF1: 1, weightedF1: 1 });
});
