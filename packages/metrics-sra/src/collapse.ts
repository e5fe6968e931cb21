import { listOf } from "@chalkmark/internal";
import { checkProbabilities } from "./checks.ts";
import { checkOptions, MetricsError } from "./errors.ts";
import { type Label, labelsOfWay, SRA_LABELS, type SraLabel, WAYS, type Way } from "./schemes.ts";
import { canonicalSraLabel } from "./spelling.ts";

/**
 * An SRA label, in any usual spelling, as a label of the given scheme.
 *
 * @example
 * collapseLabel("irrelevant", 3); // "incorrect"
 */
export function collapseLabel(label: Label, way: Way): SraLabel {
  const scheme = labelsOfWay(way);
  const canonical = canonicalSraLabel(String(label));
  if (canonical && scheme.includes(canonical)) return canonical;
  if (canonical && way !== 5) return "incorrect";
  throw new MetricsError(
    "unknown-label",
    canonical
      ? '"incorrect" is a 3-way or 2-way label and has no 5-way form. Use 3-way or 2-way labels.'
      : `${listOf([label])} is not an SRA label. The ${way}-way labels are ${listOf(scheme)}.`,
  );
}

/**
 * Sums probabilities into the columns `SRA_LABELS[way]`. `labels` names the given columns; by
 * default they are the scheme that has as many labels.
 *
 * @example
 * collapseProbabilities([[0.5, 0.125, 0.25, 0.125, 0]], { way: 3 }); // [[0.5, 0.25, 0.25]]
 */
export function collapseProbabilities(
  probabilities: readonly ArrayLike<number>[],
  options: { way: Way; labels?: readonly string[] },
): number[][] {
  checkOptions("collapseProbabilities", options, "way labels");
  const { way, labels } = options;
  const scheme = labelsOfWay(way);
  if (probabilities.length === 0) return [];
  const columns = labels ?? schemeOfWidth(probabilities[0].length);
  const finest = wayOf(columns);
  if (finest !== undefined && finest < way) {
    throw new MetricsError("bad-option", `${finest}-way probabilities have no ${way}-way form.`);
  }
  const targets = columns.map((label) => scheme.indexOf(collapseLabel(label, way)));
  checkProbabilities(probabilities, columns.length);
  return probabilities.map((row) => {
    const sums = scheme.map(() => 0);
    for (let column = 0; column < targets.length; column++) sums[targets[column]] += row[column];
    return sums;
  });
}

function schemeOfWidth(width: number): readonly SraLabel[] {
  const way = WAYS.find((candidate) => candidate === width);
  if (way) return SRA_LABELS[way];
  throw new MetricsError("bad-option", `No SRA scheme has ${width} labels. Name them in labels.`);
}

/**
 * The scheme that these labels come from, or `undefined` unless one scheme has them all. It is 5
 * until `incorrect` occurs, and then 3 or 2 by whether `contradictory` does. Correct, partially
 * correct and incorrect are three classes of no scheme.
 *
 * @example
 * wayOf(["correct", "incorrect"]); // 2
 */
export function wayOf(labels: Iterable<Label>): Way | undefined {
  const found = new Set([...new Set(labels)].map((label) => canonicalSraLabel(String(label))));
  if (found.size === 0 || found.has(undefined)) return undefined;
  if (!found.has("incorrect")) return 5;
  const way = found.has("contradictory") ? 3 : 2;
  return [...found].every((label) => SRA_LABELS[way].includes(label as SraLabel)) ? way : undefined;
}
