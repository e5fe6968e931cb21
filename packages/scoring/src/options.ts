import type { ColumnMap, LabelNames, ReadOptions } from "@chalkmark/corpora";
import { type JobOptions, mapOf, option } from "@chalkmark/internal";
import type { Way } from "@chalkmark/metrics-sra";
import { badOption } from "./errors.ts";

/** What intervals resample and tests exchange: whole questions or dialogues, or single rows. */
export type Unit = "question" | "dialogue" | "answer";

/** Gets a warning, and a short code for its kind. */
export type Warn = (message: string, code: string) => void;

/** The options that `scoreFiles` and `compareFiles` share. */
export interface ScoringOptions extends JobOptions {
  /** The header of each role, such as `{ predicted: "Guess" }`. A file uses the one that it has. */
  columns?: ColumnMap;
  /** The name of each coded label, in every file, such as `{ 0: "correct" }`. */
  labels?: LabelNames;
  /** The worksheet to read from an XLSX file. */
  sheet?: string;
  /** A text file's encoding, if it is not UTF-8, UTF-16 or Windows-1252. */
  encoding?: string;
  /** Collapses SRA labels to this scheme. Default: the finest that all the files have. */
  way?: Way;
  /** Keeps only this dimension of tutors' responses. */
  dimension?: string;
  /** Default "question", which also covers dialogues. */
  unit?: Unit;
  /** Default 42. */
  seed?: number;
  onWarning?: Warn;
}

export const SCORING_OPTIONS =
  "columns labels sheet encoding way dimension unit seed onWarning onProgress signal";

/** The options with their defaults filled in. */
export interface Settings extends ScoringOptions {
  columns: ReadonlyMap<string, string | readonly string[]>;
  labels: ReadonlyMap<string, string>;
  unit: Unit;
  seed: number;
  /** Gives each warning once, though the files are read in several passes. */
  warn: Warn;
  /** What the readers of `@chalkmark/corpora` are given. */
  reading: ReadOptions;
}

export function withDefaults(options: ScoringOptions): Settings {
  const { columns, labels, encoding, signal, unit = "question", seed = 42 } = options;
  if (!["question", "dialogue", "answer"].includes(unit)) {
    throw badOption(`Give ${option("unit")} as question, dialogue or answer, not ${unit}.`);
  }
  const said = new Set<string>();
  const warn = (message: string, code: string): void => {
    if (!said.has(message)) options.onWarning?.(message, code);
    said.add(message);
  };
  const onWarning = (message: string): void => warn(message, "reading");
  const reading = { encoding, signal, onWarning };
  return { ...options, columns: mapOf(columns), labels: mapOf(labels), unit, seed, warn, reading };
}
