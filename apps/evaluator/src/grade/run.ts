import { type Grader, loadGrader } from "@chalkmark/assess";
import { type TableContent, tableFormat } from "@chalkmark/corpora";
import { type ClassFile, readClassFile, warnOfTotals } from "@chalkmark/marking/node";
import { SRA_LABELS } from "@chalkmark/metrics-sra";
import { writeReport } from "../report/index.ts";
import { asFlags } from "../shell/as-flags.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import { modelOptions } from "../shell/model-options.ts";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { counted } from "../shell/text-table.ts";
import { UsageError } from "../shell/usage-error.ts";
import type { GradeLayout } from "./columns.ts";
import { deliver } from "./deliver.ts";
import { checkAnswers, gradedRows } from "./graded-rows.ts";
import { openInput, readingOptions } from "./input.ts";
import { gradeResults } from "./output.ts";
import { pointsFor } from "./points.ts";
import { gradeReport } from "./report.ts";
import { longResults, wideResults } from "./result-table.ts";
import { summarise } from "./summary.ts";
import { Tally } from "./tally.ts";

export interface GradeOptions extends SharedOptions {
  out?: string;
  model?: string;
  points?: string[];
  reviewBelow?: number;
  wide?: boolean;
}

type Warn = (message: string) => void;

export async function runGrade(
  file: string,
  options: GradeOptions,
  terminal: Terminal,
): Promise<void> {
  const { model, out, report, encoder, way } = options;
  const format = out === undefined ? undefined : tableFormat(out);
  const marksFrom = (): Promise<ClassFile> =>
    readClassFile(file, { ...readingOptions(options, terminal), onWarning: undefined });
  const outputs = [{ path: out, marksFrom }, report];
  await guardOutputs(
    { inputs: [file, options.key, model], outputs, force: options.force },
    terminal,
  );
  const warnings: string[] = [];
  const warn = (message: string): void => {
    warnings.push(asFlags(message));
    terminal.warn(message);
  };
  // A grader that was trained on a question without references needs none for it.
  const needReferences = model === undefined;
  const table = await openInput(file, options, terminal, { needReferences, onWarning: warn });
  if (options.wide && !table.wide) {
    throw new UsageError(
      `--wide is for tables with a column for each question, and ${file} has a row for each answer.`,
    );
  }
  const onNotice = (notice: string, code?: string): void =>
    code === "not-english" ? warn(notice) : terminal.note(notice);
  const loading = { ...(await modelOptions(options, terminal)), encoder, onNotice };
  const grader = await loadGrader(model, loading);
  terminal.atEnd(() => grader.close());
  const checked = await checkAnswers(table, grader, terminal.job);
  const { total, trainedOn, hasLabels } = checked;
  const known = `${trainedOn} of these ${counted(total, "answer")} are the same as ones that the grader was trained on`;
  if (trainedOn > 0 && hasLabels) warn(`${known}, so scores on them flatter it.`);
  else if (trainedOn > 0) terminal.note(`${known}.`);
  const structured = format ? format.startsWith("json") : options.json;
  const tally = new Tally(
    { ...layoutOf(grader, options), structured },
    way ?? grader.way,
    trainedOn,
  );
  const graded = gradedRows(checked, grader, tally, { ...terminal.job, way });
  const wide = options.wide ? table.wide : undefined;
  const results = wide ? wideResults(wide, graded, tally) : longResults(table, graded, tally);
  warnOfRenamed(wide?.table.columns ?? table.columns, results, warn);
  const output = gradeResults({ ...results, csv: { bom: !checked.isAscii } }, tally);
  if (!(await deliver(output, options, terminal))) return;
  warnOfTally(tally, options, warn);
  if (report === undefined) return;
  const by = model === undefined ? `the bundled ${grader.preset} grader` : model;
  const notes = [
    `Graded by ${by}${options.judge ? ", with a judge" : ""}. Its labels are suggestions: check those that matter.`,
    ...warnings,
  ];
  await writeReport(report, gradeReport(file, tally, summarise(tally), notes));
  terminal.note(`Wrote the report to ${report}.`);
}

function layoutOf(grader: Grader, options: GradeOptions): GradeLayout {
  const { way, points, reviewBelow, model, attempt } = options;
  if (way !== undefined && way > (grader.way ?? 0)) {
    throw new UsageError(
      `This grader's labels (${grader.labels.join(", ")}) have no ${way}-way form. Leave out --way.`,
    );
  }
  const labels = way === undefined ? grader.labels : SRA_LABELS[way];
  return {
    labels,
    reviewBelow,
    attempt,
    points: pointsFor(points, labels, grader.marks),
    trained: model !== undefined,
    marks: grader.marks !== undefined,
  };
}

function warnOfRenamed(original: string[], { columns }: TableContent, warn: Warn): void {
  const renamed = original.flatMap((name, at) =>
    name === columns[at] ? [] : [`"${name}" as "${columns[at]}"`],
  );
  if (renamed.length > 0)
    warn(`results take the names of some columns, so those are kept: ${renamed.join(", ")}.`);
}

function warnOfTally({ totals, foreignLabel }: Tally, { points }: GradeOptions, warn: Warn): void {
  if (foreignLabel !== undefined) {
    const advice = foreignLabel === "incorrect" ? " Add --way 3 or --way 2." : "";
    warn(
      `the file's labels are not compared with the grades: the grader has no "${foreignLabel}".${advice}`,
    );
  }
  if (totals && (points || totals.all.length > 0)) warnOfTotals(totals, warn);
}
