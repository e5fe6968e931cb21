import type { TutorResponse as ModelInput } from "@chalkmark/assess";
import {
  type Annotation,
  appendColumns,
  type ResponseTable,
  readResponses,
  type TutorResponse,
  tableFormat,
  writeSubmission,
  writeTable,
} from "@chalkmark/corpora";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";

export interface ResponseFlags
  extends Pick<SharedOptions, "column" | "sheet" | "encoding" | "labels"> {
  turns?: "last" | "all";
}

/** What a command adds to each response: as table columns, and as a submission's annotation. */
export interface Results {
  columns: string[];
  rows: (string | number | boolean)[][];
  annotations: Annotation[];
}

export function readResponseFile(
  path: string,
  { column, sheet, turns, dimensions, encoding, labels }: ResponseFlags & { dimensions?: string[] },
  terminal: Terminal,
): Promise<ResponseTable> {
  const onWarning = (message: string): void => terminal.warn(message);
  return readResponses(path, {
    columns: column,
    sheet,
    turns,
    dimensions,
    encoding,
    labels,
    onWarning,
    signal: terminal.signal,
  });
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

/** A probability as a file holds it. */
export function rounded(probability: number): number {
  return Math.round(probability * 1e6) / 1e6;
}
