import type { Table } from "../shell/text-table.ts";

/** A page of results as plain data. Every string in it is shown as text, never as markup. */
export interface Report {
  title: string;
  /** Sentences under the title: what was run, on what, and how far to trust it. */
  notes?: readonly string[];
  sections: readonly Section[];
}

export interface Section {
  title: string;
  notes?: readonly string[];
  blocks: readonly Block[];
}

export type Block = FiguresBlock | TableBlock | Chart;

export type Chart =
  | ScoresChart
  | ConfusionChart
  | CalibrationChart
  | CoverageChart
  | BarsChart
  | SharesChart
  | HeatmapChart;

export interface Captioned {
  title?: string;
  /** How to read it. */
  caption?: string;
}

/** A row of large headline figures. */
export interface FiguresBlock {
  kind: "figures";
  figures: readonly { name: string; value: string | number; detail?: string }[];
}

export interface TableBlock extends Table, Captioned {
  kind: "table";
}

/** A dot for each score, a line for its interval and a diamond for the published figure. */
export interface ScoresChart extends Captioned {
  kind: "scores";
  /** The axis's name, such as `Macro F1`. */
  measure: string;
  rows: readonly { name: string; value: number; low?: number; high?: number; published?: number }[];
  /** The axis's range. By default it fits the figures. */
  domain?: readonly [number, number];
  /** A value to draw a line at, such as a gate or zero. */
  threshold?: number;
}

export interface ConfusionChart extends Captioned {
  kind: "confusion";
  labels: readonly string[];
  /** `counts[gold][predicted]`. */
  counts: readonly (readonly number[])[];
}

export interface CalibrationChart extends Captioned {
  kind: "calibration";
  bins: readonly { confidence: number; accuracy: number; count: number }[];
}

/** Accuracy against the share of rows decided automatically, most confident first. */
export interface CoverageChart extends Captioned {
  kind: "coverage";
  points: readonly { share: number; accuracy: number }[];
  /** The point that a review threshold gives. */
  chosen?: { share: number; accuracy: number };
  /** There were no gold labels, so accuracy is what the confidences lead one to expect. */
  expected?: boolean;
}

/** A bar for each row, in the order given: feature importance, for example. */
export interface BarsChart extends Captioned {
  kind: "bars";
  measure: string;
  rows: readonly { name: string; value: number }[];
}

/** How each row's items divide among the labels: labels by question, or by tutor. */
export interface SharesChart extends Captioned {
  kind: "shares";
  labels: readonly string[];
  /** One count for each of `labels`. */
  rows: readonly { name: string; counts: readonly number[] }[];
}

/** A shaded grid: tutors by dimension, or importance by member and class. */
export interface HeatmapChart extends Captioned {
  kind: "heatmap";
  rows: readonly string[];
  columns: readonly string[];
  /** `values[row][column]`. */
  values: readonly (readonly number[])[];
  /** Show the values as percentages, shaded from 0 to 1. */
  percent?: boolean;
}
