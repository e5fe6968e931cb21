import { encodeKeys, listOf, pick } from "@chalkmark/internal";
import type { WeightOptions } from "./encode-labels.ts";
import { checkOptions, MetricsError } from "./errors.ts";
import { BEA_LABELS, type BeaLabel } from "./schemes.ts";
import { type Scores, score } from "./score.ts";
import { canonicalBeaLabel } from "./spelling.ts";

/** The BEA 2025 shared task's two views of one dimension. */
export interface BeaScores {
  exact: Scores;
  /** With `To some extent` counted as `Yes`. */
  lenient: Scores;
}

/**
 * The exact and lenient scores of BEA labels, in any usual spelling.
 *
 * @example
 * const { exact, lenient } = scoreBea(["Yes", "No"], ["To some extent", "No"]); // accuracy 0.5 and 1
 */
export function scoreBea(
  gold: ArrayLike<string>,
  predicted: ArrayLike<string>,
  options: WeightOptions & { macroOver?: "declared" | "observed" } = {},
): BeaScores {
  checkOptions("scoreBea", options, "macroOver sampleWeights");
  const golds = beaLabels(gold, "gold");
  const predictions = beaLabels(predicted, "predicted");
  return {
    exact: score(golds, predictions, { labels: BEA_LABELS, ...options }),
    lenient: score(golds.map(lenient), predictions.map(lenient), {
      labels: ["Yes", "No"],
      ...options,
    }),
  };
}

function lenient(label: BeaLabel): BeaLabel {
  return label === "No" ? "No" : "Yes";
}

function beaLabels(column: ArrayLike<string>, name: string): BeaLabel[] {
  const { keys, codes } = encodeKeys(column);
  const labels = keys.map((key, code) => {
    const label = canonicalBeaLabel(String(key));
    if (label) return label;
    const row = codes.indexOf(code);
    throw new MetricsError(
      "unknown-label",
      `Row ${row} of ${name}: ${listOf([key])} is not among ${listOf(BEA_LABELS)}.`,
      { row },
    );
  });
  return pick(labels, codes);
}
