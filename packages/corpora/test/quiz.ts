import {
  type AnswersOptions,
  type AnswerTable,
  encodeTable,
  openAnswers,
  type Source,
} from "../src/index.ts";
import { file } from "./files.ts";

export async function rowsOf(table: AnswerTable) {
  const rows = [];
  for await (const row of table.rows()) rows.push(row);
  return rows;
}

/** A line for each row: who, which attempt, what they wrote, and what it is judged against. */
export async function sheet(source: Source, options?: AnswersOptions) {
  return (await rowsOf(await openAnswers(source, options))).flatMap(({ answer, unmarked }) => {
    const row = answer ?? unmarked;
    if (!row) return [];
    const who = `${row.student}${row.attempt === undefined ? "" : ` #${row.attempt}`}`;
    const maximum = row.maximum === undefined ? "" : ` /${row.maximum}`;
    if (answer) return [`${who}: ${answer.answer} ~ ${answer.references.join("|")}${maximum}`];
    return [
      `${who}: ${[unmarked?.why, unmarked?.score].filter((part) => part !== undefined).join(" ")}${maximum}`,
    ];
  });
}

/** A table with a row for each answer, as a command would save it. */
export async function saved(source: Source, options?: AnswersOptions) {
  const table = await openAnswers(source, options);
  const rows = (await rowsOf(table)).map(({ cells }) => cells);
  const chunks = [];
  for await (const chunk of encodeTable("a.csv", { columns: table.columns, rows }))
    chunks.push(chunk);
  return file("saved.csv", Buffer.concat(chunks));
}
