import type { AnyMetric } from "@chalkmark/metrics-sra";
import type { SchemeResult } from "@chalkmark/scoring";
import { PHAEDRUS, SEMEVAL_RUNS } from "../reproduce/published.ts";
import { UsageError } from "../shell/usage-error.ts";

/** The order of the paper's columns. */
const SEMEVAL_SETS: readonly string[] = [
  ...["Beetle UA", "Beetle UQ"],
  ...["SciEntsBank UA", "SciEntsBank UQ", "SciEntsBank UD"],
];

const BEA_SCORES: ReadonlyMap<string, number> = new Map([
  ["identity", PHAEDRUS.identity.final],
  ["actionability", PHAEDRUS.actionability.final],
]);

/** Puts beside each scheme's runs what the two papers print for its sets. */
export function withPublished(schemes: readonly SchemeResult[], metric: AnyMetric): SchemeResult[] {
  const sets = schemes[0].runs[0].results.map(({ name }) => name);
  const extended = schemes.map((scheme) => {
    const { way } = scheme;
    const semEval = [...SEMEVAL_RUNS.values()].map(({ name, scores }) => ({
      name,
      values: sets.map((set) => way && scores[way]?.[SEMEVAL_SETS.indexOf(set)]),
    }));
    const bea = { name: "Phaedrus, dev CV", values: sets.map((set) => BEA_SCORES.get(set)) };
    const printed = metric === "weightedF1" ? semEval : metric === "macroF1" ? [bea] : [];
    return { ...scheme, published: printed.filter(({ values }) => values.some(Boolean)) };
  });
  if (extended.some(({ published }) => published.length > 0)) return extended;
  throw new UsageError(
    "--published has results only for SemEval's test sets by weightedF1, " +
      "and for MRBench's identity and actionability by macroF1.",
  );
}
