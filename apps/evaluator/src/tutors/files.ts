import type { TutorResponse as ModelInput } from "@chalkmark/assess";
import {
  type Annotation,
  appendColumns,
  type ResponseTable,
  type TutorResponse,
  tableFormat,
  writeSubmission,
  writeTable,
} from "@chalkmark/corpora";

/** What a command adds to each response: as table columns, and as a submission's annotation. */
export interface Results {
  columns: string[];
  rows: (string | number | boolean)[][];
  annotations: Annotation[];
}

/** What the readers call the tutor where a file names none. */
export const UNNAMED: string = "tutor";

/** Whether a name is one of those that hide the authors in MRBench's test set. */
export function isStandIn(tutor: string): boolean {
  return /^Tutor_\d+$/.test(tutor);
}

/** All that a model may see of a response. `file` keeps different files' dialogues apart. */
export function modelInput(
  { history, response, dialogue }: TutorResponse,
  file: number = 0,
): ModelInput {
  return { history, response, dialogueId: `${file}:${dialogue}` };
}

/** MRBench to JSON gives a submission; anything else, the file's own columns and then the results. */
export async function writeResults(
  path: string,
  table: ResponseTable,
  results: Results,
): Promise<void> {
  if (table.mrbench && tableFormat(path) === "json") {
    return writeSubmission(path, table.mrbench, results.annotations);
  }
  await writeTable(path, {
    columns: appendColumns(table.columns, results.columns),
    rows: table.rows.map((cells, row) => [...cells, ...results.rows[row]]),
  });
}
