import { range, sum } from "@chalkmark/internal";
import { checkChoice, checkWeights } from "./checks.ts";
import { encodeLabels, type LabelOptions, type WeightOptions } from "./encode-labels.ts";
import { checkOptions, MetricsError } from "./errors.ts";
import { momentsOf, OF_MOMENTS } from "./moments.ts";
import type { Label } from "./schemes.ts";
import { GOLD, kappaOf, PREDICTED, tallyOf } from "./tally.ts";

/** How agreement is weighted. */
export interface KappaOptions extends LabelOptions, WeightOptions {
  /** Charge a disagreement by its distance: in value for marks, and in order for named labels. */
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
  checkOptions("cohenKappa", options, "weights way labels sampleWeights");
  const { weights, sampleWeights } = options;
  if (weights !== undefined) checkChoice("weights", weights, ["linear", "quadratic"]);
  const { labels, codes } = encodeLabels({ first, second }, options);
  checkWeights(first, sampleWeights);
  const tally = tallyOf(codes[0], codes[1], labels.length, undefined, sampleWeights);
  if (weights === undefined) return kappaOf(tally);
  const places = placesOf(labels, options);
  const [ones, others] = codes.map((column) => Float64Array.from(column, (code) => places[code]));
  const moments = momentsOf(ones, others, 1, undefined, sampleWeights);
  if (weights === "quadratic") return OF_MOMENTS.quadraticKappa(moments);
  const total = sampleWeights ? sum(sampleWeights) : first.length;
  // By chance, two ratings lie across a gap when one is below it and the other is not.
  let [expected, oneBelow, otherBelow] = [0, 0, 0];
  for (let at = 0; at + 1 < labels.length; at++) {
    oneBelow += tally[3 * at + GOLD] / total;
    otherBelow += tally[3 * at + PREDICTED] / total;
    const across = oneBelow * (1 - otherBelow) + otherBelow * (1 - oneBelow);
    expected += across * Math.abs(places[at + 1] - places[at]);
  }
  return 1 - OF_MOMENTS.mae(moments) / expected;
}

/** Where each class lies: at its value if they are marks in order, and otherwise at its position. */
export function placesOf(
  labels: readonly Label[],
  { way, labels: declared }: LabelOptions,
): number[] {
  if (typeof labels[0] === "string" && !declared && !way) {
    throw new MetricsError("bad-option", "Weighted kappa needs the labels' order. Pass labels.");
  }
  const values = labels.map((label) => (label === "" ? Number.NaN : Number(label)));
  const signs = new Set(values.slice(1).map((value, at) => Math.sign(value - values[at])));
  const isInOrder = signs.size === 1 && (signs.has(1) || signs.has(-1));
  return isInOrder && values.every(Number.isFinite) ? values : range(labels.length);
}
