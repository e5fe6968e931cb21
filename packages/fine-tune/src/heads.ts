import { FineTuneError } from "./errors.ts";

/** A row's class. `null` or `undefined` where the row has none. */
export type RowLabel = string | null | undefined;

/** One of several things to predict from the same texts. */
export interface HeadLabels {
  name: string;
  labels: readonly RowLabel[];
  /** Every class, in the order of the outputs. Default: those that occur, sorted. */
  classes?: readonly string[];
}

/** The labels of one head, or of several. */
export type Labels =
  | (Omit<HeadLabels, "name"> & { heads?: undefined })
  | { heads: readonly HeadLabels[]; labels?: undefined; classes?: undefined };

/** One of a classifier's outputs. */
export interface Head {
  name: string;
  classes: string[];
}

/** A head with each row's class index, or `MISSING`. */
export interface Target extends Head {
  codes: Int32Array;
}

export const MISSING = -1;

export function toTargets({ heads, labels, classes }: Labels, rows: number): Target[] {
  if ((heads === undefined) === (labels === undefined) || heads?.length === 0) {
    throw new FineTuneError("bad-input", "labels", "Give either labels or at least one of heads.");
  }
  const given = heads ?? [{ name: "label", labels: labels ?? [], classes }];
  const repeated = firstRepeat(given.map((head) => head.name));
  if (repeated !== undefined) throw headError(repeated, "is given twice");
  return given.map((head) => toTarget(head, rows));
}

/** Weights that give each class the same total over `rows`. A class with no rows gets 0. */
export function balancedWeights({ classes, codes }: Target, rows: readonly number[]): number[] {
  const labelled = rows.filter((row) => codes[row] !== MISSING);
  const counts = classes.map(() => 0);
  for (const row of labelled) counts[codes[row]]++;
  return counts.map((count) => (count === 0 ? 0 : labelled.length / (classes.length * count)));
}

export function headError(name: string, problem: string): FineTuneError {
  return new FineTuneError("bad-input", name, `The head "${name}" ${problem}.`);
}

function toTarget({ name, labels, classes: declared }: HeadLabels, rows: number): Target {
  if (labels.length !== rows) {
    throw headError(name, `has ${labels.length} labels for ${rows} texts`);
  }
  const present = labels.filter((label) => label !== null && label !== undefined);
  const odd = [...present, ...(declared ?? [])].find((label) => typeof label !== "string");
  if (odd !== undefined) throw headError(name, `has the label ${odd}, which is not a string`);
  const classes = declared ? [...declared] : [...new Set(present)].sort();
  const repeated = firstRepeat(classes);
  if (repeated !== undefined) throw headError(name, `lists the class "${repeated}" twice`);
  if (present.length === 0) throw headError(name, "has no labelled rows");
  if (classes.length < 2)
    throw headError(name, `has only the class "${classes[0]}", and needs two`);
  const codeOf = new Map(classes.map((label, code) => [label, code]));
  const codes = Int32Array.from(labels, (label, row) => {
    const code = label === null || label === undefined ? MISSING : codeOf.get(label);
    if (code !== undefined) return code;
    throw headError(
      name,
      `has "${label}" in row ${row}, which is not one of ${classes.join(", ")}`,
    );
  });
  return { name, classes, codes };
}

function firstRepeat(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name).size);
}
