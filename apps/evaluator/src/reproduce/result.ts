import type { Interval } from "@chalkmark/metrics-sra";
import type { Section } from "../report/index.ts";
import type { Table } from "../shell/text-table.ts";

/** A figure that an experiment is judged by, with its 95% interval. */
export interface Headline extends Interval {
  name: string;
  accuracy: number;
  /** The paper's figure, and what it is. */
  published?: number;
  source?: string;
}

/** The scores of one system on one set of rows, and the file that holds its predictions. */
export interface Scored {
  name: string;
  system: string;
  n: number;
  accuracy: number;
  macroF1: number;
  weightedF1: number;
  file: string;
}

export interface TitledTable extends Table {
  title: string;
  caption?: string;
}

/** One result, as a table for the terminal and as charts for the report. */
export interface Figure {
  table: TitledTable;
  section: Section;
}

/** All that an experiment found. */
export interface Findings {
  title: string;
  notes: string[];
  headlines: Headline[];
  results: Scored[];
  tables: TitledTable[];
  /** The members and combiners that were run. */
  settings: unknown;
  submission?: string;
  /** Charts for the report. They are not in the JSON. */
  sections: Section[];
}
