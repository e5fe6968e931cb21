export type { JobOptions, Progress } from "@chalkmark/internal";
export { USUAL_HEADERS } from "./answers/headers.ts";
export { openAnswers, readAnswers } from "./answers/open.ts";
export type { AnswerRow, AnswersOptions, AnswerTable } from "./answers/types.ts";
export {
  CLASS_CORPORA,
  type ClassAnswer,
  type ClassCorpus,
  readClassCorpus,
} from "./classes/read.ts";
export * from "./data/index.ts";
export { CorporaError } from "./errors.ts";
export type { ReadOptions, Source } from "./files/source.ts";
export {
  type Gradebook,
  type GradebookEntry,
  type GradebookSystem,
  gradebookTable,
} from "./gradebooks.ts";
export type { KeyEntry } from "./keys/key-index.ts";
export { readKey } from "./keys/read.ts";
export type { KeyOptions } from "./keys/table.ts";
export { isByPerson, type LabelNames, labelReader } from "./labels.ts";
export { LIMITS } from "./limits.ts";
export type { Answer, PartMark, Sitting, StudentIds, Unmarked } from "./records.ts";
export { type LabelLine, readLabelFile, writeLabelFile } from "./semeval/label-files.ts";
export type { SemEvalCorpus, SemEvalSplit } from "./semeval/layout.ts";
export type { SemEvalAnswer } from "./semeval/question.ts";
export { readSemEval, type SemEvalOptions } from "./semeval/read.ts";
export { isForTraining } from "./splits.ts";
export { type Cell, cellText, FormattedNumber, markText } from "./tables/cell.ts";
export { appendColumns } from "./tables/columns.ts";
export { editTables, type TableEdit } from "./tables/edit.ts";
export { type OpenTableOptions, openTable } from "./tables/open.ts";
export { type ColumnMap, findColumn, headerName } from "./tables/roles.ts";
export type { Table, TableContent, TableFormat, TableOptions, TableRow } from "./tables/types.ts";
export {
  encodeTable,
  tableFormat,
  type WriteOptions,
  writeTable,
} from "./tables/write.ts";
export { QUIZ_TOOLS, type QuizTool, quizMaximum } from "./tools/index.ts";
export * from "./tutors/index.ts";
