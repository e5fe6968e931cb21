import { expect, test } from "vitest";
import { pseudolabel } from "./index.ts";

const rows = [
  [0.9, 0.1],
  [0.99, 0.01],
  [0.15, 0.85],
  [0.1, 0.9],
];

test("keeps rows strictly above 0.85", () => {
  expect(pseudolabel(rows)).toEqual({ rows: [0, 1, 3], labels: [0, 0, 1] });
});

test("never gives a class twice in a group", () => {
  expect(pseudolabel(rows, { groups: ["a", "a", "b", "c"] })).toEqual({
    rows: [1, 3],
    labels: [0, 1],
  });
});
