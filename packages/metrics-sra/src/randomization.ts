import { createRandom, indicesByKey, type Random } from "@chalkmark/internal";
import { checkChoice, checkCount, checkGroups, commonLength } from "./checks.ts";
import { checkOptions } from "./errors.ts";
import { METRIC_OPTIONS, type Measure, type MetricOptions, measureOf } from "./measures.ts";
import type { Label } from "./schemes.ts";

/** How two systems are compared. */
export interface RandomizationOptions extends MetricOptions {
  /** Each row's group. The systems' outputs are then exchanged a whole group at a time. */
  groups?: ArrayLike<Label>;
  /** "greater" asks whether the first system's metric is the higher. Default "two-sided". */
  alternative?: "two-sided" | "greater" | "less";
  /** Default 10,000. */
  iterations?: number;
  /** Default 0. */
  seed?: number;
}

/** The outcome of a test of two systems. */
export interface RandomizationResult {
  /** The first system's metric minus the second's. */
  difference: number;
  /** By randomisation: (shuffles at least as extreme + 1) / (iterations + 1). */
  pValue: number;
}

/** What exchanging one row or group adds to the first system's tally, and how many do the same. */
interface Exchange {
  cells: number[];
  changes: number[];
  copies: number;
}

/** Differences that are equal but for rounding count as equally extreme. */
const TIE = 1e-10;

/**
 * The paired approximate randomisation test (Yeh, 2000): how often does exchanging the two
 * systems' outputs at random give a difference as large as the real one?
 *
 * @example
 * const { difference, pValue } = randomizationTest(gold, ours, baseline, { metric: "weightedF1" });
 */
export function randomizationTest(
  gold: ArrayLike<Label>,
  first: ArrayLike<Label>,
  second: ArrayLike<Label>,
  options: RandomizationOptions = {},
): RandomizationResult {
  checkOptions(
    "randomizationTest",
    options,
    `${METRIC_OPTIONS} groups alternative iterations seed`,
  );
  const { groups, alternative = "two-sided", iterations = 10_000, seed = 0 } = options;
  checkChoice("alternative", alternative, ["two-sided", "greater", "less"]);
  checkCount("iterations", iterations);
  commonLength({ gold, groups });
  if (groups) checkGroups(groups);
  const measure = measureOf({ gold, first, second }, options);
  const [firstTally, secondTally] = [measure.tally(1), measure.tally(2)];
  const difference = measure.value(firstTally) - measure.value(secondTally);
  const sign = alternative === "less" ? -1 : 1;
  const extremity = alternative === "two-sided" ? Math.abs : (gap: number): number => sign * gap;

  const exchanges = exchangesOf(measure, groups);
  const random = createRandom(seed);
  const [one, other] = [firstTally.slice(), secondTally.slice()];
  let extreme = 0;
  for (let iteration = 0; iteration < iterations; iteration++) {
    one.set(firstTally);
    other.set(secondTally);
    for (const { cells, changes, copies } of exchanges) {
      const times = countHeads(copies, random);
      for (let index = 0; index < cells.length; index++) {
        one[cells[index]] += times * changes[index];
        other[cells[index]] -= times * changes[index];
      }
    }
    // Written so that an undefined metric, which shows nothing, counts as extreme.
    const gap = measure.value(one) - measure.value(other);
    if (!(extremity(gap) < extremity(difference) - TIE)) extreme++;
  }
  return { difference, pValue: (extreme + 1) / (iterations + 1) };
}

/** Rows with the same three labels are interchangeable, so only how many of them swap matters. */
function exchangesOf({ columns, tally }: Measure, groups?: ArrayLike<Label>): Exchange[] {
  const [gold, first, second] = columns;
  const keys = groups ?? Array.from(gold, (label, row) => `${label} ${first[row]} ${second[row]}`);
  return [...indicesByKey(keys).values()].flatMap((members) => {
    const rows = Int32Array.from(groups ? members : [members[0]]);
    const before = tally(1, rows);
    const change = tally(2, rows).map((count, cell) => count - before[cell]);
    const cells = [...change.keys()].filter((cell) => change[cell] !== 0);
    const changes = cells.map((cell) => change[cell]);
    return cells.length > 0 ? [{ cells, changes, copies: groups ? 1 : members.length }] : [];
  });
}

/** Tosses fair coins, 32 to a random number. */
function countHeads(coins: number, random: Random): number {
  let heads = 0;
  for (let left = coins; left > 0; left -= 32) {
    let bits = (random() * 2 ** 32) >>> Math.max(0, 32 - left);
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    heads += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return heads;
}
