import { buffer } from "node:stream/consumers";
import {
  type Answer,
  type AnswerRow,
  type AnswerTable,
  encodeTable,
  isByPerson,
  openAnswers,
  type Source,
} from "@chalkmark/corpora";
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
  return (await rowsWithin(table, REQUEST_LIMITS.bytes)).flatMap(({ answer }) => {
    if (!answer) return [];
    // A caller takes a file's label as checked, which a model's own is not.
    return isByPerson(answer.labelledBy) ? answer : { ...answer, label: undefined };
  });
}

/** An upload's rows, of which some must hold answers, and not too many. */
export async function rowsWithin(table: AnswerTable, mostText: number): Promise<AnswerRow[]> {
  const rows: AnswerRow[] = [];
  let [answers, characters] = [0, 0];
  for await (const row of table.rows()) {
    rows.push(row);
    answers += Number(row.answer !== undefined);
    // A small file can stand for much more text: it may be packed, and its key joins every row.
    characters += JSON.stringify(row.answer ?? row).length;
    if (answers > REQUEST_LIMITS.rows) throw tooMuch(table, counted(REQUEST_LIMITS.rows, "answer"));
    if (characters > mostText) throw tooMuch(table, `${mostText / 2 ** 20} MB of text`);
  }
  if (answers > 0) return rows;
  const isScored = rows.some(({ unmarked }) => unmarked?.why === "other-type");
  const reason = isScored ? "it has no written answers to mark" : "it has headers but no answers";
  throw new ChalkmarkError("empty", `${table.name}: ${reason}.`);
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
  return (await buffer(encodeTable("answers.csv", { columns, rows }))).toString();
}

export async function sourceOf(file: {
  name: string;
  arrayBuffer(): Promise<ArrayBuffer>;
}): Promise<Exclude<Source, string>> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

function tooMuch({ name }: { name: string }, limit: string): ChalkmarkError {
  const advice = "Split it, or use chalkmark mark or grade, which have no such limit.";
  return new ChalkmarkError(
    "too-large",
    `${name} holds more than the limit of ${limit}. ${advice}`,
  );
}
