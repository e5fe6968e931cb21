import { readSemEval, type SemEvalAnswer } from "@chalkmark/corpora";
import { indicesByKey, pick } from "@chalkmark/internal";
import { type Way, wayOf } from "@chalkmark/metrics-sra";
import { type DataOptions, locateCorpora } from "../data/locate.ts";
import { indicesWhere, LabelFile } from "../score/label-file.ts";
import { labelNamer } from "../score/label-names.ts";
import type { LabelFiles } from "../score/read.ts";
import type { LabelRow } from "../score/types.ts";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";
import type { Run } from "./run-names.ts";

/** The shared task's baselines, which are presets of the grader. */
export const BUILT_IN: readonly string[] = ["majority", "lexical"];

type Flags = DataOptions & { way?: Way; seed: number };

/** Trains a baseline for each corpus and label scheme, as the organisers did, and runs it on gold. */
export async function runBaseline(
  preset: string,
  files: LabelFiles,
  flags: Flags,
  terminal: Terminal,
): Promise<{ run: Run; made: LabelFile[] }> {
  const { training, test } = await answersFor(preset, files, flags, terminal);
  const { trainGrader } = await import("@chalkmark/assess");
  const finest = wayOf(files.gold.labels.others);
  const ways = finest
    ? ([5, 3, 2] as const).filter((way) => way <= Math.min(finest, flags.way ?? 5))
    : [undefined];
  const labelOf = labelNamer();
  const made: LabelFile[] = [];
  for (const way of ways) {
    const rows: LabelRow[] = [];
    for (const [corpus, positions] of indicesByKey(test.map((answer) => answer.corpus))) {
      const own = training.flatMap(({ label, ...answer }) =>
        label !== undefined && answer.corpus === corpus ? [{ ...answer, label }] : [],
      );
      const options = { preset, way, seed: flags.seed, crossValidate: false, blend: false };
      const grader = await trainGrader(own, { ...options, ...terminal.job });
      const answers = pick(test, positions);
      const grades = await grader.grade(answers, terminal.job).finally(() => grader.close());
      for (const [at, { label }] of grades.entries()) {
        rows.push({ number: rows.length + 1, id: answers[at].id, label: labelOf(label) });
      }
    }
    const name = `the ${preset} baseline${way ? ` for ${way}-way labels` : ""}`;
    made.push(await LabelFile.read({ name, rows: () => rows }, files.gold.numbering));
  }
  const parts = made.map(({ name }, at) => ({ path: name, way: ways[at] }));
  return { run: { name: preset, files: parts }, made };
}

/** Gold's own training split if it has one, and otherwise SemEval's. */
async function answersFor(
  preset: string,
  { gold, answers = [], runs }: LabelFiles,
  flags: Flags,
  terminal: Terminal,
): Promise<{ training: SemEvalAnswer[]; test: SemEvalAnswer[] }> {
  const isTraining = ({ split }: SemEvalAnswer): boolean => split === "train";
  const refusal = new UsageError(
    `No run is called ${preset}, and that baseline can be made only for SemEval's test sets, ` +
      "or for XML that has a training split. Give a file of its predictions.",
  );
  let all = answers;
  if (!all.some(isTraining)) {
    if (![gold, ...runs].some(({ testSets }) => testSets.others.some(({ corpus }) => corpus)))
      throw refusal;
    all = await readSemEval((await locateCorpora(["semeval5way"], flags, terminal)).semeval5way);
  }
  const rows = await gold.lookUp(indicesWhere(gold.length, () => true));
  const ids = new Set(rows.map(({ id }) => id));
  const test = all.filter((answer) => !isTraining(answer) && ids.has(answer.id));
  if (test.length === 0) throw refusal;
  return { training: all.filter(isTraining), test };
}
