import { sum } from "@chalkmark/internal";
import { canonicalSraLabel } from "@chalkmark/metrics-sra";
import { inScheme, labelsOf, type Scheme } from "./scheme.ts";
import type { LabelFile, Matched, Warn } from "./types.ts";

/** A row's probabilities may miss 1 by this much for each class, from rounding. */
const ROUNDING: number = 0.005;

/** The `p_<label>` columns of a set's predictions, summed into the scheme's classes. */
export function probabilitiesOf(
  { name, predicted }: Matched,
  file: LabelFile,
  scheme: Scheme,
  warn: Warn,
): { labels: string[]; values: number[][] } | undefined {
  const rows = predicted.map(({ probabilities = [] }) => probabilities);
  // A column such as `p_value` names no SRA label.
  const isClass = (label: string): boolean => !scheme.way || canonicalSraLabel(label) !== undefined;
  const used = [...file.classes.keys()].filter(
    (at) => isClass(file.classes[at]) && rows.some((row) => !Number.isNaN(row[at])),
  );
  if (used.length === 0) return undefined;
  const classes = inScheme(
    used.map((at) => file.classes[at]),
    scheme,
  );
  const unpriced = inScheme(labelsOf(predicted), scheme).find((label) => !classes.includes(label));
  if (unpriced !== undefined) {
    warn(
      `${file.name}: left out the p_ columns of ${name}, which hold no number for "${unpriced}".`,
    );
    return undefined;
  }
  const labels = [...new Set([...scheme.labels, ...classes])];
  const targets = classes.map((label) => labels.indexOf(label));
  const values: number[][] = [];
  for (const row of rows) {
    const given = used.map((at) => row[at]);
    const total = sum(given);
    if (given.some((value) => value < 0) || !(Math.abs(total - 1) <= ROUNDING * used.length)) {
      warn(
        `${file.name}: left out the p_ columns of ${name}, which are not numbers that sum to 1 in every row.`,
      );
      return undefined;
    }
    const sums = labels.map(() => 0);
    for (const [at, target] of targets.entries()) sums[target] += given[at] / total;
    values.push(sums);
  }
  return { labels, values };
}
