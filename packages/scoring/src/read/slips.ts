import { counted, listOf, option } from "@chalkmark/internal";
import { findMisspeltLabel, type Label } from "@chalkmark/metrics-sra";
import { ScoringError } from "../errors.ts";
import type { Warn } from "../options.ts";
import type { LabelFile, Rows } from "./label-file.ts";

/** A system that is right in this many rows of one dimension, and not in another, is suspect. */
const TOO_MANY_RIGHT: number = 50;

/** A typing error would otherwise be a class of its own. The labels in `meant` are accepted. */
export async function refuseMisspelt(
  file: LabelFile,
  meant: readonly (Label | undefined)[],
): Promise<void> {
  if (file.labels.others.length === 0) return;
  const labels = new Array<Label>(file.length);
  for (let row = 0; row < file.length; row++) {
    const label = file.labels.get(row);
    labels[row] = typeof label === "string" ? label : "";
  }
  for (let slip = findMisspeltLabel(labels); slip; slip = findMisspeltLabel(labels)) {
    const { row, label, likely } = slip;
    if (!meant.includes(label)) {
      const reason =
        `${await placeOf(file, row)} has the label ${listOf([label])}. Is it ${listOf([likely])}? ` +
        `Correct it, or if it is a class of its own, say so with ${option(`labels.${label}`, label)}.`;
      throw new ScoringError("misspelt-label", file.name, reason);
    }
    for (let at = row; at < labels.length; at++) if (labels[at] === label) labels[at] = "";
  }
}

/** Names a row for a message. */
export async function placeOf(file: LabelFile, row: number): Promise<string> {
  const [{ number, id }] = await file.lookUp([row]);
  return `row ${number}${id ? ` (id ${listOf([id])})` : ""}`;
}

/** A run that was made by adding to a copy of gold scores 1 if the copy is taken for its labels. */
export async function refuseCopiedGold(
  dimensions: readonly { gold: Rows; predicted: Rows }[],
  warn: Warn,
): Promise<void> {
  const perfect = dimensions.filter(({ gold, predicted }) =>
    gold.rows.every(
      (row, at) => gold.file.labels.get(row) === predicted.file.labels.get(predicted.rows[at]),
    ),
  );
  for (const { gold, predicted } of perfect) {
    const { name, source, dimensions: names } = predicted.file;
    if (!source.rivals) return;
    const [read, ...rivals] = await source.rivals();
    if (rivals.length > 0) {
      const reason =
        `its ${listOf([read])} equals gold in every row, and it also has ${listOf(rivals)}. ` +
        `Name the predictions, as with ${option("columns.predicted", rivals[0])}.`;
      throw new ScoringError("copied-gold", name, reason);
    }
    if (name === gold.file.name) {
      warn(
        `${name} agrees with itself in every row. Does it have a predicted column?`,
        "copied-gold",
      );
    } else if (perfect.length < dimensions.length && gold.rows.length >= TOO_MANY_RIGHT) {
      const rows = counted(gold.rows.length, "row");
      warn(
        `${name} equals gold in all ${rows} of ${names.get(predicted.rows[0])}. Is that a copy?`,
        "copied-gold",
      );
    }
  }
}
