// Measures marking by real rubrics, which have no address that `reproduce` could fetch them from.
// Usage: tsx packages/marking/scripts/measure-rubrics.ts DATA_FOLDER [--develop] [--judge]
// A sample of 100 answers to each ASAP-SAS question was used in development. `--develop` scores those.
// Otherwise all the others are scored, or with `--judge` the next 20.

import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { openJudge } from "@chalkmark/assess";
import { cacheFolder, openTable } from "@chalkmark/corpora";
import { createRandom, indicesByKey, mean, pick, shuffle } from "@chalkmark/internal";
import { cohenKappa } from "@chalkmark/metrics-sra";
import { type ClassOptions, openClass, type StudentAnswer } from "../src/index.ts";

type Row = StudentAnswer & { truth: number };

const [DEVELOPED, JUDGED] = [100, 20];
const [data = ".", ...flags]: string[] = process.argv.slice(2);

async function records(name: string): Promise<Record<string, string>[]> {
  const table = await openTable(join(data, "rubrics", name));
  const found: Record<string, string>[] = [];
  for await (const { cells } of table.rows())
    found.push(
      Object.fromEntries(table.columns.map((column, at) => [column, String(cells[at] ?? "")])),
    );
  return found;
}

async function keyed(name: string, markColumn: string): Promise<Row[]> {
  const keys = new Map((await records(`${name}-key.csv`)).map((key) => [key.question_id, key]));
  return (await records(`${name}-answers.csv`)).map((row) => {
    const {
      question_id: questionId,
      question,
      out_of: outOf,
      ...references
    } = keys.get(row.question_id) ?? {};
    return {
      questionId,
      question,
      outOf,
      references: Object.values(references),
      answer: row.answer,
      truth: Number(row[markColumn]),
    };
  });
}

async function german(): Promise<Row[]> {
  const rows = JSON.parse(await readFile(join(data, "rubrics", "alice-trial.json"), "utf8"));
  return rows.map(
    ({ question_id: questionId, question, answer, rubric, score }: Record<string, string>) => ({
      ...{ questionId, question, answer, references: [JSON.stringify(rubric)] },
      truth: ["Incorrect", "Partially correct", "Correct"].indexOf(score),
    }),
  );
}

function part(rows: readonly Row[], from: number, to?: number): Row[] {
  return [...indicesByKey(rows.map(({ questionId }) => questionId)).values()].flatMap((own, seed) =>
    pick(rows, shuffle(own, createRandom(seed)).slice(from, to)),
  );
}

async function report(name: string, rows: readonly Row[], options: ClassOptions): Promise<void> {
  const marking = await openClass(rows, options);
  const line = (when: string): void => {
    const open = marking
      .results()
      .flatMap((result, row) =>
        result.markedBy === "teacher" ? [] : { ...result, ...rows[row], outOf: result.outOf },
      );
    const [given, truths] = [
      open.map(({ mark, outOf }) => mark / outOf),
      open.map(({ truth, outOf }) => truth / outOf),
    ];
    const figures = {
      exact: mean(open.map(({ mark, truth }) => Number(mark === truth))),
      confidence: mean(open.map(({ confidence }) => confidence)),
      "always zero": mean(truths.map((share) => Number(share === 0))),
      "mean error": mean(given.map((share, row) => Math.abs(share - truths[row]))),
      bias: mean(given) - mean(truths),
      kappa: cohenKappa(truths, given, { weights: "quadratic" }),
    };
    const text = Object.entries(figures).map(([figure, value]) => `${figure} ${value.toFixed(3)}`);
    console.log(`${name}, ${when} (${open.length} unmarked): ${text.join(", ")}`);
  };
  line("none marked");
  for (let round = 0; round < 3; round++) {
    for (const { index } of marking.questions)
      for (const row of marking.next(index)) marking.setMark(row, rows[row].truth);
  }
  line("three marked in each question");
}

const judge: ClassOptions["judge"] = flags.includes("--judge")
  ? await openJudge("local", { folder: join(dirname(cacheFolder()), "answers") })
  : undefined;
const asap: Row[] = await keyed("asap", "mark");
if (flags.includes("--develop")) await report("ASAP-SAS", part(asap, 0, DEVELOPED), { judge });
else await report("ASAP-SAS", part(asap, DEVELOPED, judge && DEVELOPED + JUDGED), { judge });
if (!judge && !flags.includes("--develop")) {
  await report("Operating systems", await keyed("os", "mark_1"), {});
  await report("German", await german(), {});
}
