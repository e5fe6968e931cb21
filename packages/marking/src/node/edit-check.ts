import { createHash } from "node:crypto";
import { type Cell, cellText, markText } from "@chalkmark/corpora";

/*
 * Each round writes `suggested_mark`, `total_points` and `feedback` anew, so it must know whether
 * the teacher has typed over them. The column `edit_check` records what was written in each row:
 * its format's version, the mark, the total and a hash of the feedback, as in `v1 1.5 6 3fa9c1d2`.
 * The maximum follows, where it was worked out from the scheme and nobody stated it.
 */

export const EDIT_CHECK: string = "edit_check";

/** What a row of a marked table was given. `feedback` is absent where it was the teacher's own. */
export interface Written {
  mark?: number;
  total?: number;
  feedback?: string;
  derivedOutOf?: number;
}

/** What the teacher has typed over in a row. */
type TypedOver = Omit<Written, "derivedOutOf">;

export function editCheck({ mark, total, feedback, derivedOutOf }: Written): string {
  const hash = feedback === undefined ? "-" : hashOf(feedback);
  return ["v1", mark ?? "-", total ?? "-", hash, derivedOutOf ?? []].flat().join(" ");
}

/** The mark and total that the last round wrote in a row, and the hash of its feedback. */
export function lastWritten(
  columns: readonly string[],
  cells: readonly Cell[],
): Written | undefined {
  const [version, mark, total, feedback, outOf] = cellText(cells[columns.indexOf(EDIT_CHECK)])
    .trim()
    .split(" ");
  return version === "v1"
    ? { mark: numberIn(mark), total: numberIn(total), feedback, derivedOutOf: numberIn(outOf) }
    : undefined;
}

export function typedOver(columns: readonly string[], cells: readonly Cell[]): TypedOver {
  if (!columns.includes(EDIT_CHECK)) return {};
  const written = lastWritten(columns, cells);
  const cell = (header: string): Cell => cells[columns.indexOf(header)];
  const feedback = cellText(cell("feedback")).trim();
  if (!written) {
    // The teacher has added this row, or has cleared its record.
    const mark = cellText(cell("marked_by"))
      ? undefined
      : numberIn(markText(cell("suggested_mark")));
    return { mark, feedback: feedback || undefined };
  }
  const isEdited = columns.includes("feedback") && hashOf(feedback) !== written.feedback;
  return {
    mark: changedNumber(cell("suggested_mark"), written.mark),
    total: changedNumber(cell("total_points"), written.total),
    feedback: isEdited ? feedback : undefined,
  };
}

/** A cell's number, unless it is the one that was written there. */
export function changedNumber(cell: Cell, written: number | undefined): number | undefined {
  const found = numberIn(markText(cell));
  return found === undefined || Math.abs(found - (written ?? Number.NaN)) < 1e-6
    ? undefined
    : found;
}

function numberIn(text: string = ""): number | undefined {
  return /^\d*[.,]?\d+$/.test(text) ? Number(text.replace(",", ".")) : undefined;
}

/** Spreadsheets change line ends and spaces without being asked. */
function hashOf(text: string): string {
  const plain = text.normalize("NFC").replace(/\s+/g, " ").trim();
  return createHash("sha256").update(plain).digest("hex").slice(0, 8);
}
