import { type Identification, loadIdentifier } from "@chalkmark/assess";
import { type ResponseTable, tableFormat } from "@chalkmark/corpora";
import { guardOutputs } from "../shell/guard-outputs.ts";
import { type JudgeFlags, judgeOf } from "../shell/judge.ts";
import { type ModelFlags, modelOptions } from "../shell/model-options.ts";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { counted, type Table } from "../shell/text-table.ts";
import { UsageError } from "../shell/usage-error.ts";
import { exclusiveDialogues } from "./constraint.ts";
import {
  modelInput,
  type ResponseFlags,
  type Results,
  readResponseFile,
  rounded,
  UNNAMED,
  writeResults,
} from "./files.ts";
import { languageWarnings, trainedWarnings } from "./scope.ts";
import { listing } from "./tables.ts";

export interface IdentifyOptions
  extends ModelFlags,
    JudgeFlags,
    ResponseFlags,
    Pick<SharedOptions, "json" | "out" | "force"> {
  model?: string;
  constraint: boolean;
}

interface Identified {
  tutors: readonly string[];
  found: Identification[];
  trainedOn: number;
}

export async function runIdentify(
  file: string,
  options: IdentifyOptions,
  terminal: Terminal,
): Promise<void> {
  const { model, out } = options;
  await guardOutputs({ inputs: [file, model], outputs: [out], force: options.force }, terminal);
  if (out) tableFormat(out);
  const table = await readResponseFile(file, options, terminal);
  const { tutors, found, trainedOn } = await identifyAll(table, options, terminal);
  const warnings = [
    ...trainedWarnings(trainedOn, found.length),
    ...(model ? [] : languageWarnings(table.responses.map(({ response }) => response))),
  ];
  for (const warning of warnings) terminal.warn(warning);
  if (out) await writeResults(out, table, resultsOf(tutors, found));

  const scope =
    `The model knows ${tutors.length === 9 ? "nine" : tutors.length} tutors and no others: ` +
    `${tutors.join(", ")}. A text unlike theirs is unknown, but another tutor's reply often gets one of these names.`;
  const constrained = found.filter((one) => one.constrained).length;
  const rule =
    `The rule that no tutor replies twice to a dialogue was applied to ${constrained} of ` +
    `${counted(found.length, "response")}.`;
  const responses = table.responses.map(({ dialogueId, tutor, response }, row) => ({
    dialogueId,
    tutor,
    response,
    ...found[row],
  }));
  await terminal.result(
    options,
    { scope, warnings, trainedOn, tutors, constrained, responses },
    () =>
      [...(out ? [] : [listing(foundTable(table, found), terminal)]), `${rule}\n${scope}`].join(
        "\n\n",
      ),
  );
  if (out) terminal.note(`Wrote ${out}.`);
}

async function identifyAll(
  table: ResponseTable,
  options: IdentifyOptions,
  terminal: Terminal,
): Promise<Identified> {
  const exclusive = exclusiveDialogues(table);
  const inputs = table.responses.map((response) => {
    const input = modelInput(response);
    return exclusive.has(response.dialogue) ? input : { ...input, dialogueId: undefined };
  });
  if (options.judge !== undefined && options.model === undefined) {
    throw new UsageError("identify needs --judge only for a --model that was trained with it.");
  }
  const judge = await judgeOf(options, terminal);
  const identifier = await loadIdentifier(options.model, {
    ...modelOptions(options, terminal),
    judge,
  });
  try {
    const found = await identifier.identify(inputs, {
      ...terminal.job,
      constrain: options.constraint,
    });
    return { tutors: identifier.tutors, found, trainedOn: identifier.trainedOn(inputs) };
  } finally {
    await identifier.close();
  }
}

function foundTable({ responses }: ResponseTable, found: readonly Identification[]): Table {
  return {
    columns: ["dialogue", "listed as", "predicted", "confidence", "response"],
    rows: responses.map(({ dialogueId, tutor, response }, row) => [
      dialogueId,
      tutor === UNNAMED ? "" : tutor,
      found[row].label,
      found[row].confidence.toFixed(3),
      response,
    ]),
  };
}

function resultsOf(tutors: readonly string[], found: readonly Identification[]): Results {
  return {
    columns: ["predicted", "confidence", "constrained", ...tutors.map((tutor) => `p_${tutor}`)],
    rows: found.map(({ label, confidence, constrained, probabilities }) => [
      label,
      rounded(confidence),
      constrained,
      ...tutors.map((tutor) => rounded(probabilities[tutor])),
    ]),
    annotations: found.map(({ closest }) => ({ identity: closest })),
  };
}
