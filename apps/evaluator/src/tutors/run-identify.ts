import { type Identification, loadIdentifier } from "@chalkmark/assess";
import { type ResponseTable, readResponses, tableFormat } from "@chalkmark/corpora";
import { guardOutputs } from "../shell/guard-outputs.ts";
import { modelOptions } from "../shell/model-options.ts";
import type { SharedOptions } from "../shell/options.ts";
import { rounded } from "../shell/rounded.ts";
import { tableOptions } from "../shell/table-options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { counted, type Table } from "../shell/text-table.ts";
import { UsageError } from "../shell/usage-error.ts";
import { constrainedInputs } from "./constraint.ts";
import { type Results, UNNAMED, writeResults } from "./files.ts";
import { languageWarnings, trainedWarnings } from "./scope.ts";
import { listing } from "./tables.ts";

export interface IdentifyOptions extends SharedOptions {
  out?: string;
  model?: string;
  constraint: boolean;
}

export async function runIdentify(
  file: string,
  options: IdentifyOptions,
  terminal: Terminal,
): Promise<void> {
  const { model, out, turns, constraint: constrain } = options;
  await guardOutputs({ inputs: [file, model], outputs: [out], force: options.force }, terminal);
  if (out) tableFormat(out);
  const table = await readResponses(file, { ...tableOptions(options, terminal), turns });
  if (options.judge !== undefined && model === undefined) {
    throw new UsageError("identify needs --judge only for a --model that was trained with it.");
  }
  const identifier = await loadIdentifier(model, await modelOptions(options, terminal));
  terminal.atEnd(() => identifier.close());
  const inputs = constrainedInputs(table);
  const found = await identifier.identify(inputs, { ...terminal.job, constrain });
  const [{ tutors }, trainedOn] = [identifier, identifier.trainedOn(inputs)];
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
