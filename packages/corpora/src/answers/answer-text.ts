import { CorporaError, type Place, placed, quote } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { type Cell, cellText, FormattedNumber } from "../tables/cell.ts";
import { modelText } from "../text.ts";

export const SPREADSHEET_ERROR: RegExp =
  /^#(N\/A|NULL!|SPILL!|CALC!|NAME\?|REF!|VALUE!|DIV\/0!|ERROR!|NUM!)$/;
const DATE_FORMAT: RegExp = /d[-/. \\]+m|m[-/. \\]+[dy]/i;

/** Reads answers from cells, and warns once if a spreadsheet seems to have changed some. */
export function answerReader({ onWarning }: ReadOptions): (cell: Cell, where: Place) => string {
  let warned = false;
  return (cell: Cell, where: Place): string => {
    const isFormatted = cell instanceof FormattedNumber;
    if (typeof cell === "object" && cell !== null && !isFormatted) {
      throw new CorporaError("bad-record", where, "the answer must be text, not a list or object.");
    }
    const text = modelText(cellText(cell), "the answer", where);
    if (!warned && (isFormatted ? DATE_FORMAT.test(cell.format) : SPREADSHEET_ERROR.test(text))) {
      const message = `a spreadsheet may have changed the answer ${quote(text)}, and others.`;
      onWarning?.(placed(where, `${message} It takes 1/2 for a date and =x for a formula.`));
      warned = true;
    }
    // Blackboard's word for a blank outlives the export that it came from.
    return text === "<Unanswered>" ? "" : text;
  };
}
