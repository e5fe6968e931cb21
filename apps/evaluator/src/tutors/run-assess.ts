import { basename } from "node:path";
import {
  type Assessment,
  checkGates,
  type Dimension,
  MOST_COMPARED,
  resolveMinimums,
  type Summary,
  summarise,
} from "@chalkmark/assess";
import { type TutorResponse, tableFormat } from "@chalkmark/corpora";
import { writeReport } from "../report/index.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import { type ModelFlags, modelOptions } from "../shell/model-options.ts";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { textTable } from "../shell/text-table.ts";
import { assessReport } from "./assess-report.ts";
import { loadAssessors } from "./assessors.ts";
import {
  isStandIn,
  modelInput,
  type ResponseFlags,
  type Results,
  readResponseFile,
  rounded,
  writeResults,
} from "./files.ts";
import { languageWarnings, scopeOf } from "./scope.ts";
import { COMPARISON_NOTE, comparisonTable, listing, responseTable, tutorTable } from "./tables.ts";

export interface AssessOptions
  extends ModelFlags,
    ResponseFlags,
    Pick<SharedOptions, "json" | "out" | "report"> {
  model?: string[];
  min?: [dimension: string, share: number][];
}

export async function runAssess(
  file: string,
  options: AssessOptions,
  terminal: Terminal,
): Promise<void> {
  const { model, out, report } = options;
  await guardOutputs({ inputs: [file, ...(model ?? [])], outputs: [out, report] });
  if (out) tableFormat(out);
  const table = await readResponseFile(file, options, terminal);
  const { responses } = table;
  const { assessments, summary, minimums } = await assessAll(responses, options, terminal);
  const warnings = model ? [] : languageWarnings(responses.map(({ response }) => response));
  if (summary.tutors.length > MOST_COMPARED) {
    warnings.push(
      `There are more than ${MOST_COMPARED} tutors, so they are not compared in pairs.`,
    );
  }
  if (table.mrbench && responses.every(({ tutor }) => isStandIn(tutor))) {
    warnings.push(
      "Stand-ins such as Tutor_1 may mean another tutor in each dialogue, so their shares say little.",
    );
  }
  for (const warning of warnings) terminal.warn(warning);

  const scope = scopeOf({ bundled: !model });
  const listed = responseTable(responses, assessments, summary.dimensions);
  if (out) await writeResults(out, table, resultsOf(assessments, summary.dimensions));
  if (report) {
    const run = { name: basename(file), scope, warnings, summary, responses: listed, minimums };
    await writeReport(report, assessReport(run));
  }
  const gates = checkGates(minimums, summary);
  const each = responses.map(({ dialogueId, tutor, response }, row) => ({
    dialogueId,
    tutor,
    response,
    dimensions: assessments[row],
  }));
  await terminal.result(options, { scope, warnings, ...summary, gates, responses: each }, () =>
    [...(out ? [] : [listing(listed, terminal)]), ...summaryText(summary), scope].join("\n\n"),
  );
  for (const path of [out, report]) if (path) terminal.note(`Wrote ${path}.`);
  for (const { passed, tutor, dimension, share, minimum } of gates) {
    if (passed) continue;
    terminal.failGate(
      `${tutor}'s share of Yes on ${dimension} is ${share.toFixed(3)}, below ${minimum}.`,
    );
  }
}

async function assessAll(
  responses: readonly TutorResponse[],
  options: AssessOptions,
  terminal: Terminal,
): Promise<{ assessments: Assessment[]; summary: Summary; minimums: Map<string, number> }> {
  const assessors = await loadAssessors(options.model, modelOptions(options, terminal));
  try {
    const minimums = resolveMinimums(options.min ?? [], assessors.dimensions);
    const inputs = responses.map((response) => modelInput(response));
    const assessments = await assessors.assess(inputs, terminal.job);
    return {
      assessments,
      minimums,
      summary: summarise(responses, assessments, assessors.dimensions),
    };
  } finally {
    await assessors.close();
  }
}

function summaryText(summary: Summary): string[] {
  const shares = `Each tutor's share of Yes, with its 95% interval:\n${textTable(tutorTable(summary))}`;
  if (summary.comparisons.length === 0) return [shares];
  return [shares, `${COMPARISON_NOTE}\n${textTable(comparisonTable(summary))}`];
}

function resultsOf(assessments: readonly Assessment[], dimensions: readonly Dimension[]): Results {
  return {
    columns: dimensions.flatMap(({ name, labels }) => [
      `predicted_${name}`,
      `confidence_${name}`,
      ...labels.map((label) => `p_${name}_${label}`),
    ]),
    rows: assessments.map((assessment) =>
      dimensions.flatMap(({ name, labels }) => {
        const { label, confidence, probabilities } = assessment[name];
        return [label, rounded(confidence), ...labels.map((each) => rounded(probabilities[each]))];
      }),
    ),
    annotations: assessments.map(
      (one) => new Map(dimensions.map(({ name }) => [name, one[name].label])),
    ),
  };
}
