import { stratifiedGroupKFold } from "@chalkmark/cv-splits";
import { pick, range } from "@chalkmark/internal";
import { badOption } from "./errors.ts";
import { headError, MISSING, type Target } from "./heads.ts";
import type { Settings } from "./settings.ts";

/** Which rows decide when to stop. */
export interface HoldOutOptions {
  /** Rows of one group are held out together. Default: each row is its own group. */
  groups?: readonly (string | number)[];
  /** The indices of the rows to hold out, in place of a random share. */
  heldOut?: readonly number[];
}

export interface Split {
  train: number[];
  heldOut: number[];
}

/** Divides the rows that have any label into those to train on and those to stop by. */
export function splitRows(
  targets: readonly Target[],
  { groups, heldOut: chosen }: HoldOutOptions,
  { earlyStopping, seed }: Settings,
): Split {
  const count = targets[0].codes.length;
  if (groups && groups.length !== count) {
    throw badOption("groups", `has ${groups.length} entries for ${count} texts`);
  }
  const outside = chosen?.find((row) => !Number.isInteger(row) || row < 0 || row >= count);
  if (outside !== undefined) throw badOption("heldOut", `names row ${outside} of ${count} texts`);
  const rows = range(count).filter((row) => targets.some(({ codes }) => codes[row] !== MISSING));
  if (!earlyStopping) {
    if (chosen) throw badOption("heldOut", "has no use when earlyStopping is false");
    return { train: rows, heldOut: [] };
  }
  const held = new Set(chosen ?? drawRows(targets[0], rows, groups, earlyStopping.share, seed));
  const split = {
    train: rows.filter((row) => !held.has(row)),
    heldOut: rows.filter((row) => held.has(row)),
  };
  if (split.heldOut.length === 0) throw badOption("heldOut", "names no labelled row");
  const starved = targets.find(({ codes }) => split.train.every((row) => codes[row] === MISSING));
  if (starved) throw headError(starved.name, "has labels only in the rows that are held out");
  return split;
}

/** One of a set of folds that are stratified by the first head. */
function drawRows(
  { codes }: Target,
  rows: number[],
  allGroups: HoldOutOptions["groups"],
  share: number,
  seed: number,
): number[] {
  const groups = allGroups ? pick(allGroups, rows) : rows;
  const folds = Math.min(Math.round(1 / share), new Set(groups).size);
  if (folds < 2) {
    throw badOption("earlyStopping", "needs two groups of rows, to hold one out. Set it to false");
  }
  const [{ test }] = stratifiedGroupKFold({ labels: pick(codes, rows), groups, folds, seed });
  return pick(rows, test);
}
