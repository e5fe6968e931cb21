import {
  type AnswersOptions,
  type AnswerTable,
  openAnswers,
  QUIZ_TOOLS,
  readKey,
} from "@chalkmark/corpora";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { counted } from "../shell/text-table.ts";

/** The values of the flags of `addAnswerInputOptions`, and of `--labels`. */
export interface InputOptions
  extends Pick<SharedOptions, "column" | "sheet" | "encoding" | "labels">,
    Pick<AnswersOptions, "tool" | "matchBy"> {
  key?: string;
  keySheet?: string;
}

/** Opens a file of answers as the flags say, and tells the user how it is being read. */
export async function openInput(
  file: string,
  options: InputOptions,
  terminal: Terminal,
  extra: Pick<AnswersOptions, "needReferences" | "onWarning"> = {},
): Promise<AnswerTable> {
  const { keySheet, sheet, column: columns, encoding, labels, tool, matchBy } = options;
  const shared = {
    signal: terminal.signal,
    onWarning: (message: string): void => terminal.warn(message),
    ...extra,
  };
  const key =
    keySheet === undefined
      ? options.key
      : await readKey(options.key ?? file, { ...shared, sheet: keySheet });
  const table = await openAnswers(file, {
    ...shared,
    key,
    sheet,
    columns,
    encoding,
    labels,
    tool,
    matchBy,
  });
  noteRoles(table, terminal);
  return table;
}

/** Says which headers were taken for what, where that is not plain from their names. */
function noteRoles({ roles, wide, tool }: AnswerTable, terminal: Terminal): void {
  if (tool)
    terminal.note(`This is an export from ${QUIZ_TOOLS[tool]}. If it is not, say so with --tool.`);
  const guessed = [...roles]
    .filter(([role, headers]) => headers.join() !== role && !(wide && role === "answer"))
    .map(
      ([role, headers]) => `${role} from ${headers.map((header) => `"${header}"`).join(" and ")}`,
    );
  if (wide) guessed.unshift(`answers from ${counted(wide.questionColumns.length, "column")}`);
  if (guessed.length > 0) terminal.note(`Reading ${guessed.join(", ")}.`);
}
