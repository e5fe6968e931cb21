import {
  BEA_LABELS,
  canonicalSraLabel,
  collapseLabel,
  SRA_LABELS,
  type Way,
  wayOf,
} from "@chalkmark/metrics-sra";
import { LabelsError, someOf } from "./errors.ts";
import type { LabelFile, LabelRow, Matched, Warn } from "./types.ts";

/** The classes of one test set, and what kind they are. */
export interface Scheme {
  kind: "sra" | "bea" | "points" | "other";
  way?: Way;
  labels: readonly string[];
}

/** More than this many different labels means that a column of ids or texts was taken for them. */
const MAX_LABELS: number = 200;

export function labelsOf(rows: readonly LabelRow[]): string[] {
  return rows.map(({ label }) => label);
}

/**
 * The SRA scheme to score in, if gold has SRA labels: the one asked for, or else the finest that
 * both files have. One choice serves all test sets, since a small set may lack a telling label.
 */
export function chooseWay(
  sets: readonly Matched[],
  { gold, predicted }: { gold: LabelFile; predicted: LabelFile },
  asked: Way | undefined,
  warn: Warn,
): Way | undefined {
  const golds = new Set(sets.flatMap((set) => labelsOf(set.gold)));
  const predictions = new Set(sets.flatMap((set) => labelsOf(set.predicted)));
  if (asked === undefined && wayOf(golds) === undefined) return undefined;
  const ofGold = requireWay(golds, gold, asked);
  const ofLabels = requireWay(predictions, predicted, asked);
  const declared = wayOf(predicted.classes.filter(canonicalSraLabel));
  if (asked !== undefined) {
    if (declared !== undefined && declared < asked) throw tooCoarse(predicted, declared, asked);
    if (asked === 3 && ofGold === 2) warn(`${gold.name} has no "contradictory". Is it 2-way?`);
    return asked;
  }
  if (declared === undefined && ofLabels === 2 && ofGold === 3) {
    warn(`${predicted.name} never says "contradictory". If it is 2-way, pass --way 2.`);
    return 3;
  }
  const way = Math.min(ofGold, declared ?? ofLabels, ofLabels === 5 ? 5 : 3) as Way;
  if (way < ofGold) warn(`${predicted.name} has ${way}-way labels, so gold was collapsed to them.`);
  return way;
}

function requireWay(labels: Set<string>, file: LabelFile, asked: Way | undefined): Way {
  const way = wayOf(labels);
  if (way === undefined) {
    const strange = [...labels].filter((label) => wayOf([label]) === undefined);
    const scheme = someOf(SRA_LABELS[asked ?? 5]);
    throw unknownLabels(file, strange, `the ${asked ?? 5}-way SRA labels are ${scheme}`);
  }
  if (asked === 5 && way < 5) throw tooCoarse(file, way, asked);
  return way;
}

function tooCoarse({ name }: LabelFile, way: Way, asked: Way): LabelsError {
  const reason = `its ${way}-way labels have no ${asked}-way form. Pass --way ${way}.`;
  return new LabelsError("wrong-way", name, reason);
}

function unknownLabels({ name }: LabelFile, labels: string[], expected: string): LabelsError {
  return new LabelsError("unknown-label", name, `it holds ${someOf(labels)}, but ${expected}.`);
}

/** The classes of a test set. Predictions outside a fixed scheme are refused. */
export function schemeOf(set: Matched, file: LabelFile, way: Way | undefined, warn: Warn): Scheme {
  if (way !== undefined) return { kind: "sra", way, labels: SRA_LABELS[way] };
  const golds = new Set(labelsOf(set.gold));
  const predictions = new Set(labelsOf(set.predicted));
  const all = [...new Set([...golds, ...predictions])];
  const bea: readonly string[] = BEA_LABELS;
  if ([...golds].every((label) => bea.includes(label))) {
    const strange = all.filter((label) => !bea.includes(label));
    if (strange.length === 0) return { kind: "bea", labels: bea };
    throw unknownLabels(file, strange, `the labels of ${set.name} are ${someOf(bea)}`);
  }
  if (all.length > MAX_LABELS) {
    const reason = `with gold it has ${all.length} different labels, and the limit is ${MAX_LABELS}.`;
    throw new LabelsError("too-many-labels", file.name, `${reason} Check the label columns.`);
  }
  if (all.every((label) => Number.isFinite(Number(label)))) {
    return { kind: "points", labels: all.sort((one, other) => Number(one) - Number(other)) };
  }
  const strange = [...predictions].filter((label) => !golds.has(label));
  if (strange.length === predictions.size)
    throw unknownLabels(file, strange, `gold has ${someOf(golds)}`);
  if (strange.length > 0) warn(`${file.name} predicts ${someOf(strange)}, which gold never has.`);
  return { kind: "other", labels: all.sort() };
}

/** Labels as classes of the scheme. */
export function inScheme(labels: readonly string[], { way }: Pick<Scheme, "way">): string[] {
  if (way === undefined) return [...labels];
  const collapsed = new Map(
    [...new Set(labels)].map((label) => [label, collapseLabel(label, way)]),
  );
  return labels.map((label) => collapsed.get(label) as string);
}
