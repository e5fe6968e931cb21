import { listOf, option } from "@chalkmark/internal";
import {
  canonicalSraLabel,
  collapseLabel,
  type Label,
  SRA_LABELS,
  type Way,
  wayOf,
} from "@chalkmark/metrics-sra";
import { ScoringError } from "../errors.ts";
import type { Warn } from "../options.ts";
import type { LabelFile, Rows } from "../read/label-file.ts";
import type { Matched } from "./match.ts";

/** What SRA labels are collapsed to: one of SemEval's schemes, or three levels of correctness. */
export type Granularity = Way | "levels";

export const LEVELS: readonly string[] = ["correct", "partially_correct_incomplete", "incorrect"];

/** More than this many different labels means that a column of ids or texts was taken for them. */
export const MAX_LABELS: number = 200;

/** The different labels of some rows. It stops once there are too many to be classes. */
export function distinctLabels(parts: readonly Rows[]): Set<Label> {
  const found = new Set<Label>();
  for (const { file, rows } of parts) {
    for (const row of rows) if (found.add(file.labels.get(row) as Label).size > MAX_LABELS) break;
  }
  return found;
}

export function collapse(label: Label, granularity: Granularity): string {
  if (granularity !== "levels") return collapseLabel(label, granularity);
  return LEVELS.includes(label as string) ? (label as string) : "incorrect";
}

/**
 * What to score in, if gold has SRA labels: the scheme asked for, or else the finest that both
 * files have. One choice serves all test sets, since a small set may lack a telling label.
 */
export function chooseGranularity(
  sets: readonly Matched[],
  asked: Way | undefined,
  warn: Warn,
): Granularity | undefined {
  const [gold, run] = [sets[0].gold.file, sets[0].predicted.file];
  const golds = distinctLabels(sets.map((set) => set.gold));
  const predictions = distinctLabels(sets.map((set) => set.predicted));
  if (asked === undefined && wayOf(golds) === undefined && !isLevels(golds)) return undefined;
  const ofGold = requireWay(golds, gold, asked);
  const ofLabels = requireWay(predictions, run, asked);
  const classes = new Set(run.classes.filter(isSra));
  const declared = wayOf(classes);
  if (asked !== undefined) {
    if (declared !== undefined && declared < asked) throw tooCoarse(run, declared, asked);
    if (asked === 3 && ofGold === 2)
      warn(`${gold.name} has no "contradictory". Is it 2-way?`, "perhaps-2-way");
    return asked;
  }
  const collapsed = (granularity: Granularity): Granularity => {
    const kind = granularity === "levels" ? "three levels of label" : `${granularity}-way labels`;
    if ([...golds].every((label) => collapse(label, granularity) === label)) return granularity;
    warn(`${run.name} can be scored only on ${kind}, so gold was collapsed to them.`, "collapsed");
    return granularity;
  };
  if (isLevels(golds)) {
    // A 3-way or 2-way system has no way to say "partially correct".
    return declared === 2 || (declared ?? wayOf(predictions)) === 3 ? collapsed(2) : "levels";
  }
  if (isLevels(predictions) || isLevels(classes)) {
    if ([...golds].every((label) => LEVELS.includes(label as string))) return "levels";
    return collapsed(ofGold === 5 ? "levels" : 2);
  }
  if (declared === undefined && ofLabels === 2 && ofGold === 3) {
    warn(
      `${run.name} never says "contradictory". If it is 2-way, pass ${option("way", 2)}.`,
      "perhaps-2-way",
    );
    return 3;
  }
  const way = Math.min(ofGold, declared ?? ofLabels, ofLabels === 5 ? 5 : 3) as Way;
  return way < ofGold ? collapsed(way) : way;
}

export function isSra(label: Label): boolean {
  return canonicalSraLabel(String(label)) !== undefined;
}

function isLevels(labels: ReadonlySet<Label>): boolean {
  const isEachALevel = [...labels].every((label) => LEVELS.includes(label as string));
  return isEachALevel && labels.has(LEVELS[1]) && labels.has(LEVELS[2]);
}

/** The finest scheme that some labels can be collapsed to. */
function requireWay(labels: Set<Label>, file: LabelFile, asked: Way | undefined): Way {
  const strange = [...labels].filter((label) => !isSra(label));
  if (strange.length > 0) {
    const scheme = listOf(SRA_LABELS[asked ?? 5]);
    throw unknownLabels(file, strange, `the ${asked ?? 5}-way SRA labels are ${scheme}`);
  }
  const way = wayOf(labels) ?? (labels.has("contradictory") ? 3 : 2);
  if (asked === 5 && way < 5) throw tooCoarse(file, way, asked);
  return way;
}

function tooCoarse({ name }: LabelFile, way: Way, asked: Way): ScoringError {
  const reason = `its ${way}-way labels have no ${asked}-way form. Pass ${option("way", way)}.`;
  return new ScoringError("wrong-way", name, reason);
}

export function unknownLabels(
  { name }: LabelFile,
  labels: Label[],
  expected: string,
): ScoringError {
  const advice = `If one file has codes for the other's labels, name them with ${option("labels.CODE", "NAME")}.`;
  const reason = `it holds ${listOf(labels.map(String))}, but ${expected}. ${advice}`;
  return new ScoringError("unknown-label", name, reason);
}
