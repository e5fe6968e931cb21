import { encodeKeys, pick } from "@chalkmark/internal";
import type { WeightOptions } from "./encode-labels.ts";
import { checkOptions } from "./errors.ts";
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
  const [golds, predictions] = [gold, predicted].map(beaLabels);
  return {
    exact: score(golds, predictions, { labels: BEA_LABELS, ...options }),
    lenient: score(golds.map(lenient), predictions.map(lenient), {
      labels: ["Yes", "No"],
      ...options,
    }),
  };
}

function lenient(label: string): BeaLabel {
  return label === "No" ? "No" : "Yes";
}

/** Any other label is passed on, for `score` to refuse. */
function beaLabels(column: ArrayLike<string>): string[] {
  const { keys, codes } = encodeKeys(column);
  const labels = keys.map((key) => canonicalBeaLabel(String(key)) ?? String(key));
  return pick(labels, codes);
}
