import { range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { randomizationTest, rankSystems, ranksOf } from "./index.ts";

const gold = range(60).map((row) => row % 4);
const offFrom = (start) => gold.map((mark, row) => (row < start ? mark : 3 - mark));
const systems = [offFrom(20), offFrom(58), offFrom(57), offFrom(0)];

test.each(["accuracy", "kappa", "rmse", "quadraticKappa", "spearman"])("ranks by %s", (metric) => {
  const { standings } = rankSystems(gold, systems, { metric, baseline: 3, iterations: 500 });
  expect(standings.map((one) => [one.rank, one.inBestGroup, one.aboveBaseline])).toEqual([
    [3, false, true],
    [1, true, true],
    [2, true, true],
    [4, false, false],
  ]);
});

test("adjusts for several tests unless told not to", () => {
  const options = { metric: "accuracy", iterations: 500 };
  const { pValue } = randomizationTest(gold, systems[3], systems[1], options);
  const p = (adjust) =>
    rankSystems(gold, systems, { ...options, adjust }).standings[3].pAgainstBest;
  expect([p("none"), p(undefined)]).toEqual([pValue, 3 * pValue]);
});

test.each([
  [1, true],
  [5, true],
  [6, false],
])("says whether %i groups are too few", (count, tooFewUnits) => {
  const groups = gold.map((_, row) => row % count);
  const ranking = rankSystems(gold, [gold, systems[3]], { groups });
  expect(ranking).toMatchObject({ units: count, tooFewUnits });
  expect(ranking.standings[1].inBestGroup).toBe(tooFewUnits);
});

test("a mean difference is best near 0, and an undefined value is last", () => {
  expect(ranksOf([-0.3, 0.1, Number.NaN, -0.1], "standardizedMeanDifference")).toEqual([
    3, 1, 4, 1,
  ]);
});
