import { listOf, option } from "@chalkmark/internal";
import { BEA_LABELS, type Label, SRA_LABELS, type Way } from "@chalkmark/metrics-sra";
import { ScoringError } from "../errors.ts";
import type { Warn } from "../options.ts";
import { labelsOf, type Rows } from "../read/label-file.ts";
import { placeOf } from "../read/slips.ts";
import { type Marks, marksOf } from "./marks.ts";
import type { Matched } from "./match.ts";
import {
  collapse,
  distinctLabels,
  type Granularity,
  isSra,
  LEVELS,
  MAX_LABELS,
  unknownLabels,
} from "./ways.ts";

/** A test set with its labels as they are scored. */
export interface Scorable {
  set: Matched;
  kind: "sra" | "bea" | "levels" | "marks" | "other";
  way?: Way;
  /** The classes: in order for `bea`, `levels` and `marks`. None where marks are too many. */
  labels: readonly Label[];
  gold: ArrayLike<Label>;
  predicted: ArrayLike<Label>;
  marks?: Marks;
  /** A label of either file as one of the classes. */
  classOf(label: Label): Label;
}

/** Finds the classes of a test set. Predictions outside a fixed scheme are refused. */
export async function scorable(
  set: Matched,
  granularity: Granularity | undefined,
  warn: Warn,
): Promise<Scorable> {
  const [golds, predictions] = [set.gold, set.predicted].map((side) => distinctLabels([side]));
  const all = [...new Set([...golds, ...predictions])];
  if (granularity !== undefined) {
    const classes = new Map<Label, Label>(
      all.map((label) => [label, collapse(label, granularity)]),
    );
    const classOf = (label: Label): Label => classes.get(label) ?? collapse(label, granularity);
    const [gold, predicted] = [set.gold, set.predicted].map((side) => labelsOf(side, classOf));
    const collapsed = { set, gold, predicted, classOf };
    return granularity === "levels"
      ? { ...collapsed, kind: "levels", labels: LEVELS }
      : { ...collapsed, kind: "sra", way: granularity, labels: SRA_LABELS[granularity] };
  }
  const classOf = (label: Label): Label => label;
  const [goldName, runName] = [set.gold, set.predicted].map(firstName);
  if (goldName < 0 && runName < 0) return { set, kind: "marks", classOf, ...marksOf(set) };
  const run = set.predicted.file;
  const known = new Set([...golds, ...set.gold.file.labels.others]);
  const isShared = [...predictions, ...run.labels.others, ...run.classes].some((label) =>
    known.has(label),
  );
  const strange = [...predictions].filter((label) => !golds.has(label));
  const isMarks = (labels: Set<Label>): boolean =>
    [...labels].some((one) => typeof one === "number");
  // Files may share no label just because every prediction is wrong, if one has a single label.
  if (
    !isShared &&
    (Math.min(golds.size, predictions.size) > 1 || isMarks(golds) !== isMarks(predictions))
  ) {
    throw unknownLabels(run, strange, `gold has ${listOf([...golds].map(String))}`);
  }
  if (goldName < 0)
    throw new ScoringError("not-a-mark", run.name, await notAMark(set.predicted, runName));
  if (isMarks(golds) && (runName < 0 || hasFewNames(set.gold))) {
    throw new ScoringError("not-a-mark", set.gold.file.name, await notAMark(set.gold, goldName));
  }
  if (all.length > MAX_LABELS) {
    const reason = `with gold it has over ${MAX_LABELS} different labels. Check the label columns.`;
    throw new ScoringError("too-many-labels", run.name, reason);
  }
  const [gold, predicted] = [set.gold, set.predicted].map((side) => labelsOf(side, String));
  const bea: readonly Label[] = BEA_LABELS;
  if ([...golds].every((label) => bea.includes(label))) {
    const foreign = all.filter((label) => !bea.includes(label));
    if (foreign.length === 0) return { set, kind: "bea", labels: bea, gold, predicted, classOf };
    throw unknownLabels(run, foreign, `the labels of ${set.name} are ${listOf(BEA_LABELS)}`);
  }
  if (strange.length > 0) {
    warn(
      `${run.name} predicts ${listOf(strange.map(String))}, which gold never has.`,
      "unknown-label",
    );
  }
  return { set, kind: "other", labels: all.map(String).sort(), gold, predicted, classOf: String };
}

/** Whether a label is of a set's kind. One that is not, such as a word among marks, has no class. */
export function isOfKind(label: Label, kind: Scorable["kind"]): boolean {
  if (kind === "marks") return typeof label === "number";
  return (kind !== "sra" && kind !== "levels") || isSra(label);
}

/** The first row whose label is not a number, or -1. */
function firstName({ file, rows }: Rows): number {
  return rows.find((row) => typeof file.labels.get(row) !== "number") ?? -1;
}

/** A word in under a fifth of the rows, such as `absent`, does not make the marks classes. */
function hasFewNames({ file, rows }: Rows): boolean {
  return 5 * rows.filter((row) => typeof file.labels.get(row) !== "number").length < rows.length;
}

async function notAMark({ file }: Rows, row: number): Promise<string> {
  const label = String(file.labels.get(row));
  return (
    `${await placeOf(file, row)} has ${listOf([label])} where the labels are marks. ` +
    `Correct it, or give it a mark with ${option(`labels.${label}`, 0)}.`
  );
}
