import { listOf, sum } from "@chalkmark/internal";
import { MetricsError } from "./errors.ts";

/** The common length of the named columns, leaving out those that are absent. It is never 0. */
export function commonLength(columns: Record<string, ArrayLike<unknown> | undefined>): number {
  const given = Object.entries(columns).flatMap(([name, column]) =>
    column ? [{ name, length: column.length }] : [],
  );
  const [first] = given;
  const other = given.find(({ length }) => length !== first.length);
  if (other) {
    throw new MetricsError(
      "length-mismatch",
      `${first.name} has ${first.length} rows and ${other.name} has ${other.length}. ` +
        "They must describe the same rows, in the same order.",
    );
  }
  if (!first?.length) throw new MetricsError("empty", "There are no rows to score.");
  return first.length;
}

export function checkCount(name: string, value: number): void {
  if (!Number.isInteger(value) || value < 1) {
    throw new MetricsError("bad-option", `${name} must be a whole number above 0, not ${value}.`);
  }
}

export function checkLevel(name: string, value: number): void {
  if (typeof value !== "number" || !(value > 0 && value < 1)) {
    throw new MetricsError("bad-option", `${name} must lie between 0 and 1, not ${value}.`);
  }
}

/** Every value must be a finite number, within the limits if there are any. */
export function checkNumbers(
  name: string,
  values: ArrayLike<unknown>,
  [lowest, highest]: readonly number[] = [-Infinity, Infinity],
): void {
  for (let row = 0; row < values.length; row++) {
    const value = values[row] as number;
    if (Number.isFinite(value) && value >= lowest && value <= highest) continue;
    const upTo = highest < Infinity ? `to ${Math.round(highest)}` : "up";
    const wanted = lowest > -Infinity ? `from ${Math.round(lowest)} ${upTo}` : "";
    const message = `Row ${row} of ${name}: ${listOf([value])} is not a ${wanted ? `number ${wanted}` : "finite number"}.`;
    throw new MetricsError("bad-value", message, { row });
  }
}

export function isLabel(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** There must be a weight of 0 or more for each row, and not all of them 0. */
export function checkWeights(gold: ArrayLike<unknown>, sampleWeights?: ArrayLike<number>): void {
  if (sampleWeights === undefined) return;
  commonLength({ gold, sampleWeights });
  checkNumbers("sampleWeights", sampleWeights, [0, Infinity]);
  if (sum(sampleWeights) === 0) throw new MetricsError("bad-value", "Every sample weight is 0.");
}

/** A key that is missing would put unrelated rows into one group. */
export function checkKeys(name: string, keys: ArrayLike<unknown>): void {
  for (let row = 0; row < keys.length; row++) {
    if (isLabel(keys[row])) continue;
    const message = `Row ${row} of ${name}: ${keys[row]} is not a key. Use strings or numbers.`;
    throw new MetricsError("bad-value", message, { row });
  }
}

/** One group shows nothing of how groups vary. */
export function checkGroups(groups: ArrayLike<unknown>): void {
  checkKeys("groups", groups);
  for (let row = 1; row < groups.length; row++) if (groups[row] !== groups[0]) return;
  const message = `Every row is in the group ${listOf([groups[0]])}. An interval or a test needs several groups.`;
  throw new MetricsError("bad-value", message);
}

export function checkChoice<Choice>(name: string, value: Choice, choices: readonly Choice[]): void {
  if (!choices.includes(value)) {
    throw new MetricsError(
      "bad-option",
      `${name} must be one of ${listOf(choices)}, not ${listOf([value])}.`,
    );
  }
}

/** Every row must be a distribution over `classes` classes, give or take rounding. */
export function checkProbabilities(
  probabilities: readonly ArrayLike<number>[],
  classes: number,
): void {
  probabilities.forEach((values, row) => {
    const fault = faultOfDistribution(values, classes);
    if (fault) {
      throw new MetricsError("bad-value", `Row ${row} of the probabilities ${fault}.`, { row });
    }
  });
}

function faultOfDistribution(values: ArrayLike<number>, classes: number): string | undefined {
  if (values?.length !== classes) return `has ${values?.length ?? 0} values for ${classes} labels`;
  let total = 0;
  for (let index = 0; index < classes; index++) {
    const value = values[index];
    if (typeof value !== "number" || !(value >= 0 && value <= 1 + 1e-6)) {
      return `holds ${listOf([value])}, which is not a probability`;
    }
    total += value;
  }
  // Loose enough for files that round to two decimals, whose errors mostly cancel.
  const slack = Math.min(0.005 * classes, 0.1) + 1e-9;
  return Math.abs(total - 1) > slack ? `sums to ${total}, not 1` : undefined;
}
