import type { AnswersOptions } from "@chalkmark/corpora";
import type { SharedOptions } from "./options.ts";
import type { Terminal } from "./terminal.ts";

type TableOptions = Pick<SharedOptions, "sheet" | "encoding" | "labels"> &
  Pick<AnswersOptions, "columns" | "signal" | "onWarning">;

/** The flags that say how to read any table, as the libraries take them. */
export function tableOptions(flags: SharedOptions, terminal: Terminal): TableOptions {
  const { column: columns, sheet, encoding, labels } = flags;
  return { columns, sheet, encoding, labels, signal: terminal.signal, onWarning: terminal.warn };
}
