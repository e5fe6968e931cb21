import { sum } from "@chalkmark/internal";

/** How many of a tutor's responses had the best label, by conversation. */
export type Tallies = ReadonlyMap<number, { hits: number; n: number }>;

export interface Share {
  n: number;
  share: number;
  /** The ends of the 95% interval. */
  low: number;
  high: number;
}

const Z95: number = 1.959964;

/**
 * Wilson's interval, which unlike a bootstrap stays honest for a handful of responses. Turns of one
 * conversation tend to be alike, so the count is divided by the design effect (Kish, 1965).
 */
export function shareInterval(tallies: Tallies): Share {
  const { hits, n } = totals(tallies);
  const share = hits / n;
  const clustered = sum([...tallies.values()].map((one) => (one.hits - share * one.n) ** 2));
  const independent = n * share * (1 - share);
  // When all responses agree, nothing shows the turns to be independent: count conversations.
  const size = independent > 0 ? n / Math.max(1, clustered / independent) : tallies.size;
  const centre = share + Z95 ** 2 / (2 * size);
  const margin = Z95 * Math.sqrt((share * (1 - share)) / size + (Z95 / (2 * size)) ** 2);
  const scale = 1 + Z95 ** 2 / size;
  const low = hits === 0 ? 0 : (centre - margin) / scale;
  return { n, share, low, high: hits === n ? 1 : (centre + margin) / scale };
}

/**
 * The two-sided p-value for equal shares: a score test with conversations as its units. Where both
 * tutors reply once to each conversation it is McNemar's test, with the continuity correction.
 * Where they share none it is the pooled test of two proportions, or more cautious.
 */
export function equalSharesPValue(first: Tallies, second: Tallies): number {
  const sides = [first, second].map((tallies) => ({ tallies, ...totals(tallies) }));
  const pooled = (sides[0].hits + sides[1].hits) / (sides[0].n + sides[1].n);
  const variance = { shared: 0, apart: 0, binomial: 0 };
  let [difference, largest] = [0, 0];
  for (const conversation of new Set([...first.keys(), ...second.keys()])) {
    const shared = first.has(conversation) && second.has(conversation);
    const [one, other] = sides.map(({ tallies, n: all }) => {
      const { hits, n } = tallies.get(conversation) ?? { hits: 0, n: 0 };
      if (!shared) variance.binomial += (n * pooled * (1 - pooled)) / all ** 2;
      return (hits - pooled * n) / all;
    });
    variance[shared ? "shared" : "apart"] += (one - other) ** 2;
    difference += one - other;
    largest = Math.max(largest, Math.abs(one - other));
  }
  const deviation = Math.sqrt(variance.shared + Math.max(variance.apart, variance.binomial));
  const corrected = Math.abs(difference) - largest;
  return corrected > 1e-12 ? twoTails(corrected / deviation) : 1;
}

/** Holm's adjustment, so that the chance of any false alarm among the tests stays at the level. */
export function adjustForMany(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  const order = [...pValues.keys()].sort((one, other) => pValues[one] - pValues[other]);
  let floor = 0;
  for (const [rank, index] of order.entries()) {
    floor = Math.max(floor, Math.min(1, (order.length - rank) * pValues[index]));
    adjusted[index] = floor;
  }
  return adjusted;
}

function totals(tallies: Tallies): { hits: number; n: number } {
  const all = [...tallies.values()];
  return { hits: sum(all.map(({ hits }) => hits)), n: sum(all.map(({ n }) => n)) };
}

/** P(|Z| > z), to within 2e-7 (Abramowitz and Stegun, 7.1.26). */
function twoTails(z: number): number {
  const t = 1 / (1 + (0.3275911 * z) / Math.SQRT2);
  const coefficients = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];
  return coefficients.reduce((total, term) => (total + term) * t, 0) * Math.exp(-(z ** 2) / 2);
}
