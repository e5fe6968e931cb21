import { type Fold, stratifiedGroupKFold, stratifiedKFold } from "@chalkmark/cv-splits";
import type { IndexedData } from "./data.ts";

/** Stratified folds that keep groups whole. */
export function makeFolds({ labels, groups }: IndexedData, folds: number, seed?: number): Fold[] {
  return groups
    ? stratifiedGroupKFold({ labels, groups, folds, seed })
    : stratifiedKFold({ labels, folds, seed });
}

/** How many groups, or else rows, there are to deal into folds. */
export function countUnits({ labels, groups }: IndexedData): number {
  return groups ? new Set(Array.from(groups)).size : labels.length;
}
