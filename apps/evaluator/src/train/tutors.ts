import {
  type TutorResponse as ModelInput,
  trainAssessor,
  trainIdentifier,
} from "@chalkmark/assess";
import { dimensionName, type TutorResponse } from "@chalkmark/corpora";
import { ChalkmarkError } from "@chalkmark/internal";
import { isStandIn, modelInput, readResponseFile, UNNAMED } from "../tutors/files.ts";
import type { Fitted, TrainJob } from "./fitted.ts";
import { labelledOnly } from "./labelled.ts";

/** The task that learns every dimension in the files with one model. */
const ALL: string = "dimensions";
const IDENTITY: string = "identity";

type Row = ModelInput & { tutor: string; labels: Record<string, string> };

export async function fitTutors(job: TrainJob): Promise<Fitted> {
  const task = dimensionName(job.task);
  const rows = await readAll(job.files, job, (responses, file) =>
    task === IDENTITY ? attributed(responses, file, job) : assessed(responses, file, job),
  );
  const extra = job.options.unlabelled;
  const unlabelled = extra && (await readAll(extra, job, (responses) => responses));
  const settings = { ...job.settings, unlabelled };
  const model =
    task === IDENTITY
      ? await trainIdentifier(rows, settings)
      : await trainAssessor(rows, { ...settings, dimensions: task === ALL ? undefined : [task] });
  return {
    model,
    noun: "response",
    groups: rows.map(({ history, response }) => history || response),
    details: { Response: rows.map(({ response }) => response) },
  };
}

async function readAll(
  files: readonly string[],
  { task, options, terminal }: TrainJob,
  select: (responses: TutorResponse[], file: string) => TutorResponse[],
): Promise<Row[]> {
  const dimensions = [ALL, IDENTITY].includes(dimensionName(task)) ? [] : [task];
  const byFile: Row[][] = [];
  for (const [index, file] of files.entries()) {
    const { responses } = await readResponseFile(file, { ...options, dimensions }, terminal);
    byFile.push(
      select(responses, file).map((response) => ({
        ...modelInput(response, index),
        tutor: response.tutor,
        labels: Object.fromEntries([...response.labels].filter(([name]) => name !== IDENTITY)),
      })),
    );
  }
  return byFile.flat();
}

/** A submission names authors in its annotations, and other files in their keys or a column. */
function attributed(
  responses: TutorResponse[],
  file: string,
  { terminal }: TrainJob,
): TutorResponse[] {
  const named = responses.map((one) => ({ ...one, tutor: one.labels.get(IDENTITY) ?? one.tutor }));
  const advice =
    "Stand-ins such as Tutor_1 name nobody: give such a file with --unlabelled. " +
    "Name a table's column with --column tutor=HEADER.";
  const isNamed = ({ tutor }: TutorResponse): boolean => tutor !== UNNAMED && !isStandIn(tutor);
  return labelledOnly(named, isNamed, { file, what: "a tutor's name", advice }, terminal);
}

/** Responses without the label stay, since the others in their dialogue are read beside them. */
function assessed(
  responses: TutorResponse[],
  file: string,
  { task, terminal }: TrainJob,
): TutorResponse[] {
  const wanted = dimensionName(task);
  const present = new Set(responses.flatMap(({ labels }) => [...labels.keys()]));
  present.delete(IDENTITY);
  if (wanted !== ALL && present.size > 0 && !present.has(wanted)) {
    throw new ChalkmarkError(
      "no-labels",
      `${file} has no labels for "${task}". Its tasks are: ${[IDENTITY, ALL, ...present].join(", ")}.`,
    );
  }
  const hasLabel = ({ labels }: TutorResponse): boolean =>
    (wanted === ALL ? [...present] : [wanted]).some((name) => labels.has(name));
  const advice =
    "Name its column with --column DIMENSION=HEADER. For students' answers, the task is answers.";
  labelledOnly(responses, hasLabel, { file, what: `a label for ${task}`, advice }, terminal);
  return responses;
}
