import { basename } from "node:path";
import { type GradedAnswer, markOf, trainGrader } from "@chalkmark/assess";
import type { Answer } from "@chalkmark/corpora";
import { atRow } from "../grade/at-row.ts";
import { openInput } from "../grade/input.ts";
import { UsageError } from "../shell/usage-error.ts";
import type { Fitted, TrainJob } from "./fitted.ts";
import { grouping } from "./grouping.ts";
import { hasTransformers } from "./options.ts";
import { checkLabels, learnable, type Need, type Offered } from "./select.ts";

type Row = Answer & Offered & { group?: string };

const NEED: Need<Row> = {
  labelOf: ({ label }: Row): string | undefined => label,
  what: "a label",
  advice: "Name its column with --column label=HEADER.",
};

export async function fitAnswers(job: TrainJob): Promise<Fitted> {
  const byFile: Row[][] = [];
  for (const file of job.files) byFile.push(learnable(await read(file, job), NEED, job.terminal));
  const rows = byFile.flat();
  checkLabels(rows, NEED);
  const ids = rows.map(
    ({ id, file, place }) => id ?? (byFile.length > 1 ? `${basename(file)} ${place}` : place),
  );
  const answers = rows.map(
    (row, at): GradedAnswer => ({ ...row, id: ids[at], label: NEED.labelOf(row) as string }),
  );
  const { way, blend, preset } = job.options;
  if (hasTransformers(preset)) job.terminal.stopGently();
  const model = await trainGrader(answers, {
    ...job.settings,
    way,
    blend: blend && undefined,
  }).catch((error: unknown) => {
    throw atRow(error, (index) => `${rows[index].file}, ${rows[index].place}`);
  });
  return {
    model,
    noun: "answer",
    groups: rows.map(({ questionId, question, references }) =>
      JSON.stringify([questionId, question, references]),
    ),
    marks: model.marks && answers.map(({ label }) => markOf(String(label))),
    names: {
      id: ids,
      question_id: rows.map(
        ({ questionId, question, references }) => questionId ?? question ?? references[0],
      ),
      student: rows.map(({ student }) => student),
    },
    details: {
      Question: rows.map(({ question, questionId }) => question ?? questionId),
      Reference: rows.map(({ references }) => references[0]),
      Answer: rows.map(({ answer }) => answer),
    },
  };
}

async function read(file: string, { options, terminal }: TrainJob): Promise<Row[]> {
  const table = await openInput(file, options, terminal, { needReferences: false });
  const groupOf = grouping<Answer>(options.groupBy, table, {
    student: ({ student }: Answer): string | undefined => student,
    question: ({ question, questionId, references }: Answer): string =>
      [questionId, question, ...references].join("\0"),
    question_id: ({ questionId }: Answer): string | undefined => questionId,
  });
  const rows: Row[] = [];
  for await (const { number, cells, answer } of table.rows()) {
    const place = `row ${number}`;
    if (answer) rows.push({ ...answer, file, place, group: groupOf(answer, cells, place) });
  }
  if (rows.length > 0) return rows;
  throw new UsageError(`${file} has headers but no answers.`);
}
