import { join } from "node:path";
import { writeTable } from "@chalkmark/corpora";
import { createRandom } from "@chalkmark/internal";
import { SRA_LABELS } from "@chalkmark/metrics-sra";
import type { Case, Settings, Verdict } from "../harness/case.ts";
import { type Run, runCommand } from "../harness/command.ts";

interface Input {
  gold: string;
  run: string;
  rows: number;
}

const MARKS: readonly number[] = [0, 0.25, 0.5, 0.75, 1];

/** Gold with long ids and texts, and a run in the reverse order that is right in three rows of four. */
async function writeFiles(
  { scratch, quick }: Settings,
  labels: readonly (string | number)[],
): Promise<Input> {
  const rows = quick ? 10_000 : 1_000_000;
  const random = createRandom(1);
  const shared = (row: number): string[] => [
    `submission-${String(row).padStart(25, "0")}`,
    `question-${row % 5000}`,
    `The bulb lights because path ${row} is closed`,
  ];
  function* golds(): Generator<(string | number)[]> {
    for (let row = 0; row < rows; row++) yield [...shared(row), labels[row % labels.length]];
  }
  function* predictions(): Generator<(string | number)[]> {
    for (let row = rows - 1; row >= 0; row--) {
      const chosen = (row + Number(row % 4 === 0)) % labels.length;
      const rest = Math.ceil(1500 * random()) / 10_000;
      const shares = labels.map((_, at) => (at === chosen ? 1 - 4 * rest : rest).toFixed(4));
      const mean = typeof labels[0] === "number" ? random().toFixed(4) : "";
      yield [...shared(row), labels[chosen], mean, ...shares];
    }
  }
  const [gold, run] = ["gold.csv", "run.csv"].map((name) => join(scratch, name));
  const columns = ["id", "question_id", "answer"];
  await writeTable(gold, { columns: [...columns, "label"], rows: golds() });
  await writeTable(run, {
    columns: [...columns, "predicted", "expected", ...labels.map((label) => `p_${label}`)],
    rows: predictions(),
  });
  return { gold, run, rows };
}

function scoring(kind: string, labels: readonly (string | number)[]): Case<Input, Run> {
  return {
    title: ({ rows }: Input): string =>
      `Score ${rows.toLocaleString("en")} rows of ${kind} with probabilities, joined on id`,
    prepare: (settings: Settings): Promise<Input> => writeFiles(settings, labels),
    run: ({ gold, run, rows }: Input): Run => runCommand(["score", gold, run], rows),
    goal: {
      text: "under 300 MB",
      check: ({ megabytes }: Run): Verdict => ({
        ok: megabytes < 300,
        note: `${megabytes.toFixed(0)} MB`,
      }),
    },
  };
}

export default [scoring("labels", SRA_LABELS[5]), scoring("marks", MARKS)];
