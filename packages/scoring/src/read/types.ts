import type { Label, Scenario } from "@chalkmark/metrics-sra";

/** Whether a file is read for its true labels or for its predictions. */
export type Side = "gold" | "predicted";

/** One label in a file of gold labels or of predictions. */
export interface LabelRow {
  /** Its row or record in a table, or its place among the answers of another file, from 1. */
  number: number;
  id?: string;
  /** Whether the id was made up from a dialogue and a tutor, and so may have copies. */
  isMadeUp?: boolean;
  /** A name, or a mark as a number. Absent where the file has none. */
  label?: Label;
  /** Ids repeat from one dimension to the next, so each is joined apart. */
  dimension?: string;
  testSet?: TestSetName;
  /** The question or dialogue, which intervals and tests take whole. */
  group?: string;
  /** The question, and the answer or response, for a reader of the report. */
  context?: string;
  text?: string;
  /** One for each of the file's `classes`, or NaN where a class does not apply to the row. */
  probabilities?: number[];
  confidence?: number;
  /** The mean mark under the run's probabilities. */
  expected?: number;
  /** What each of two people gave. */
  markers?: (Label | undefined)[];
}

/** A file of labels in any format. */
export interface LabelSource {
  name: string;
  /** The labels that have a `p_<label>` column. */
  classes?: Label[];
  /** The headers of two people's labels. */
  markers?: string[];
  /** Reads from the top each time. */
  rows(): AsyncIterable<LabelRow> | Iterable<LabelRow>;
  /**
   * Set where predictions were taken from a field that could be a copy of gold. Gives its name, and
   * then those of other fields that hold such labels.
   */
  rivals?(): Promise<string[]>;
}

export interface TestSetName {
  name: string;
  corpus?: "beetle" | "scientsbank";
  scenario?: Scenario;
  isTraining?: boolean;
}
