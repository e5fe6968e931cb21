import { type AnswersOptions, type AnswerTable, openAnswers, QUIZ_TOOLS } from "@chalkmark/corpora";
import type { SharedOptions } from "../shell/options.ts";
import { tableOptions } from "../shell/table-options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { counted } from "../shell/text-table.ts";

const ROWS_FOR_LABELS: number = 5000;

/** Opens a file of answers as the flags say, and tells the user how it is being read. */
export async function openInput(
  file: string,
  options: SharedOptions,
  terminal: Terminal,
  extra: Pick<AnswersOptions, "needReferences" | "onWarning"> = {},
): Promise<AnswerTable> {
  const table = await openAnswers(file, { ...readingOptions(options, terminal), ...extra });
  noteRoles(table, await hasLabels(table), terminal);
  return table;
}

/** The flags that say how to read a file, as the libraries take them. */
export function readingOptions(options: SharedOptions, terminal: Terminal): AnswersOptions {
  const { key, keySheet, tool, matchBy } = options;
  return { ...tableOptions(options, terminal), key, keySheet, tool, matchBy };
}

/** A column such as "Marks" is often still to be filled in. */
async function hasLabels(table: AnswerTable): Promise<boolean> {
  if (!table.roles.has("label")) return false;
  for await (const { answer, number } of table.rows()) {
    if (answer?.label !== undefined || number > ROWS_FOR_LABELS) return true;
  }
  return false;
}

/** Says which headers were taken for what, where that is not plain from their names. */
export function noteRoles(
  { roles, wide, tool }: Pick<AnswerTable, "roles" | "tool"> & { wide?: unknown },
  isLabelled: boolean,
  terminal: Terminal,
): void {
  if (tool)
    terminal.note(`This is an export from ${QUIZ_TOOLS[tool]}. If it is not, say so with --tool.`);
  const guessed = [...roles]
    .filter(([role, headers]) => headers.join() !== role && !(wide && role === "answer"))
    .filter(([role]) => role !== "label" || isLabelled)
    .map(
      ([role, headers]) => `${role} from ${headers.map((header) => `"${header}"`).join(" and ")}`,
    );
  if (wide) guessed.unshift(`answers from ${counted(roles.get("answer")?.length ?? 0, "column")}`);
  if (guessed.length > 0) terminal.note(`Reading ${guessed.join(", ")}.`);
}
