import { trainAssessor, trainIdentifier } from "@chalkmark/assess";
import {
  dimensionName,
  isByPerson,
  isForTraining,
  readResponses,
  type TutorResponse,
} from "@chalkmark/corpora";
import { ChalkmarkError } from "@chalkmark/internal";
import { tableOptions } from "../shell/table-options.ts";
import { isStandIn, modelInput, UNNAMED } from "../tutors/files.ts";
import type { Fitted, TrainJob } from "./fitted.ts";
import { grouping } from "./grouping.ts";
import { hasTransformers } from "./options.ts";
import { checkLabels, learnable, type Need, type Offered } from "./select.ts";

/** The task that learns every dimension in the files with one model. */
const ALL: string = "dimensions";
const IDENTITY: string = "identity";

type Row = TutorResponse & Offered & { id: string; group?: string };

/** A submission names authors in its annotations, and other files in their keys or a column. */
const AUTHOR: Need<Row> = {
  labelOf: ({ labels, tutor }: Row): string | undefined =>
    [labels.get(IDENTITY) ?? tutor].find((name) => name !== UNNAMED && !isStandIn(name)),
  what: "a tutor's name",
  advice:
    "Stand-ins such as Tutor_1 name nobody: give such a file with --unlabelled. " +
    "Name a table's column with --column tutor=HEADER.",
};

export async function fitTutors(job: TrainJob): Promise<Fitted> {
  const task = dimensionName(job.task);
  const need = task === IDENTITY ? AUTHOR : labelNeed(task);
  const byFile: Row[][] = [];
  for (const [index, file] of job.files.entries()) {
    const all = await read(file, index, job);
    if (task !== IDENTITY) checkTask(all, job.task);
    const kept = learnable(all, need, job.terminal);
    // Responses without the label stay, since the others in their dialogue are read beside them.
    const beside = ({ split }: Row): boolean => kept.length > 0 && isForTraining(split);
    byFile.push(task === IDENTITY ? kept : all.filter(beside).map(withPersonsLabels));
  }
  const rows = byFile.flat();
  const dimensions = task === ALL ? new Set(rows.flatMap(({ labels }) => [...labels.keys()])) : [];
  for (const each of [need, ...[...dimensions].map(labelNeed)]) checkLabels(rows, each);
  const extra: Row[][] = [];
  for (const [index, file] of (job.options.unlabelled ?? []).entries()) {
    extra.push(
      await read(file, index, { ...job, options: { ...job.options, groupBy: undefined } }),
    );
  }
  if (hasTransformers(job.options.preset)) job.terminal.stopGently();
  const settings = { ...job.settings, unlabelled: extra.flat() };
  const model =
    task === IDENTITY
      ? await trainIdentifier(
          rows.map((row) => ({ ...row, tutor: AUTHOR.labelOf(row) as string })),
          settings,
        )
      : await trainAssessor(rows, { ...settings, dimensions: task === ALL ? undefined : [task] });
  return {
    model,
    noun: "response",
    groups: rows.map(({ history, response }) => history || response),
    names: { id: rows.map(({ id }) => id), dialogue_id: rows.map(({ dialogueId }) => dialogueId) },
    details: { Response: rows.map(({ response }) => response) },
  };
}

async function read(
  file: string,
  index: number,
  { task, options, terminal }: TrainJob,
): Promise<Row[]> {
  const dimensions = [ALL, IDENTITY].includes(dimensionName(task)) ? [] : [task];
  const table = await readResponses(file, { ...tableOptions(options, terminal), dimensions });
  const groupOf = grouping<TutorResponse>(
    options.groupBy,
    { ...table, name: file },
    {
      tutor: ({ tutor }: TutorResponse): string => tutor,
      dialogue_id: ({ dialogueId }: TutorResponse): string => dialogueId,
    },
  );
  return table.responses.map((one, at) => {
    const place = `response ${at + 1}`;
    const id = `${one.dialogueId}/${one.tutor}${one.turn === undefined ? "" : `/${one.turn}`}`;
    return {
      ...one,
      ...modelInput(one, index),
      file,
      place,
      id,
      group: groupOf(one, table.rows[at], place),
    };
  });
}

function labelNeed(task: string): Need<Row> {
  return {
    labelOf: ({ labels }: Row): string | undefined =>
      task === ALL ? [...labels.keys()].find((name) => name !== IDENTITY) : labels.get(task),
    what: `a label for ${task}`,
    advice:
      "Name its column with --column DIMENSION=HEADER. For students' answers, the task is answers.",
  };
}

function withPersonsLabels(row: Row): Row {
  return isByPerson(row.labelledBy) ? row : { ...row, labels: new Map() };
}

function checkTask(rows: readonly Row[], task: string): void {
  const present = new Set(rows.flatMap(({ labels }) => [...labels.keys()]));
  present.delete(IDENTITY);
  if (present.size === 0 || [ALL, ...present].includes(dimensionName(task))) return;
  throw new ChalkmarkError(
    "no-labels",
    `${rows[0].file} has no labels for "${task}". Its tasks are: ${[IDENTITY, ALL, ...present].join(", ")}.`,
  );
}
