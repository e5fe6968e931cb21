export {
  type ClassFile,
  type ClassFileOptions,
  COMMENT_COLUMN,
  classFileOf,
  type MarkedClass,
  type PlacedAnswer,
  readClassFile,
  unclearMarks,
} from "./class-file.ts";
export { type FeedbackSheetsOptions, feedbackSheets } from "./feedback-sheets.ts";
export {
  type Findings,
  type FindingsOptions,
  findingsOf,
  type QuestionFindings,
} from "./findings.ts";
export { type GradebookOptions, gradebookOf } from "./gradebook.ts";
export { type MarkFileOptions, markFile } from "./mark-file.ts";
export { markedTable, partMarkTexts } from "./marked-table.ts";
export type { HandBackOptions } from "./papers.ts";
export { protectMarks } from "./replacing.ts";
export { encodeMarks, type SaveOptions, saveMarks } from "./save.ts";
export {
  addUnmarked,
  type ClassTotals,
  otherMarkOf,
  type TotalsTable,
  totalsOf,
  totalsTable,
  warnOfTotals,
} from "./totals.ts";
