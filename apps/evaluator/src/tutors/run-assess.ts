import { basename, extname } from "node:path";
import {
  type GateOptions,
  gateTutors,
  MOST_COMPARED,
  NOT_APPLICABLE,
  type Verdict,
} from "@chalkmark/assess";
import { type ResponseTable, tableFormat } from "@chalkmark/corpora";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { writeReport } from "../report/index.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import { modelOptions } from "../shell/model-options.ts";
import type { SharedOptions } from "../shell/options.ts";
import { rounded } from "../shell/rounded.ts";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";
import { assessReport } from "./assess-report.ts";
import { assessText } from "./assess-text.ts";
import { loadAssessors } from "./assessors.ts";
import { isStandIn, type Results, writeResults } from "./files.ts";
import { readLogs } from "./logs.ts";
import { toMarkdown } from "./markdown.ts";
import { readOwnChecks } from "./own-checks.ts";
import { languageWarnings, scopeOf, trainedWarnings } from "./scope.ts";
import type { AssessRun } from "./verdict.ts";

export interface AssessOptions
  extends SharedOptions,
    Pick<GateOptions, "min" | "max" | "baseline" | "attempts" | "maxWords"> {
  model?: string[];
  out?: string[];
  gate?: boolean;
  checks?: string;
}

/** The outputs that hold the verdict. Any other holds the responses. */
const SUMMARIES: ReadonlyMap<string, (run: AssessRun) => Promise<string>> = new Map([
  [".md", async (run: AssessRun): Promise<string> => toMarkdown(run)],
  [".xml", async (run: AssessRun): Promise<string> => (await import("./junit.ts")).toJUnit(run)],
]);

export async function runAssess(
  files: readonly string[],
  options: AssessOptions,
  terminal: Terminal,
): Promise<void> {
  const { model, out = [], report, force, min, max, baseline, attempts, maxWords } = options;
  const inputs = [...files, ...(model ?? []), options.checks];
  await guardOutputs({ inputs, outputs: [...out, report], force }, terminal);
  for (const path of out) checkFormat(path);
  const table = await readLogs(files, options, terminal);
  const checks = options.checks ? await readOwnChecks(options.checks, terminal) : undefined;
  const loading = await modelOptions(options, terminal);
  const assessor = await loadAssessors(model, loading);
  terminal.atEnd(assessor.close);
  const verdict = await gateTutors(table.responses, {
    ...terminal.job,
    ...{ min, max, baseline, attempts, maxWords, judge: loading.judge, checks, assessor },
  });
  const trainedOn = assessor.trainedOn(table.responses);
  const isGate = Boolean(options.gate ?? min ?? max ?? baseline);
  const warnings = [
    ...trainedWarnings(trainedOn, table.responses.length),
    ...warningsOf(table, verdict, isGate),
  ];
  for (const warning of warnings) terminal.warn(warning);

  const scope = scopeOf({ bundled: !model });
  const name = files.map((file) => basename(file)).join(", ");
  const run: AssessRun = { name, scope, warnings, verdict, isGate, replies: table.responses };
  for (const path of out) {
    const summary = SUMMARIES.get(extname(path).toLowerCase());
    if (summary) await writeFileAtomic(path, await summary(run));
    else await writeResults(path, table, resultsOf(verdict));
  }
  if (report) await writeReport(report, assessReport(run));
  const ungated = { passed: undefined, failures: undefined, gates: [] };
  const data = { scope, warnings, trainedOn, ...verdict, ...(!isGate && ungated) };
  await terminal.result(options, data, () => assessText(run, out.length === 0, terminal));
  for (const path of [...out, report]) if (path) terminal.note(`Wrote ${path}.`);
  if (isGate) for (const failure of verdict.failures) terminal.failGate(failure);
}

function checkFormat(path: string): void {
  if (SUMMARIES.has(extname(path).toLowerCase())) return;
  try {
    tableFormat(path);
  } catch (error) {
    throw new UsageError(`${(error as Error).message} For the verdict, use .xml or .md.`);
  }
}

function warningsOf(
  { responses, mrbench }: ResponseTable,
  verdict: Verdict,
  isGate: boolean,
): string[] {
  const warnings = languageWarnings(responses.map(({ response }) => response));
  if (verdict.tutors.length > MOST_COMPARED) {
    warnings.push(
      `There are more than ${MOST_COMPARED} tutors, so they are not compared in pairs.`,
    );
  }
  if (mrbench && responses.every(({ tutor }) => isStandIn(tutor))) {
    warnings.push(
      "Stand-ins such as Tutor_1 may mean another tutor in each dialogue, so their shares say little.",
    );
  }
  const asked = verdict.skipped.filter(({ maximum }) => isGate && maximum === undefined);
  return [...warnings, ...asked.map(({ message }) => message)];
}

function resultsOf({ dimensions, responses }: Verdict): Results {
  return {
    columns: [
      ...dimensions.flatMap(({ name, labels }) => [
        `predicted_${name}`,
        `confidence_${name}`,
        ...labels.map((label) => `p_${name}_${label}`),
      ]),
      ...["findings", "evidence"],
    ],
    rows: responses.map(({ findings, ...reply }) => [
      ...dimensions.flatMap(({ name, labels }) => {
        const { label, confidence, probabilities } = reply.dimensions[name];
        const figures = [confidence, ...labels.map((each) => probabilities[each])];
        return [label, ...figures.map((one) => (label === NOT_APPLICABLE ? "" : rounded(one)))];
      }),
      findings.map(({ check }) => check).join(", "),
      findings.map(({ evidence }) => evidence).join("\n"),
    ]),
    annotations: responses.map(
      (reply) => new Map(dimensions.map(({ name }) => [name, reply.dimensions[name].tuned])),
    ),
  };
}
