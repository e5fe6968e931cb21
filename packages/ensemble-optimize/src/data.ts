import { pick, range, sum } from "@chalkmark/internal";
import type { Label } from "@chalkmark/metrics-sra";
import { EnsembleError } from "./errors.ts";

/** (row, class) */
export type Probabilities = readonly ArrayLike<number>[];

/** What a combiner is applied to. */
export interface EnsembleInput {
  /** (member, row, class) */
  members: readonly Probabilities[];
  /** More columns for a stacker (row, column). The other combiners do not read them. */
  features?: readonly ArrayLike<number>[];
}

/** What a combiner is fitted on. The probabilities should be out of fold. */
export interface EnsembleData extends EnsembleInput {
  /** Each row's class: one of `classes`, or without those its column, from 0. */
  labels: ArrayLike<Label>;
  /** The label of each column of the probabilities. */
  classes?: readonly Label[];
  /** Rows of one group stay together whenever some are held out. */
  groups?: ArrayLike<string | number>;
}

/** Data whose labels are columns. */
export interface IndexedData extends Omit<EnsembleData, "classes"> {
  labels: ArrayLike<number>;
}

export interface Shape {
  members: number;
  rows: number;
  classes: number;
}

/** Below this a probability counts as this, so that one member's zero is not a veto. */
const FLOOR: number = 1e-6;

export function safeLog(probability: number): number {
  return Math.log(Math.max(probability, FLOOR));
}

export function checkInput({ members, features }: EnsembleInput): Shape {
  if (members.length === 0)
    throw new EnsembleError("bad-input", "members", "There are no members.");
  const rows = members[0].length;
  const classes = members[0][0]?.length ?? 0;
  members.forEach((probabilities, member) => {
    requireRows(`members[${member}]`, probabilities, rows);
    probabilities.forEach((row, index) => {
      const fault = rowFault(row, classes);
      if (!fault) return;
      throw new EnsembleError("bad-input", "members", `Member ${member}, row ${index} ${fault}.`);
    });
  });
  if (features) requireRows("features", features, rows);
  return { members: members.length, rows, classes };
}

/** Checks the data, and turns its labels into columns. */
export function indexData({ classes, ...data }: EnsembleData): IndexedData {
  const shape = checkInput(data);
  if (shape.rows === 0) throw new EnsembleError("bad-input", "members", "There are no rows.");
  requireRows("labels", data.labels, shape.rows);
  if (data.groups) requireRows("groups", data.groups, shape.rows);
  const names: readonly Label[] = classes ?? range(shape.classes);
  const columnOf = new Map(names.map((name, column) => [name, column]));
  if (names.length !== shape.classes || columnOf.size !== shape.classes) {
    const message = `classes must name each of the ${shape.classes} columns once, not ${JSON.stringify(names)}.`;
    throw new EnsembleError("bad-input", "classes", message);
  }
  const labels = Array.from(data.labels, (label, row) => {
    const column = columnOf.get(label);
    if (column !== undefined) return column;
    const rule = classes
      ? `The classes are ${JSON.stringify(classes)}.`
      : `Labels are whole numbers from 0 to ${shape.classes - 1}, unless classes names the columns.`;
    throw new EnsembleError("bad-input", "labels", `Row ${row} has the label ${label}. ${rule}`);
  });
  return { ...data, labels };
}

export function pickInput(
  { members, features }: EnsembleInput,
  rows: ArrayLike<number>,
): EnsembleInput {
  return {
    members: members.map((probabilities) => pick(probabilities, rows)),
    features: features && pick(features, rows),
  };
}

export function pickData<Name extends Label>(
  data: EnsembleData & { labels: ArrayLike<Name> },
  rows: ArrayLike<number>,
): EnsembleData & { labels: Name[] } {
  const groups = data.groups && pick(data.groups, rows);
  return {
    ...pickInput(data, rows),
    labels: pick<Name>(data.labels, rows),
    groups,
    classes: data.classes,
  };
}

/** The members' probabilities, or their logarithms, as one [row, class, member] array. */
export function flatten(members: readonly Probabilities[], logs: boolean): Float64Array {
  const classes = members[0][0]?.length ?? 0;
  const flat = new Float64Array(members[0].length * classes * members.length);
  members.forEach((probabilities, member) => {
    probabilities.forEach((row, index) => {
      for (let label = 0; label < classes; label++) {
        const value = logs ? safeLog(row[label]) : row[label];
        flat[(index * classes + label) * members.length + member] = value;
      }
    });
  });
  return flat;
}

/** Scales values to sum to 1. Zeros alone become equal shares. */
export function normalise(values: readonly number[]): number[] {
  const total = sum(values);
  return values.map((value) => (total > 0 ? value / total : 1 / values.length));
}

function rowFault(row: ArrayLike<number>, classes: number): string | undefined {
  if (row.length !== classes) return `has ${row.length} classes, but the first row has ${classes}`;
  for (let label = 0; label < classes; label++) {
    if (!(row[label] >= 0 && row[label] <= 1 + FLOOR))
      return `holds ${row[label]}, which is not a probability`;
  }
  return undefined;
}

function requireRows(field: string, given: { length: number }, rows: number): void {
  if (given.length === rows) return;
  const message = `${field} has ${given.length} rows, but the first member has ${rows}.`;
  throw new EnsembleError("bad-input", field, message);
}
