import { sum } from "@chalkmark/internal";
import { checkChoice } from "./checks.ts";
import { confusionMatrix } from "./confusion.ts";
import type { LabelOptions } from "./encode-labels.ts";
import { MetricsError } from "./errors.ts";
import type { Label } from "./schemes.ts";

/** How agreement is weighted. */
export interface KappaOptions extends LabelOptions {
  /** Charge a disagreement by how far apart its labels lie in the order of the classes. */
  weights?: "linear" | "quadratic";
}

/**
 * Cohen's kappa: agreement between two raters beyond chance. NaN when both give one label only.
 *
 * @example
 * cohenKappa([0, 1, 2, 2], [0, 2, 2, 2], { weights: "quadratic" }); // 0.833
 */
export function cohenKappa(
  first: ArrayLike<Label>,
  second: ArrayLike<Label>,
  options: KappaOptions = {},
): number {
  const { weights } = options;
  if (weights !== undefined) checkChoice("weights", weights, ["linear", "quadratic"]);
  if (weights && typeof first[0] === "string" && !options.labels && !options.way) {
    throw new MetricsError("bad-option", "Weighted kappa needs the labels' order. Pass labels.");
  }
  const { counts } = confusionMatrix(first, second, options);
  const power = weights === undefined ? 0 : { linear: 1, quadratic: 2 }[weights];
  const secondTotals = counts.map((_, column) => sum(counts.map((row) => row[column])));
  let observed = 0;
  let expected = 0;
  counts.forEach((row, one) => {
    const firstShare = sum(row) / first.length;
    row.forEach((count, other) => {
      const cost = one === other ? 0 : Math.abs(one - other) ** power;
      observed += cost * count;
      expected += cost * firstShare * secondTotals[other];
    });
  });
  return 1 - observed / expected;
}
