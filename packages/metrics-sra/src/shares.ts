import { sum } from "@chalkmark/internal";
import type { Interval } from "./bootstrap.ts";
import { checkKeys, checkLevel, commonLength } from "./checks.ts";
import { normalCritical, normalTail, studentCritical } from "./distributions.ts";
import { checkOptions, MetricsError } from "./errors.ts";
import type { RandomizationResult } from "./randomization.ts";
import type { Label } from "./schemes.ts";

/** Rows that each passed or failed. */
export interface Outcomes {
  /** `true` or 1 for a pass. */
  hits: ArrayLike<boolean | number>;
  /** Each row's group, such as its dialogue. By default each row is a group, named by its index. */
  groups?: ArrayLike<Label>;
}

interface Count {
  hits: number;
  n: number;
}

/**
 * Wilson's interval of the share of hits, which stays honest for a handful of rows. Rows of one
 * group tend to be alike, so they count for less: by the design effect (Kish, 1965), and by how few
 * groups it was estimated from (Korn and Graubard, 1998). A lone group counts as one row.
 *
 * @example
 * wilsonInterval([true, true, true]); // { estimate: 1, low: 0.439, high: 1 }
 */
export function wilsonInterval(
  hits: Outcomes["hits"],
  options: Pick<Outcomes, "groups"> & { level?: number } = {},
): Interval {
  checkOptions("wilsonInterval", options, "groups level");
  const { groups, level = 0.95 } = options;
  checkLevel("level", level);
  const counts = [...countsOf({ hits, groups }).values()];
  const { n, hits: passed } = totalOf(counts);
  const share = passed / n;
  const z = normalCritical(level);
  if (counts.length === 1 || counts.length === n) return wilsonAround(share, counts.length, z);
  const independent = n * share * (1 - share);
  // When all rows agree, nothing shows them to be independent: count groups.
  if (independent === 0) return wilsonAround(share, counts.length, z);
  const clustered = sum(counts.map((one) => (one.hits - share * one.n) ** 2 / (1 - one.n / n)));
  const inflation = studentCritical(level, counts.length - 1) / studentCritical(level, n - 1);
  const size = n / Math.max(1, clustered / independent) / inflation ** 2;
  // However alike their rows, the groups are worth as many rows as there are groups of equal size.
  const fewest = n ** 2 / sum(counts.map((one) => one.n ** 2));
  return wilsonAround(share, Math.max(size, fewest), z);
}

/** The shares from which `share` of `size` rows lies within `z` standard errors. */
export function wilsonAround(share: number, size: number, z: number): Interval {
  const centre = share + z ** 2 / (2 * size);
  const margin = z * Math.sqrt((share * (1 - share)) / size + (z / (2 * size)) ** 2);
  const scale = 1 + z ** 2 / size;
  const low = share === 0 ? 0 : (centre - margin) / scale;
  return { estimate: share, low, high: share === 1 ? 1 : (centre + margin) / scale };
}

/**
 * The two-sided test of equal shares, with groups as its units. Where both sides have one row in
 * each group it is McNemar's test, with the continuity correction. Where they share no group it is
 * the pooled test of two proportions, or more cautious. Without groups, rows pair by position.
 *
 * @example
 * const { difference, pValue } = mcNemarTest({ hits: before, groups }, { hits: after, groups });
 */
export function mcNemarTest(first: Outcomes, second: Outcomes): RandomizationResult {
  if (!first.groups !== !second.groups) {
    throw new MetricsError("bad-option", "Give groups for both sides, or for neither.");
  }
  if (!first.groups) commonLength({ first: first.hits, second: second.hits });
  const sides = [first, second].map(countsOf);
  const totals = sides.map((counts) => totalOf([...counts.values()]));
  const pooled = (totals[0].hits + totals[1].hits) / (totals[0].n + totals[1].n);
  const variance = { shared: 0, apart: 0, binomial: 0 };
  let largest = 0;
  for (const group of new Set([...sides[0].keys(), ...sides[1].keys()])) {
    const shared = sides.every((counts) => counts.has(group));
    const [one, other] = sides.map((counts, side) => {
      const { hits, n } = counts.get(group) ?? { hits: 0, n: 0 };
      if (!shared) variance.binomial += (n * pooled * (1 - pooled)) / totals[side].n ** 2;
      return (hits - pooled * n) / totals[side].n;
    });
    variance[shared ? "shared" : "apart"] += (one - other) ** 2;
    largest = Math.max(largest, Math.abs(one - other));
  }
  const difference = totals[0].hits / totals[0].n - totals[1].hits / totals[1].n;
  const deviation = Math.sqrt(variance.shared + Math.max(variance.apart, variance.binomial));
  const corrected = Math.abs(difference) - largest;
  return { difference, pValue: corrected > 1e-12 ? 2 * normalTail(corrected / deviation) : 1 };
}

function countsOf({ hits, groups }: Outcomes): Map<Label, Count> {
  const rows = commonLength({ hits, groups });
  if (groups) checkKeys("groups", groups);
  const counts = new Map<Label, Count>();
  for (let row = 0; row < rows; row++) {
    if (![true, false, 1, 0].includes(hits[row])) {
      const message = `Row ${row} of hits: ${hits[row]} is not true, false, 1 or 0.`;
      throw new MetricsError("bad-value", message, { row });
    }
    const count = counts.get(groups?.[row] ?? row) ?? { hits: 0, n: 0 };
    counts.set(groups?.[row] ?? row, { hits: count.hits + Number(hits[row]), n: count.n + 1 });
  }
  return counts;
}

function totalOf(counts: readonly Count[]): Count {
  return { hits: sum(counts.map(({ hits }) => hits)), n: sum(counts.map(({ n }) => n)) };
}
