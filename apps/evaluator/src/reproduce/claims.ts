import type { Outcome } from "@chalkmark/assess";
import { differenceInterval, type Interval, score } from "@chalkmark/metrics-sra";
import type { Cell } from "../shell/text-table.ts";
import type { Figure } from "./result.ts";
import type { TutorRun } from "./tutor-run.ts";

/** That one system scores higher than another on the same rows. */
export interface Claim {
  claim: string;
  withIt: Outcome;
  /** Absent where the system cannot do without the part. */
  without?: Outcome;
  /** Compare this class's F1, rather than the macro average. */
  label?: string;
  /** The members did not learn, so a gain or a loss says nothing about the claim. */
  unlearnt?: boolean;
}

const UNTESTED = "untested";

function verdictOn({ low, high }: Interval): string {
  if (low > 0) return "holds";
  return high < 0 ? "does not hold" : "inconclusive";
}

export async function judgeClaims(run: TutorRun, claims: readonly Claim[]): Promise<Figure> {
  const rows: Cell[][] = [];
  const gains: { name: string; value: number; low: number; high: number }[] = [];
  for (const { claim, withIt, without, label, unlearnt } of claims) {
    if (!without) {
      rows.push([
        claim,
        withIt.accuracy,
        withIt.macroF1,
        ...new Array(5).fill(undefined),
        UNTESTED,
      ]);
      continue;
    }
    const { gold, labels, groups } = withIt;
    const options = { labels, macroOver: label ? [label] : labels };
    // A claim about one class reads the predictions that were saved for the claim about all.
    if (!label) await run.record(`${claim}, with`, withIt);
    if (!label) await run.record(`${claim}, without`, without);
    const scores = [withIt, without].flatMap(({ predicted }) => {
      const { accuracy, macroF1 } = score(gold, predicted, options);
      return [accuracy, macroF1];
    });
    const gain = differenceInterval(gold, withIt.predicted, without.predicted, {
      ...options,
      groups,
      seed: run.options.seed,
    });
    rows.push([
      claim,
      ...scores,
      gain.estimate,
      gain.low,
      gain.high,
      unlearnt ? UNTESTED : verdictOn(gain),
    ]);
    gains.push({ name: claim, value: gain.estimate, low: gain.low, high: gain.high });
  }
  const columns = ["Claim", "With: accuracy", "F1", "Without: accuracy", "F1", "Gain in F1"];
  return {
    table: { title: "Claims", columns: [...columns, "95% from", "to", "Verdict"], rows },
    section: {
      title: "What each part is worth",
      blocks: [{ kind: "scores", measure: "Gain in F1", rows: gains, threshold: 0 }],
    },
  };
}
