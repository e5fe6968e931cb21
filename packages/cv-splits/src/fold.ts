import { type Random, range } from "@chalkmark/internal";

/** What names a class, a group, a question or a domain. */
export type Key = string | number;

/** Row indices, each list in ascending order. */
export interface Fold {
  train: number[];
  test: number[];
}

/** What every splitter accepts. */
export interface FoldOptions {
  /** Default 5. */
  folds?: number;
  /** Default 0. */
  seed?: number;
}

export const DEFAULT_FOLDS = 5;

/** The folds in which each row is tested where `foldOfRow` says, and trained on elsewhere. */
export function foldsFrom(foldOfRow: Int32Array, folds: number): Fold[] {
  return range(folds).map((fold) => {
    const train: number[] = [];
    const test: number[] = [];
    for (let row = 0; row < foldOfRow.length; row++) {
      (foldOfRow[row] === fold ? test : train).push(row);
    }
    return { train, test };
  });
}

/** Systematic sampling: evenly spaced items from a random start, so that any run is in proportion. */
export function pickEvenly<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const offset = random();
  return range(count).map((at) => items[Math.floor(((at + offset) * items.length) / count)]);
}
