import { expect, test } from "vitest";
import { vote } from "./index.ts";

const voters = [[[1, 0]], [[0.4, 0.6]], [[0.4, 0.6]]];

test("a soft vote is the weighted mean, and a hard one counts heads", () => {
  expect(vote(voters)[0][0]).toBeCloseTo(0.6);
  expect(vote(voters, { voting: "hard" })[0][0]).toBeCloseTo(1 / 3);
  expect(vote(voters, { voting: "hard", weights: [3, 1, 1] })[0][0]).toBeCloseTo(0.6);
});

test("probabilities break a tie", () => {
  const [[first, second]] = vote([[[0.6, 0.4]], [[0.1, 0.9]]], { voting: "hard" });
  expect(second).toBeGreaterThan(first);
});

test("refuses weights that do not fit", () => {
  for (const weights of [[1], [0, 0, 0], [1, 1, -1]])
    expect(() => vote(voters, { weights })).toThrow(/weights must be 3/);
});
