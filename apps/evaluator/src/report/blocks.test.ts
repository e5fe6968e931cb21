import { expect, test } from "vitest";
import { calibrationChart, coverageChart, mistakesTable, sharesChart } from "./blocks.ts";

const confidence = [0.6, 0.9, 0.6, 0.8];
const right = [true, true, false, false];

test("coverage takes the most confident first, and never parts equals", () => {
  const { points, chosen } = coverageChart(confidence, { right, reviewBelow: 0.8 });
  expect(points).toEqual([
    { share: 0.25, accuracy: 1 },
    { share: 0.5, accuracy: 0.5 },
    { share: 1, accuracy: 0.5 },
  ]);
  expect(chosen).toEqual(points[1]);
});

test("with no true labels, coverage shows the mean confidence and says so", () => {
  const { points, caption } = coverageChart(confidence);
  expect(points.at(-1).accuracy).toBeCloseTo(0.725);
  expect(caption).toContain("estimated");
});

test("calibration bins by tenths", () => {
  expect(calibrationChart(confidence, right).bins).toEqual([
    { confidence: 0.6, accuracy: 0.5, count: 2 },
    { confidence: 0.8, accuracy: 0, count: 1 },
    { confidence: 0.9, accuracy: 1, count: 1 },
  ]);
});

test("mistakes are listed surest first", () => {
  const { rows } = mistakesTable({ gold: [..."aaaa"], predicted: [..."aabc"], confidence });
  expect(rows).toEqual([
    [4, "a", "c", "0.800"],
    [3, "a", "b", "0.600"],
  ]);
});

test("a chart that leaves groups out says so", () => {
  const rows = { groups: ["q", "__proto__", "__proto__"], assigned: [..."aab"], labels: [..."ab"] };
  expect(sharesChart(rows, { limit: 1 })).toMatchObject({
    rows: [{ name: "__proto__", counts: [1, 1] }],
    caption: "The 1 with the most rows, of 2.",
  });
});
