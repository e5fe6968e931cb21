import { type AssignOptions, assign } from "@chalkmark/constraint-assign";
import { range } from "@chalkmark/internal";
import { checkInput, type Probabilities } from "./data.ts";
import { checkOptions, requireOption } from "./errors.ts";

/** With `groups`, no class occurs twice in a group. Without, each row is decoded by itself. */
export interface PseudolabelOptions extends AssignOptions {
  /** Default 0.85. */
  threshold?: number;
}

/** The rows that were confident enough, and the label of each. */
export interface Pseudolabels {
  rows: number[];
  labels: number[];
}

/**
 * Decodes all rows under the constraint, and keeps those whose probability of the class that they
 * were given is above the threshold. A confident row that lost its class to another is left out.
 *
 * @example
 * pseudolabel([[0.9, 0.1], [0.99, 0.01]], { groups: ["a", "a"] }); // { rows: [1], labels: [0] }
 */
export function pseudolabel(
  probabilities: Probabilities,
  options: PseudolabelOptions = {},
): Pseudolabels {
  checkOptions("pseudolabel", options, "threshold method groups required forbidden capacity");
  const { threshold = 0.85, ...constraints } = options;
  requireOption("threshold", threshold, threshold >= 0 && threshold <= 1, "from 0 to 1");
  const all = range(checkInput({ members: [probabilities] }).rows);
  const assigned = assign(probabilities, { ...constraints, groups: constraints.groups ?? all });
  const rows = all.filter((row) => probabilities[row][assigned[row]] > threshold);
  return { rows, labels: rows.map((row) => assigned[row]) };
}
