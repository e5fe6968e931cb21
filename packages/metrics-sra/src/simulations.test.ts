import { createRandom, mean, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { clustered, rateOf } from "../test/simulate.ts";
import {
  bootstrap,
  differenceInterval,
  MIN_GROUPS,
  mcNemarTest,
  metricOnRows,
  randomizationTest,
  rankSystems,
  scoreInterval,
  wilsonInterval,
} from "./index.ts";

// With 200 trials, a rate of 5% has a standard error of 1.5 points.
const TRIALS = 200;
const MOST_ALARMS = 0.085;
const LEAST_COVERAGE = 0.9;
const METRICS = [
  ...["accuracy", "macroF1", "weightedF1", "kappa", "quadraticKappa", "rmse", "mae"],
  ...["pearson", "spearman", "adjacentAgreement", "standardizedMeanDifference"],
];

const population = clustered(createRandom(0), 4000);
const everyRow = Int32Array.from(population.gold.keys());
const samples = range(TRIALS).map((seed) => clustered(createRandom(seed + 1), MIN_GROUPS + 1));
const rate = (holds) => rateOf(TRIALS, (trial) => holds(samples[trial], trial));
const covers = ({ low, high }, truth) => low <= truth && truth <= high;
const hitsOf = (gold, run) => gold.map((mark, row) => Number(mark === run[row]));

test.each(METRICS)("%s keeps its coverage and its false-positive rate", (metric) => {
  const truth = metricOnRows(population.gold, population.first, { metric })(everyRow);
  const options = (groups, seed) => ({ metric, groups, seed, iterations: 60 });
  const covered = rate(({ gold, first, groups }, seed) =>
    covers(scoreInterval(gold, first, options(groups, seed)), truth),
  );
  const alarms = rate(
    ({ gold, first, second, groups }, seed) =>
      randomizationTest(gold, first, second, options(groups, seed)).pValue <= 0.05,
  );
  expect(covered).toBeGreaterThan(LEAST_COVERAGE);
  expect(covered).toBeLessThan(1);
  expect(alarms).toBeLessThan(MOST_ALARMS);
});

test("exchanging rows would raise false alarms on this data", () => {
  const alarms = rate(
    ({ gold, first, second }) =>
      randomizationTest(gold, first, second, { iterations: 60 }).pValue <= 0.05,
  );
  expect(alarms).toBeGreaterThan(0.15);
});

test("the other intervals keep their coverage", () => {
  const accuracy = mean(hitsOf(population.gold, population.first));
  const coverages = [
    rate(({ gold, first, second, groups }) =>
      covers(differenceInterval(gold, first, second, { groups, iterations: 60 }), 0),
    ),
    rate(({ gold, first, groups }) =>
      covers(wilsonInterval(hitsOf(gold, first), { groups }), accuracy),
    ),
    rate(({ gold, first, groups }) => {
      const statistic = metricOnRows(gold, first, { metric: "accuracy" });
      return covers(bootstrap(statistic, { groups, iterations: 200 }), accuracy);
    }),
  ];
  expect(Math.min(...coverages)).toBeGreaterThan(LEAST_COVERAGE);
});

test("McNemar's test keeps its rate on shared, partly shared and separate groups", () => {
  for (const offset of [0, 4, 100]) {
    const alarms = rate(({ gold, first, groups }, trial) => {
      const other = offset === 0 ? samples[trial] : samples[(trial + 1) % TRIALS];
      const moved = other.groups.map((group) => group + offset);
      const { pValue } = mcNemarTest(
        { hits: hitsOf(gold, first), groups },
        { hits: hitsOf(other.gold, other.second), groups: moved },
      );
      return pValue <= 0.05;
    });
    expect(alarms).toBeLessThan(MOST_ALARMS);
  }
});

test("among five equal systems, one is seldom left out of the best group", () => {
  const random = createRandom(1);
  const gold = Array(60).fill(1);
  const alarms = rateOf(TRIALS, (seed) => {
    const systems = range(5).map(() => gold.map(() => Number(random() < 0.6)));
    const { standings } = rankSystems(gold, systems, { metric: "accuracy", iterations: 300, seed });
    return standings.some(({ inBestGroup }) => !inBestGroup);
  });
  expect(alarms).toBeLessThan(MOST_ALARMS);
});

test("with 200 labels of three rows each, macro F1's interval holds its estimate and the truth", () => {
  const random = createRandom(1);
  const gold = range(600).map((row) => row % 200);
  const covered = rateOf(60, () => {
    const run = gold.map((label) =>
      random() < 0.7 ? label : (label + 1 + Math.floor(199 * random())) % 200,
    );
    const interval = scoreInterval(gold, run, { iterations: 60 });
    const general = bootstrap(metricOnRows(gold, run), { rows: 600, iterations: 60 });
    expect([interval, general].map((one) => covers(one, one.estimate))).toEqual([true, true]);
    expect(interval.high - interval.low).toBeLessThan(0.16);
    return covers(interval, 0.7);
  });
  expect(covered).toBeGreaterThan(LEAST_COVERAGE);
});
