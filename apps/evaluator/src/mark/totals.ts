import type { TableContent } from "@chalkmark/corpora";
import {
  type MarkedClass,
  type ClassTotals as Plain,
  totalsOf as totals,
  totalsTable,
} from "@chalkmark/marking/node";

export { otherMarkOf } from "@chalkmark/marking/node";

export type ClassTotals = Plain & { marked: MarkedClass };

export function totalsOf(
  file: MarkedClass["file"],
  marking: MarkedClass["marking"],
  warn: (message: string) => void,
): ClassTotals {
  return Object.assign(totals({ file, marking }, warn), { marked: { file, marking } });
}

export function totalsSheets(all: Plain["all"]): TableContent[] {
  return all.length > 0 ? [totalsTable(all)] : [];
}
