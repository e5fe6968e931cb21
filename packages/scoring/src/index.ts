export type { BaselineOptions } from "./compare/baselines.ts";
export { type CompareFilesOptions, compareFiles } from "./compare/compare-files.ts";
export { asCsv, asLatex, asMarkdown, plainTable } from "./compare/formats.ts";
export { legend } from "./compare/notes.ts";
export { comparisonTables, type MarkedTable, measureName } from "./compare/tables.ts";
export type { Comparison, RunResult, SchemeResult, Standing } from "./compare/types.ts";
export { ScoringError } from "./errors.ts";
export type { SetResult } from "./measure/measure.ts";
export type { ScoredRows } from "./measure/rows.ts";
export {
  classTable,
  confusionTable,
  notesOn,
  summaryTables,
  type Table,
} from "./measure/tables.ts";
export { METRICS } from "./metrics.ts";
export type { ScoringOptions, Unit } from "./options.ts";
export { inPaperOrder, testSetName } from "./read/test-sets.ts";
export type { TestSetName } from "./read/types.ts";
export { type FileScores, type ScoreFilesOptions, scoreFiles } from "./score-files.ts";
