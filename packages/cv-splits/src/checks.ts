import { SplitError } from "./errors.ts";
import type { Key } from "./fold.ts";

export function checkWhole(name: string, value: number, least: number): void {
  if (!Number.isInteger(value) || value < least) {
    throw new SplitError(
      "bad-option",
      `${name} must be a whole number of at least ${least}, not ${value}.`,
    );
  }
}

/** There must be a row or a group for every fold. */
export function checkFolds(folds: number, found: number, things: "rows" | "groups"): void {
  checkWhole("folds", folds, 2);
  if (found < folds) {
    throw new SplitError(
      "too-few",
      `Cannot make ${folds} folds from ${found} ${things}. Ask for fewer folds, or add ${things}.`,
      { found, needed: folds },
    );
  }
}

/** The columns that are given must be equally long, and have a key in every row. */
export function checkColumns(columns: Record<string, ArrayLike<Key> | undefined>): void {
  let first: { name: string; length: number } | undefined;
  for (const [name, column] of Object.entries(columns)) {
    if (!column) continue;
    first ??= { name, length: column.length };
    if (column.length !== first.length) {
      throw new SplitError(
        "length-mismatch",
        `${first.name} has ${first.length} rows and ${name} has ${column.length}. They must match.`,
      );
    }
    for (let row = 0; row < column.length; row++) {
      if (typeof column[row] === "string" || Number.isFinite(column[row])) continue;
      throw new SplitError(
        "bad-value",
        `Row ${row} of ${name} is ${column[row]}. Every row needs a string or a number.`,
        { row },
      );
    }
  }
}
