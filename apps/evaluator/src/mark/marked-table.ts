import type { TableContent } from "@chalkmark/corpora";
import type { MarkedAnswer } from "@chalkmark/marking";
import {
  type ClassFile,
  type ClassTotals,
  type MarkedClass,
  markedTable as table,
} from "@chalkmark/marking/node";

export { partMarkTexts } from "@chalkmark/marking/node";

export function markedTable(
  file: ClassFile,
  _: MarkedAnswer[],
  totals: ClassTotals & { marked: MarkedClass },
  __: boolean,
): TableContent {
  return table({ file, marking: totals.marked.marking });
}
