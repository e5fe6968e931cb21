import { join } from "node:path";
import { type Answer, readAnswers, writeTable } from "@chalkmark/corpora";
import { createRandom } from "@chalkmark/internal";
import type { Case, Settings, Verdict } from "../harness/case.ts";
import { inRepository, type Run, runCommand } from "../harness/command.ts";

interface Input {
  path: string;
  rows: number;
}

/** Example answers, each with words of others added, so that hardly any two are the same. */
async function writeAnswers(folder: string, rows: number): Promise<Input> {
  const examples = await readAnswers(inRepository("examples/graded.csv"));
  const words = examples.flatMap(({ answer }) => answer.split(" "));
  const random = createRandom(1);
  const word = (): string => words[Math.floor(random() * words.length)];
  function* generate(): Generator<string[]> {
    for (let row = 0; row < rows; row++) {
      const { question = "", references, answer }: Answer = examples[row % examples.length];
      yield [
        String(row),
        question,
        references[0],
        `${answer} ${word()} ${word()} ${word()} ${word()}`,
      ];
    }
  }
  const path = join(folder, `answers-${rows}.csv`);
  await writeTable(path, { columns: ["id", "question", "reference", "answer"], rows: generate() });
  return { path, rows };
}

function grade({ path, rows }: Input): Run {
  return runCommand(["grade", path, "--out", `${path}.out.csv`], rows);
}

const count = (rows: number): string => Math.round(rows).toLocaleString("en");

const coldStart: Case<Input, Run> = {
  title: (): string => "Grade one answer, from a cold start",
  prepare: ({ scratch }: Settings): Promise<Input> => writeAnswers(scratch, 1),
  run: grade,
  goal: {
    text: "under 1 s",
    check: ({ megabytes }: Run, seconds: number): Verdict => ({
      ok: seconds < 1,
      note: `${megabytes.toFixed(0)} MB`,
    }),
  },
};

const throughput: Case<Input, Run> = {
  title: ({ rows }: Input): string => `Grade ${count(rows)} answers, CSV to CSV, with start-up`,
  prepare: ({ scratch, quick }: Settings): Promise<Input> =>
    writeAnswers(scratch, quick ? 2000 : 20_000),
  run: grade,
  goal: {
    text: "6,000 answers a second",
    check: ({ rows }: Run, seconds: number): Verdict => ({
      ok: rows / seconds >= 6000,
      note: `${count(rows / seconds)} a second`,
    }),
  },
};

/** The large file is graded once, for both its memory and its time against a tenth of it. */
const streaming: Case<{ tenth: Run; whole: Input }, Run> = {
  title: ({ whole }: { whole: Input }): string => `Grade ${count(whole.rows)} CSV rows, streamed`,
  async prepare({ scratch, quick }: Settings): Promise<{ tenth: Run; whole: Input }> {
    const rows = quick ? 10_000 : 1_000_000;
    return {
      tenth: grade(await writeAnswers(scratch, rows / 10)),
      whole: await writeAnswers(scratch, rows),
    };
  },
  run: ({ whole }: { whole: Input }): Run => grade(whole),
  goal: {
    text: "under 500 MB, in linear time",
    check({ megabytes }: Run, seconds: number, { tenth }: { tenth: Run }): Verdict {
      const growth = seconds / tenth.seconds;
      const note = `${megabytes.toFixed(0)} MB; ${growth.toFixed(1)} times as long as a tenth of the rows`;
      return { ok: megabytes < 500 && growth < 12, note };
    },
  },
};

export default [coldStart, throughput, streaming];
