import { type Encoded, encodeKeys, listOf } from "@chalkmark/internal";
import { commonLength, isLabel } from "./checks.ts";
import { collapseLabel } from "./collapse.ts";
import { MetricsError } from "./errors.ts";
import { type Label, labelsOfWay, type Way } from "./schemes.ts";

/** Which classes there are. With neither option, they are the labels that occur, sorted. */
export interface LabelOptions {
  /** Read the labels as SRA labels, and collapse them to this scheme. */
  way?: Way;
  /** The declared classes, in order. Any other label is an error. */
  labels?: readonly Label[];
}

/** Lets some rows count for more than others. */
export interface WeightOptions {
  /** Each row's weight, 0 or more. A weight of 2 counts the row twice. Default: 1 for every row. */
  sampleWeights?: ArrayLike<number>;
}

interface EncodedLabels {
  labels: Label[];
  /** For each column, each row's index in `labels`. */
  codes: Int32Array[];
}

/** Turns named columns of labels into class indices. */
export function encodeLabels(
  columns: Record<string, ArrayLike<Label>>,
  { way, labels: declared }: LabelOptions,
): EncodedLabels {
  commonLength(columns);
  const names = Object.keys(columns);
  const encoded = Object.values(columns).map((column) => encodeKeys(column));
  const labels = [...(declared ?? (way === undefined ? observed(encoded) : labelsOfWay(way)))];
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  if (indexOf.size < labels.length) {
    throw new MetricsError("bad-option", `labels names a class twice: ${listOf(labels)}.`);
  }
  const classOf = (label: Label): number => {
    if (!isLabel(label)) {
      throw new MetricsError(
        "bad-value",
        `${label} is not a label. Use strings, numbers or booleans.`,
      );
    }
    const index = indexOf.get(way === undefined ? label : collapseLabel(label, way));
    if (index !== undefined) return index;
    throw new MetricsError("unknown-label", `${listOf([label])} is not among ${listOf(labels)}.`);
  };
  return { labels, codes: encoded.map((column, at) => recode(column, names[at], classOf)) };
}

function recode(
  { keys, codes }: Encoded<Label>,
  name: string,
  classOf: (label: Label) => number,
): Int32Array {
  const classes = Int32Array.from(keys, (key, code) => {
    try {
      return classOf(key);
    } catch (error) {
      if (!(error instanceof MetricsError) || error.code === "bad-option") throw error;
      const row = codes.indexOf(code);
      throw new MetricsError(error.code, `Row ${row} of ${name}: ${error.message}`, { row });
    }
  });
  for (let row = 0; row < codes.length; row++) codes[row] = classes[codes[row]];
  return codes;
}

function observed(columns: readonly Encoded<Label>[]): Label[] {
  const labels = [...new Set(columns.flatMap(({ keys }) => keys))];
  const [first] = labels;
  const other = labels.find((label) => isLabel(label) && typeof label !== typeof first);
  if (other !== undefined && isLabel(first)) {
    throw new MetricsError(
      "bad-value",
      `The labels mix ${typeof first}s and ${typeof other}s (${listOf([first, other])}), which never match. Use one kind.`,
    );
  }
  return typeof first === "string" ? labels.sort() : labels.sort((a, b) => Number(a) - Number(b));
}
