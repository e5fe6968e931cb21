import { createRandom, range, softmax } from "@chalkmark/internal";
import { expect, it } from "vitest";
import { crossFitHeads } from "./trials.ts";

const random = createRandom(0);
const rows = range(60);
const members = range(2).map(() => rows.map(() => softmax([random(), random(), random()])));
const recipe = { combiner: { method: "macro-f1", weights: "member-class" }, thresholds: true };

/** The verdicts on fold 0 when its labels are shifted by `shift`. */
function firstFold(shift: number, onScoredRows: boolean) {
  const folds = rows.map((row) => Math.floor(row / 20));
  const evidence = {
    members,
    inputs: rows.map(() => ({ history: "", response: "", others: [] })),
    dialogues: rows,
    groups: rows.map(String),
    classes: rows.map((row) => (row + (folds[row] === 0 ? shift : 0)) % 3),
  };
  const trial = { name: "t", labels: ["a", "b", "c"], rows, folds, extra: [], ...evidence };
  const { heldOut } = crossFitHeads(trial, recipe, { seed: 0, onScoredRows });
  return [heldOut.predicted.slice(0, 20), heldOut.probabilities.slice(0, 20)];
}

it("lets a fold's own labels reach its predictions only under the paper's protocol", () => {
  expect(firstFold(1, false)).toEqual(firstFold(0, false));
  expect(firstFold(1, true)).not.toEqual(firstFold(0, true));
});
