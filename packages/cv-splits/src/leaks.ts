import { checkColumns } from "./checks.ts";
import { checkOptions, SplitError } from "./errors.ts";
import type { Key } from "./fold.ts";

/** Something that is on both sides of a fold. */
export interface Leak {
  /** The index of the fold. */
  fold: number;
  kind: "row" | "group" | "text";
  /** The row's index, the group's key or the normalised text. */
  value: Key;
  /** The first training row that has it. */
  trainRow: number;
  /** Every test row that has it. */
  testRows: number[];
}

/** What else, besides rows, must not be on both sides. */
export interface LeakOptions {
  groups?: ArrayLike<Key>;
  /** Compared without regard to case, spacing or Unicode form. Blank texts never match. */
  texts?: ArrayLike<string>;
}

type Sides = { train: readonly number[]; test: readonly number[] };

/**
 * Lists the rows, groups and texts that a fold both trains and tests on. None means no leak.
 *
 * @example
 * findLeaks([{ train: [0], test: [1] }], { texts: ["It sinks.", "it  sinks."] });
 * // [{ fold: 0, kind: "text", value: "it sinks.", trainRow: 0, testRows: [1] }]
 */
export function findLeaks(folds: readonly Sides[], options: LeakOptions = {}): Leak[] {
  checkOptions("findLeaks", options, "groups texts");
  const { groups, texts } = options;
  checkColumns({ groups, texts });
  const normalised = texts && Array.from(texts, normalise);
  const rows = (groups ?? texts)?.length ?? Number.POSITIVE_INFINITY;
  return folds.flatMap((sides, fold) => {
    checkRows(sides, fold, rows);
    return [
      ...shared(sides, fold, "row", (row) => row),
      ...(groups ? shared(sides, fold, "group", (row) => groups[row]) : []),
      ...(normalised ? shared(sides, fold, "text", (row) => normalised[row] || undefined) : []),
    ];
  });
}

function shared(
  { train, test }: Sides,
  fold: number,
  kind: Leak["kind"],
  keyOf: (row: number) => Key | undefined,
): Leak[] {
  const trained = new Map(train.toReversed().map((row) => [keyOf(row), row]));
  const leaks = new Map<Key, Leak>();
  for (const row of test) {
    const value = keyOf(row);
    const trainRow = trained.get(value);
    if (value === undefined || trainRow === undefined) continue;
    const leak = leaks.get(value) ?? { fold, kind, value, trainRow, testRows: [] };
    leak.testRows.push(row);
    leaks.set(value, leak);
  }
  return [...leaks.values()];
}

function normalise(text: string): string {
  return String(text).normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

function checkRows({ train, test }: Sides, fold: number, rows: number): void {
  for (const row of [...train, ...test]) {
    if (Number.isInteger(row) && row >= 0 && row < rows) continue;
    throw new SplitError("bad-value", `Fold ${fold} names row ${row}, which the data lacks.`, {
      row,
    });
  }
}
