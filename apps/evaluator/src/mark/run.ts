import { parse } from "node:path";
import { type TableContent, tableFormat, writeTable } from "@chalkmark/corpora";
import { sum } from "@chalkmark/internal";
import { writeFileAtomic } from "@chalkmark/internal/node";
import {
  type ClassFile,
  type Findings,
  feedbackSheets,
  findingsOf,
  gradebookOf,
  type MarkedClass,
  markedTable,
  markFile,
  readClassFile,
  saveMarks,
} from "@chalkmark/marking/node";
import { deliver, type Results } from "../grade/deliver.ts";
import { noteRoles, readingOptions } from "../grade/input.ts";
import { writeReport } from "../report/index.ts";
import { asFlags } from "../shell/as-flags.ts";
import { guardOutputs, isSameFile } from "../shell/guard-outputs.ts";
import type { Terminal } from "../shell/terminal.ts";
import { counted } from "../shell/text-table.ts";
import { UsageError } from "../shell/usage-error.ts";
import { openModels, suggestEncoder } from "./models.ts";
import type { MarkOptions, Warn } from "./options.ts";
import { markReport } from "./report.ts";
import { summaryText } from "./summary.ts";

export async function runMark(
  path: string,
  options: MarkOptions,
  terminal: Terminal,
): Promise<void> {
  const { out, report, key, learnFrom = [], gradebook, force, seed, by } = options;
  const { sheets, attempt, feedback } = options;
  const reading = { columns: options.column, encoding: options.encoding };
  if (out !== undefined) tableFormat(out);
  checkFlags(options);
  const warnings: string[] = [];
  const onWarning = (message: string): void => {
    warnings.push(asFlags(message));
    terminal.warn(message);
  };
  let opening: Promise<ClassFile> | undefined;
  const read = (): Promise<ClassFile> => {
    opening ??= readClassFile(path, { ...readingOptions(options, terminal), onWarning });
    return opening;
  };
  const inPlace = gradebook === undefined && (await isSameFile(path, out));
  let isUnchanged = false;
  // `saveMarks` decides about a table, once it knows what the new one holds.
  const mayReplace = (_: string, unchanged: boolean): boolean => {
    isUnchanged = unchanged;
    return unchanged || !gradebook;
  };
  const table = {
    path: out,
    mayReplace,
    marksFrom: gradebook ? undefined : read,
    isUsers: inPlace,
  };
  const inputs = [inPlace ? undefined : path, key, ...learnFrom];
  const outputs = [table, report, sheets];
  await guardOutputs({ inputs, outputs, force }, terminal);

  const file = await read();
  noteRoles(
    file.table,
    file.answers.some(({ label }) => label !== undefined),
    terminal,
  );
  suggestEncoder(file.answers, options, onWarning);
  const models = await openModels(options, terminal);
  const marked = await markFile(file, {
    ...terminal.job,
    ...reading,
    ...models,
    learnFrom,
    onWarning,
  });
  const findings = findingsOf(marked, { by, attempt, seed, onWarning });
  const page =
    sheets &&
    feedbackSheets(marked, { title: options.assignment ?? parse(path).name, attempt, feedback });
  await deliver(
    markResults(marked, findings, { ...options, force: force || isUnchanged }, onWarning),
    { ...options, report: report ?? sheets },
    terminal,
  );
  if (sheets && page) {
    await writeFileAtomic(sheets, page);
    terminal.note(`Wrote the feedback sheets to ${sheets}.`);
  }
  if (report === undefined) return;
  await writeReport(report, markReport(path, findings, warnings));
  terminal.note(`Wrote the report to ${report}.`);
}

function checkFlags(options: MarkOptions): void {
  const { gradebook, assignment, outOf, attempt, feedback, out, sheets } = options;
  if (gradebook && assignment === undefined)
    throw new UsageError("--gradebook needs --assignment, the title of the gradebook's column.");
  if (gradebook && out === undefined)
    throw new UsageError("--gradebook needs --out, the import file to write.");
  if (!gradebook && (assignment ?? outOf) !== undefined)
    throw new UsageError(
      `--${assignment === undefined ? "out-of" : "assignment"} is for --gradebook.`,
    );
  if (!gradebook && sheets === undefined && (attempt ?? feedback) !== undefined)
    throw new UsageError(
      `--${attempt ? "attempt" : "feedback"} is for --gradebook or --sheets. A marked table has every attempt, and all feedback.`,
    );
}

function markResults(
  marked: MarkedClass,
  findings: Findings,
  { gradebook: system, assignment = "", attempt, feedback, outOf, force }: MarkOptions,
  onWarning: Warn,
): Results<Findings> {
  return {
    table: (): TableContent => markedTable(marked),
    async save(out: string): Promise<string> {
      if (!system) {
        await saveMarks(out, marked, { force });
        return `Marked ${counted(findings.n, "answer")} into ${out}.`;
      }
      await writeTable(
        out,
        gradebookOf(marked, { system, assignment, attempt, feedback, outOf, onWarning }),
      );
      const unchecked = sum(
        findings.questions.map(({ markedBy }) => markedBy.model + markedBy.rule),
      );
      return `Wrote the totals to ${out}, to import into ${system}. No person has looked at ${unchecked} of the ${counted(findings.n, "mark")}.`;
    },
    summary: (): Findings => findings,
    text: summaryText,
    preview: (): string =>
      `${summaryText(findings)}\n\nAdd --out marked.xlsx (or .csv) to save the marks.`,
  };
}
