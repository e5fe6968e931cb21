import { indicesByKey, mean, pick, range, sum } from "@chalkmark/internal";
import { collapseLabel, SRA_LABELS, type Way, wayOf } from "@chalkmark/metrics-sra";
import { AssessError } from "../engine/errors.ts";
import type { Probabilities } from "../engine/member.ts";
import { compare } from "./reading/comparison.ts";
import type { AnswerInput } from "./types.ts";

export interface Scheme {
  /** SRA's labels, or the user's own from the best to the worst. */
  labels: string[];
  way?: Way;
}

/** How likely each of a scheme's labels is, given each of SRA's five: [5][label]. */
export type Translation = number[][];

const MOST_LABELS = 50;
/** How good an answer each of SRA's five labels stands for. */
const MERIT: readonly number[] = [1, 0.5, 0, 0, 0];

/** Finds the scheme that training labels come from, and each row's place in it. */
export function readLabels(
  given: readonly (string | number)[],
  inputs: readonly AnswerInput[],
  wanted?: Way,
): Scheme & { classes: number[] } {
  const names = given.map(labelText);
  const found = wayOf(names);
  if (wanted !== undefined) checkWay(wanted, found);
  const way = wanted ?? found;
  const spelled = way ? names.map((name) => collapseLabel(name, way)) : unifySpellings(names);
  const rows = indicesByKey<string>(spelled);
  if (rows.size < 2 || rows.size > MOST_LABELS) {
    const some = [...rows.keys()]
      .slice(0, 3)
      .map((label) => `"${label.slice(0, 40)}"`)
      .join(", ");
    throw new AssessError(
      "bad-labels",
      `Training needs from 2 to ${MOST_LABELS} different labels, and these rows have ${rows.size}${some && ` (${some})`}. Check which column holds the label.`,
    );
  }
  const labels: string[] = way ? [...SRA_LABELS[way]] : bestFirst(rows, inputs);
  return { labels, way, classes: spelled.map((label) => labels.indexOf(label)) };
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

function pointsOf(label: string): number {
  return /^-?\d*[.,]?\d+$/.test(label) ? Number(label.replace(",", ".")) : Number.NaN;
}

/** "Good" and "good" are one label, as are "1" and "1.0". The first spelling stands. */
function unifySpellings(names: readonly string[]): string[] {
  const spellings = new Map<string | number, string>();
  return names.map((name) => {
    const key = Number.isNaN(pointsOf(name)) ? name.toLowerCase() : pointsOf(name);
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) as string;
  });
}

/** Points go by size, and names by how close their answers are to the references. */
function bestFirst(rows: Map<string, number[]>, inputs: readonly AnswerInput[]): string[] {
  const closeness = inputs.map((input) => compare(input).matches[0].closeness);
  const merit = (labels: readonly string[]): number =>
    mean(
      pick(
        closeness,
        labels.flatMap((label) => rows.get(label) ?? []),
      ),
    );
  const labels = [...rows.keys()].sort();
  if (labels.some((label) => Number.isNaN(pointsOf(label))))
    return labels.sort((a, b) => merit([b]) - merit([a]));
  labels.sort((a, b) => pointsOf(b) - pointsOf(a));
  // Some school systems give 1 to the best work.
  const half = Math.floor(labels.length / 2);
  const ranks =
    pointsOf(labels[labels.length - 1]) > 0 &&
    merit(labels.slice(-half)) > merit(labels.slice(0, half)) + 0.2;
  return ranks ? labels.reverse() : labels;
}

/** SRA's labels merged into a scheme, or spread along the user's own by their order. */
export function translationOf({ labels, way }: Scheme): Translation {
  return SRA_LABELS[5].map((label, at) => {
    if (way) return labels.map((each) => Number(each === collapseLabel(label, way)));
    const place = (1 - MERIT[at]) * (labels.length - 1);
    return labels.map((_, own) => Math.max(0, 1 - Math.abs(own - place)));
  });
}

export function translate(fiveWay: Probabilities, translation: Translation): Probabilities {
  return fiveWay.map((row) =>
    translation[0].map((_, label) => sum(row.map((each, from) => each * translation[from][label]))),
  );
}

/** Learns, by expectation–maximisation from `translationOf`, what SRA's labels mean in the user's own. */
export function fitTranslation(
  scheme: Scheme,
  fiveWay: Probabilities,
  classes: readonly number[],
): Translation {
  let translation = translationOf(scheme);
  if (scheme.way) return translation;
  const prior = translation.map((row) => row.map((each) => 2 * each + 0.5 / row.length));
  let counts = prior;
  for (const _ of range(20)) {
    translation = counts.map((row) => row.map((count) => count / sum(row)));
    counts = prior.map((row) => [...row]);
    for (const [row, label] of classes.entries()) {
      const joint = fiveWay[row].map((each, from) => each * translation[from][label]);
      for (const [from, each] of joint.entries()) counts[from][label] += each / sum(joint);
    }
  }
  return translation;
}
