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
  if (values.length !== classes) return `has ${values.length} values for ${classes} labels`;
  let total = 0;
  for (let index = 0; index < classes; index++) {
    if (!(values[index] >= 0)) return `holds ${values[index]}`;
    total += values[index];
  }
  // Loose enough for files that round to two decimals.
  return Math.abs(total - 1) > 0.005 * classes ? `sums to ${total}, not 1` : undefined;
}

/** The first few values, quoted, for a message. */
export function listOf(values: readonly unknown[]): string {
  const shown = values
    .slice(0, 10)
    .map((value) => (typeof value === "string" ? JSON.stringify(value) : String(value)));
  const rest = values.length - shown.length;
  return shown.join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
