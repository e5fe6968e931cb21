import { indicesByKey, range, sum } from "@chalkmark/internal";
import { checkMarks } from "./marks.ts";

/**
 * Kendall's tau-b between two scorings of the same items. NaN when either is constant.
 *
 * @example
 * kendallTau([1, 2, 3, 4], [1, 3, 2, 4]); // 0.667
 */
export function kendallTau(first: ArrayLike<number>, second: ArrayLike<number>): number {
  checkMarks({ first, second });
  const items = range(first.length);
  // Knight (1966): once sorted by both, the discordant pairs are the inversions of the second.
  items.sort((one, other) => first[one] - first[other] || second[one] - second[other]);
  const discordant = countInversions(items.map((item) => second[item]));
  const pairs = pairsAmong(items.length);
  const [tiedFirst, tiedSecond] = [tiedPairs(first), tiedPairs(second)];
  const tiedBoth = tiedPairs(items.map((item) => `${first[item]} ${second[item]}`));
  const untied = pairs - tiedFirst - tiedSecond + tiedBoth;
  return (untied - 2 * discordant) / Math.sqrt((pairs - tiedFirst) * (pairs - tiedSecond));
}

function pairsAmong(items: number): number {
  return (items * (items - 1)) / 2;
}

function tiedPairs(values: ArrayLike<unknown>): number {
  return sum([...indicesByKey(values).values()].map((tied) => pairsAmong(tied.length)));
}

/** Merge sorts in place, counting the pairs that were out of order. */
function countInversions(values: number[]): number {
  if (values.length < 2) return 0;
  const left = values.slice(0, values.length >> 1);
  const right = values.slice(left.length);
  let inversions = countInversions(left) + countInversions(right);
  for (let taken = 0, at = 0; at < values.length; at++) {
    if (taken < left.length && !(right[at - taken] < left[taken])) {
      values[at] = left[taken++];
    } else {
      values[at] = right[at - taken];
      inversions += left.length - taken;
    }
  }
  return inversions;
}
