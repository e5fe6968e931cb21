import { isByPerson, isForTraining } from "@chalkmark/corpora";
import { ChalkmarkError } from "@chalkmark/internal";
import { findMisspeltLabel } from "@chalkmark/metrics-sra";
import { printableLine } from "../shell/printable.ts";
import type { Terminal } from "../shell/terminal.ts";
import { counted } from "../shell/text-table.ts";

/** A row that a file offers for training. */
export interface Offered {
  file: string;
  /** Its row in the file, or its place among the file's records. */
  place: string;
  split?: string;
  labelledBy?: string;
}

/** What a task needs of a row, in the words of its messages. */
export interface Need<Row> {
  labelOf(row: Row): string | undefined;
  what: string;
  advice: string;
}

/** The rows of one file that may be learnt from: a person's labels, outside the test sets. Says what is left out. */
export function learnable<Row extends Offered>(
  rows: readonly Row[],
  { labelOf, what, advice }: Need<Row>,
  terminal: Terminal,
): Row[] {
  const { file } = rows[0];
  const training = rows.filter(({ split }) => isForTraining(split));
  if (training.length < rows.length) {
    const splits = new Set(rows.flatMap(({ split }) => (isForTraining(split) ? [] : [split])));
    const names = printableLine([...splits].join(", "), 80);
    const left = counted(rows.length - training.length, "row");
    terminal.note(
      `${file}: left out ${left} of its test sets (${names}), and kept ${training.length}.`,
    );
  }
  const labelled = training.filter(labelOf);
  if (labelled.length === 0 && training.length > 0) {
    throw new ChalkmarkError("no-labels", `${file}: no row has ${what}. ${advice}`);
  }
  if (labelled.length < training.length) {
    const left = training.length - labelled.length;
    terminal.warn(`${file}: left out ${left} of ${training.length} rows without ${what}.`);
  }
  const kept = labelled.filter(({ labelledBy }) => isByPerson(labelledBy));
  if (kept.length < labelled.length) {
    const left = counted(labelled.length - kept.length, "row");
    terminal.note(`${file}: left out ${left} that no person labelled, and kept ${kept.length}.`);
  }
  return kept;
}

/** Refuses all the files' rows together where there are none, or where one label looks like a slip. */
export function checkLabels<Row extends Offered>(
  rows: readonly Row[],
  { labelOf }: Need<Row>,
): void {
  if (rows.length === 0) {
    throw new ChalkmarkError(
      "no-labels",
      "No row is left to train on. Give the training split, with labels by a person.",
    );
  }
  const labelled = rows.filter(labelOf);
  const slip = findMisspeltLabel(labelled.map((row) => labelOf(row) as string));
  if (!slip) return;
  const { file, place } = labelled[slip.row];
  const message = `${file}, ${place}: the label "${slip.label}" looks like a slip for "${slip.likely}". Mend it.`;
  throw new ChalkmarkError("bad-labels", message);
}
