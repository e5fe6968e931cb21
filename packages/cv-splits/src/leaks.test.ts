import { expect, test } from "vitest";
import { findLeaks } from "./index.ts";

test("finds shared rows, groups and texts, but not blank texts", () => {
  expect(
    findLeaks([
      { train: [0], test: [1] },
      { train: [0, 1], test: [1] },
    ]),
  ).toEqual([{ fold: 1, kind: "row", value: 1, trainRow: 1, testRows: [1] }]);
  const texts = ["It sinks.", "", "it\u00a0 sinks. ", " "];
  expect(findLeaks([{ train: [0, 1], test: [2, 3] }], { groups: [..."abcb"], texts })).toEqual([
    { fold: 0, kind: "group", value: "b", trainRow: 1, testRows: [3] },
    { fold: 0, kind: "text", value: "it sinks.", trainRow: 0, testRows: [2] },
  ]);
});

test("refuses folds made for other data", () => {
  expect(() => findLeaks([{ train: [0], test: [5] }], { groups: [1, 2] })).toThrow(/row 5/);
});
