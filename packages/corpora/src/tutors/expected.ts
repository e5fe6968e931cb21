import type { Place } from "../errors.ts";
import { type Cell, cellText } from "../tables/cell.ts";
import { modelText } from "../text.ts";

/** MRBench V2 writes "Not Available" for the dialogues that have no solution. */
const NONE: RegExp = /^(not available|#?n\/a|-|)$/i;

/** The expected answer in a cell, if it holds one. */
export function expectedAnswer(cell: unknown, where: Place): string | undefined {
  const text = modelText(cellText(cell as Cell), "the expected answer", where);
  return NONE.test(text) ? undefined : text;
}
