import { indicesByKey, mean, pick } from "@chalkmark/internal";
import { bootstrap, cohenKappa, type Interval, wilsonInterval } from "@chalkmark/metrics-sra";
import { checkOptions } from "./options.ts";
import type { MarkedAnswer } from "./types.ts";

/** How the predictions for the answers that a teacher marked compare with those marks. */
export interface Agreement {
  answers: number;
  /** The share that are equal, with its 95% interval. */
  exact: Interval;
  /** On marks as shares of their maxima. Undefined where teacher and prediction never vary. */
  quadraticKappa?: number;
  /** The prediction less the teacher's mark, as a share of the maximum. Above 0 is too generous. */
  meanDifference: Interval;
}

/** Fewer marks than this give the mean difference its whole range as its interval. */
const FEWEST_TO_RESAMPLE: number = 5;

/**
 * Agreement with the teacher over the results that have a teacher's mark, or undefined if none has.
 * The teacher is asked about the hardest answers first, so agreement on the rest is usually higher.
 *
 * @example
 * agreementOf(marking.results())?.exact.estimate; // 0.82
 */
export function agreementOf(
  results: readonly MarkedAnswer[],
  options: { seed?: number } = {},
): Agreement | undefined {
  checkOptions("agreementOf", options, "seed");
  const { seed = 0 } = options;
  const marked = results.filter(({ predicted }) => predicted !== undefined);
  if (marked.length === 0) return undefined;
  const given = marked.map(({ mark, outOf }) => mark / outOf);
  const predicted = marked.map(({ predicted = 0, outOf }) => predicted / outOf);
  const differences = predicted.map((share, row) => share - given[row]);
  const kappa = cohenKappa(given, predicted, { weights: "quadratic" });
  const meanOf = (rows: Int32Array): number =>
    rows.reduce((sum, row) => sum + differences[row], 0) / rows.length;
  return {
    answers: marked.length,
    exact: wilsonInterval(differences.map((difference) => Math.abs(difference) < 1e-6)),
    quadraticKappa: Number.isNaN(kappa) ? undefined : kappa,
    meanDifference:
      marked.length < FEWEST_TO_RESAMPLE
        ? { estimate: mean(differences), low: -1, high: 1 }
        : bootstrap(meanOf, { rows: marked.length, iterations: 1000, seed }),
  };
}

/**
 * The same for each subgroup that has a teacher's mark. `subgroups` names one for each result.
 *
 * @example
 * agreementBy(marking.results(), ages).get("9")?.meanDifference; // { estimate: 0.01, low: …, high: … }
 */
export function agreementBy(
  results: readonly MarkedAnswer[],
  subgroups: readonly string[],
  options: { seed?: number } = {},
): Map<string, Agreement> {
  checkOptions("agreementBy", options, "seed");
  const found = [...indicesByKey(subgroups)].flatMap(([name, rows]) => {
    const agreement = agreementOf(pick(results, rows), options);
    return agreement ? [[name, agreement] as const] : [];
  });
  return new Map(found.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true })));
}
