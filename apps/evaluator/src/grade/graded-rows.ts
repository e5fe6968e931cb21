import type { Grader } from "@chalkmark/assess";
import {
  type Answer,
  type AnswerRow,
  type AnswerTable,
  type Cell,
  cellText,
} from "@chalkmark/corpora";
import { breathe, type JobOptions, sum } from "@chalkmark/internal";
import type { Way } from "@chalkmark/metrics-sra";
import { UsageError } from "../shell/usage-error.ts";
import { atRow } from "./at-row.ts";
import { gradeCells } from "./columns.ts";
import type { Tally } from "./tally.ts";

/** A row of the input, with a cell for each of `gradeColumns`, or none if it was not graded. */
export interface GradedRow extends AnswerRow {
  added: Cell[];
}

const NOT_ASCII: RegExp = /\P{ASCII}/u;
const BATCH_ROWS: number = 256;

/** The rows of a file with no more characters than this are kept, so that it is parsed only once. */
const MOST_KEPT: number = 2 ** 23;

export interface Checked {
  table: AnswerTable;
  /** Every row again. */
  batches: Iterable<AnswerRow[]> | AsyncIterable<AnswerRow[]>;
  total: number;
  trainedOn: number;
  hasLabels: boolean;
  isAscii: boolean;
}

/**
 * Reads the whole file once, so that a bad row stops the run before any grade is written.
 * Counts the answers, and those that the grader was trained on.
 */
export async function checkAnswers(
  table: AnswerTable,
  grader: Grader,
  job: JobOptions,
): Promise<Checked> {
  let [total, trainedOn, hasLabels, size] = [0, 0, false, 0];
  let isAscii = !NOT_ASCII.test(table.columns.join());
  let hasOthers = false;
  const kept: AnswerRow[][] = [];
  for await (const batch of batches(table.rows())) {
    const rows = batch.filter(({ answer }) => answer);
    try {
      trainedOn += grader.trainedOn(rows.map(({ answer }) => answer as Answer));
    } catch (error) {
      throw atRow(error, (index) => `${table.name}, row ${rows[index].number}`);
    }
    total += rows.length;
    hasOthers ||= batch.some(({ unmarked }) => unmarked?.why === "other-type");
    hasLabels ||= rows.some(({ answer }) => answer?.label !== undefined);
    for (const { cells, answer } of batch) {
      const texts = cells.map(cellText);
      size += sum(texts.map((text) => text.length + 16));
      isAscii &&= ![...texts, ...(answer?.references ?? [])].some((text) => NOT_ASCII.test(text));
    }
    if (size <= MOST_KEPT) kept.push(batch);
    else kept.length = 0;
    if (batch.length < BATCH_ROWS) continue;
    job.onProgress?.({ stage: "Reading", done: total, total: 0 });
    await breathe(job.signal);
  }
  if (total === 0)
    throw new UsageError(
      `${table.name} has headers but no answers to grade.${hasOthers ? " Its questions are of other types, whose scores the command mark adds up." : ""}`,
    );
  return {
    table,
    batches: size <= MOST_KEPT ? kept : batches(table.rows()),
    total,
    trainedOn,
    hasLabels,
    isAscii,
  };
}

/** Grades a table a batch at a time, and adds each grade to the tally. */
export async function* gradedRows(
  checked: Checked,
  grader: Grader,
  tally: Tally,
  { way, signal, onProgress }: JobOptions & { way?: Way },
): AsyncGenerator<GradedRow> {
  for await (const batch of checked.batches) {
    await breathe(signal);
    const answers = batch.flatMap(({ answer }) => (answer ? [answer] : []));
    const grades = await grader.grade(answers, { way, signal });
    let next = 0;
    for (const row of batch) {
      const grade = row.answer && grades[next++];
      if (row.answer && grade) tally.add(row.answer, grade);
      if (row.unmarked) tally.addUnmarked(row, checked.table);
      yield { added: grade ? gradeCells(grade, tally.layout) : [], ...row };
    }
    onProgress?.({ stage: "Grading", done: tally.confidence.length, total: checked.total });
  }
}

async function* batches(rows: AsyncIterable<AnswerRow>): AsyncGenerator<AnswerRow[]> {
  const batch: AnswerRow[] = [];
  for await (const row of rows) if (batch.push(row) === BATCH_ROWS) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}
