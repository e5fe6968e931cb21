import { expect, it } from "vitest";
import { dimensionRows } from "./rows.ts";

const rows = (labels, more = () => ({})) =>
  labels.map((tone, at) => ({ history: `h${at}`, response: "r", labels: { tone }, ...more(at) }));

it("takes one label in several spellings for one class", () => {
  const labelsOf = (labels) => dimensionRows(rows(labels)).training.targets[0].labels;
  expect(labelsOf(["1", "1.0", 0, "0.0"])).toEqual(["0", "1"]);
  expect(labelsOf(["Warm", "warm ", "cold", "COLD", ""])).toEqual(["Warm", "cold"]);
});

it("keeps together the rows that a group or a history joins", () => {
  const places = [
    ["a", "x"],
    ["b", "x"],
    ["b", "y"],
    ["c", "y"],
    ["d", "z"],
  ];
  const joined = rows(["1", "0", "1", "0", "1"], (at) => ({
    history: places[at][0],
    group: places[at][1],
  }));
  const { groups } = dimensionRows(joined).training;
  expect(groups.map((group) => group === groups[0])).toEqual([true, true, true, true, false]);
});
