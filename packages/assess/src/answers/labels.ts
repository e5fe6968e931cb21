import { indicesByKey, mean, pick } from "@chalkmark/internal";
import {
  canonicalSraLabel,
  collapseLabel,
  findMisspeltLabel,
  SRA_LABELS,
  type Way,
  wayOf,
} from "@chalkmark/metrics-sra";
import { AssessError } from "../engine/errors.ts";
import { hasReference } from "./input.ts";
import { levelsOf, markOf } from "./marks.ts";
import { compare } from "./reading/comparison.ts";
import type { Translation } from "./translation.ts";
import type { AnswerInput } from "./types.ts";

export interface Scheme {
  /** SRA's labels, or the user's own from the best to the worst. */
  labels: string[];
  way?: Way;
  /** The mark that each label stands for. Empty for names, and for numbers that are only codes. */
  marks?: number[];
  /** What the rules' verdicts came to in the user's own labels. Without it, their order decides. */
  meaning?: Translation;
}

/** A label and the training rows that have it. */
interface Class {
  label: string;
  rows: number[];
}

const MOST_NAMES = 50;
/** The gap in closeness to the reference that overrules the order of numbers. */
const CLEAR_GAP = 0.2;
/** Numbers may be codes for names where they are whole, and no more than this many. */
const MOST_CODES = 6;

/** Finds the scheme that training labels come from, and each row's place in it. */
export function readLabels(
  given: readonly (string | number)[],
  inputs: readonly AnswerInput[],
  wanted?: Way,
): Scheme & { classes: number[] } {
  const names = given.map(labelText);
  const slip = findMisspeltLabel(names);
  if (slip) {
    const message = `Answer ${slip.row + 1} has the label "${slip.label}". Is it "${slip.likely}"?`;
    throw new AssessError("bad-labels", message);
  }
  const found = wayOf(names);
  // "Correct, partially correct, incorrect" is a scheme of its own, and has a 2-way form too.
  if (wanted !== undefined) checkWay(wanted, names.every(canonicalSraLabel) ? (found ?? 2) : found);
  const way = wanted ?? found;
  const marks = names.map(markOf);
  const numeric = !marks.some(Number.isNaN);
  const spelled = way ? names.map((name) => collapseLabel(name, way)) : names;
  const keys = spelled.map((name, row) =>
    Number.isNaN(marks[row]) ? name.toLowerCase() : marks[row],
  );
  // "Good" and "good" are one label, as are "1" and "1.0". A level is named after its middle mark.
  const own: Class[] = numeric
    ? levelsOf(marks).map((rows) => ({
        label: names[marks.indexOf(marks[rows[rows.length >> 1]])],
        rows,
      }))
    : [...indicesByKey(keys).values()].map((rows) => ({ label: spelled[rows[0]], rows }));
  checkCount(own);
  if (way) {
    const labels: string[] = [...SRA_LABELS[way]];
    return { labels, way, classes: spelled.map((label) => labels.indexOf(label)) };
  }
  const ranked = bestFirst(own, inputs, numeric);
  const classes = new Array<number>(names.length);
  for (const [at, { rows }] of ranked.entries()) for (const row of rows) classes[row] = at;
  const ordered =
    numeric &&
    [own, own.toReversed()].some((order) => order.every((each, at) => each === ranked[at]));
  const markOfClass = ({ rows }: Class): number => Number(mean(pick(marks, rows)).toPrecision(12));
  return {
    labels: ranked.map(({ label }) => label),
    marks: ordered ? ranked.map(markOfClass) : [],
    classes,
  };
}

/** A scheme's marks, if it has any. In format 1, labels that are all numbers are their own marks. */
export function marksOf({ labels, marks = labels.map(markOf) }: Scheme): number[] | undefined {
  return marks.length === 0 || marks.some(Number.isNaN) ? undefined : marks;
}

/** Refuses a scheme that labels in the scheme `own` cannot be merged into. */
export function checkWay(wanted: Way, own: Way | undefined): void {
  if (![5, 3, 2].includes(wanted))
    throw new AssessError("bad-way", `"way" must be 5, 3 or 2, not ${wanted}.`);
  if (own !== undefined && wanted <= own) return;
  const labels = own ? `${own}-way labels` : "labels that are not SRA's";
  throw new AssessError("bad-way", `There is no ${wanted}-way form of ${labels}. Leave "way" out.`);
}

function labelText(label: string | number, row: number): string {
  const text = typeof label === "string" || Number.isFinite(label) ? String(label).trim() : "";
  if (text !== "") return text;
  throw new AssessError(
    "bad-labels",
    `Answer ${row + 1} has no label. Grade it, or leave it out of training.`,
  );
}

function checkCount(classes: readonly Class[]): void {
  if (classes.length >= 2 && classes.length <= MOST_NAMES) return;
  const names = classes.filter(({ label }) => classes.length < 2 || Number.isNaN(markOf(label)));
  const some = names.slice(0, 3).map(({ label }) => `"${label.slice(0, 40)}"`);
  throw new AssessError(
    "bad-labels",
    `Training needs marks, or from 2 to ${MOST_NAMES} different labels, and these rows have ${classes.length} (${some.join(", ")}). Check which column holds the label.`,
  );
}

/**
 * Names go by how close their answers are to the references. Numbers, which come from the lowest
 * up, go by size unless the answers clearly say otherwise: 0 may be a code for right, and some
 * school systems give 1 to the best work.
 */
function bestFirst(classes: Class[], inputs: readonly AnswerInput[], numeric: boolean): Class[] {
  // With nothing to compare with, a longer answer tends to be a better one.
  const closeness = inputs.map((input) =>
    hasReference(input)
      ? compare(input).matches[0].closeness
      : Math.log1p(input.answer.length) / 1000,
  );
  const merit = (...some: Class[]): number =>
    mean(
      pick(
        closeness,
        some.flatMap(({ rows }) => rows),
      ),
    );
  const byMerit = classes.toSorted((a, b) => merit(b) - merit(a) || (a.label < b.label ? -1 : 1));
  if (!numeric) return byMerit.toSorted((a, b) => standing(a.label) - standing(b.label));
  const half = classes.length >> 1;
  const reversed = merit(...classes.slice(0, half)) > merit(...classes.slice(-half)) + CLEAR_GAP;
  const bySize = reversed ? classes : classes.toReversed();
  const mayBeCodes =
    classes.length <= MOST_CODES && classes.every(({ label }) => /^\d+$/.test(label));
  const [best, first] = [byMerit[0], bySize[0]];
  const enough = Math.min(best.rows.length, first.rows.length) >= 2;
  return mayBeCodes && enough && merit(best) > merit(first) + CLEAR_GAP ? byMerit : bySize;
}

/** Names that SRA knows need no evidence: correct comes first, and incorrect last. */
function standing(label: string): number {
  const known = canonicalSraLabel(label);
  return Number(known === "incorrect") - Number(known === "correct");
}
