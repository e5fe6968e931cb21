import type { Scenario } from "@chalkmark/metrics-sra";

/** One label in a file of gold labels or of predictions. */
export interface LabelRow {
  id?: string;
  /** Empty where the file has none. */
  label: string;
  /** Ids repeat from one dimension to the next, so each is joined apart. */
  dimension?: string;
  testSet?: TestSetName;
  /** The question or dialogue, which intervals resample whole. */
  group?: string;
  /** The question, and the answer or response, for a reader of the report. */
  context?: string;
  text?: string;
  /** One for each of the file's `classes`, or NaN where a class does not apply to the row. */
  probabilities?: number[];
  confidence?: number;
}

export interface LabelFile {
  name: string;
  rows: LabelRow[];
  /** The labels that have a `p_<label>` column. */
  classes: string[];
}

export interface TestSetName {
  name: string;
  corpus?: "beetle" | "scientsbank";
  scenario?: Scenario;
  isTraining?: boolean;
}

/** A test set or dimension: gold rows, and a prediction for each. */
export interface Matched extends TestSetName {
  gold: LabelRow[];
  predicted: LabelRow[];
}

/** Where a command's warnings go. */
export type Warn = (message: string) => void;
