import { type Answer, encodeTable, isByPerson, openAnswers, type Source } from "@chalkmark/corpora";
import { ChalkmarkError, range } from "@chalkmark/internal";
import { addColumn } from "../shell/options.ts";
import { counted } from "../shell/text-table.ts";
import { REQUEST_LIMITS } from "./limits.ts";
import type { Body, Labelled } from "./schemas.ts";

/** The answers in an upload. The file's name is only ever shown: nothing is read from disk. */
export async function readUpload(
  { file, key, sheet, encoding, column = [] }: Body<"Upload">,
  reading: { needReferences: boolean; signal: AbortSignal; onWarning(message: string): void },
): Promise<Answer[]> {
  const columns = column.reduce(
    (earlier, pair) => addColumn(pair, earlier),
    new Map<string, string[]>(),
  );
  const options = { key: key && (await sourceOf(key)), sheet, encoding, columns, ...reading };
  const table = await openAnswers(await sourceOf(file), options);
  const answers: Answer[] = [];
  let characters = 0;
  for await (const { answer } of table.rows()) {
    if (!answer) continue;
    // The page takes a file's label as checked, which a model's own is not.
    answers.push(isByPerson(answer.labelledBy) ? answer : { ...answer, label: undefined });
    // A small file can stand for much more text: it may be packed, and its key joins every row.
    characters += JSON.stringify(answer).length;
    if (answers.length > REQUEST_LIMITS.rows)
      throw tooMuch(file, counted(REQUEST_LIMITS.rows, "answer"));
    if (characters > REQUEST_LIMITS.bytes)
      throw tooMuch(file, `${REQUEST_LIMITS.bytes / 2 ** 20} MB of text`);
  }
  if (answers.length > 0) return answers;
  throw new ChalkmarkError("empty", `${file.name}: it has headers but no answers.`);
}

/** Labelled answers as CSV, with a column for each reference answer. */
export async function trainingCsv(answers: readonly Labelled[]): Promise<string> {
  const most = answers.reduce((largest, { references }) => Math.max(largest, references.length), 1);
  const referenceColumns = range(most).map((at) =>
    at === 0 ? "reference" : `reference_${at + 1}`,
  );
  const columns = [
    "id",
    "student",
    "question_id",
    "question",
    ...referenceColumns,
    "answer",
    "label",
    "labelled_by",
  ];
  const rows = answers.map(
    ({ id, student, questionId, question, references, answer, label, checked }) => [
      ...[id, student, questionId, question],
      ...range(most).map((at) => references[at]),
      ...[answer, label, checked ? "person" : "model"],
    ],
  );
  const chunks: Uint8Array[] = [];
  for await (const chunk of encodeTable("answers.csv", { columns, rows })) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

async function sourceOf(file: {
  name: string;
  arrayBuffer(): Promise<ArrayBuffer>;
}): Promise<Source> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

function tooMuch({ name }: { name: string }, limit: string): ChalkmarkError {
  const advice = "Split it, or use chalkmark grade, which has no such limit.";
  return new ChalkmarkError(
    "too-large",
    `${name} holds more than the limit of ${limit}. ${advice}`,
  );
}
