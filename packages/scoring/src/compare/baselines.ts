import { readSemEval, type SemEvalAnswer } from "@chalkmark/corpora";
import { indicesByKey, type JobOptions, option, pick } from "@chalkmark/internal";
import { type Way, wayOf } from "@chalkmark/metrics-sra";
import { badOption } from "../errors.ts";
import type { Settings } from "../options.ts";
import { indicesWhere, LabelFile } from "../read/label-file.ts";
import { labelNamer } from "../read/label-names.ts";
import type { LabelFiles } from "../read/read.ts";
import type { LabelRow } from "../read/types.ts";
import type { Run } from "./run-names.ts";

/** The shared task's baselines, which are presets of the grader. */
export const BUILT_IN: readonly string[] = ["majority", "lexical"];

/** What the baselines `majority` and `lexical` need. */
export interface BaselineOptions {
  /** The function of that name in `@chalkmark/assess`. */
  trainGrader?(
    answers: (SemEvalAnswer & { label: string })[],
    options: JobOptions & {
      preset: string;
      way?: Way;
      seed: number;
      crossValidate: boolean;
      blend: boolean;
    },
  ): Promise<{
    grade(answers: SemEvalAnswer[], options: JobOptions): Promise<{ label: string }[]>;
    close(): Promise<void>;
  }>;
  /** Gives the path of SemEval's 5-way corpus. It is called only if gold has no training split. */
  locateSemEval?(): string | Promise<string>;
}

/** Trains a baseline for each corpus and label scheme, as the organisers did, and runs it on gold. */
export async function runBaseline(
  preset: string,
  files: LabelFiles,
  settings: Settings & BaselineOptions,
): Promise<{ run: Run; made: LabelFile[] }> {
  const { trainGrader, seed, onProgress, signal } = settings;
  if (!trainGrader) throw badOption(`The baseline ${preset} needs ${option("trainGrader")}.`);
  const job = { onProgress, signal };
  const { training, test } = await answersFor(preset, files, settings);
  const finest = wayOf(files.gold.labels.others);
  const ways = finest
    ? ([5, 3, 2] as const).filter((way) => way <= Math.min(finest, settings.way ?? 5))
    : [undefined];
  const labelOf = labelNamer();
  const made: LabelFile[] = [];
  for (const way of ways) {
    const rows: LabelRow[] = [];
    for (const [corpus, positions] of indicesByKey(test.map((answer) => answer.corpus))) {
      const own = training.flatMap(({ label, ...answer }) =>
        label !== undefined && answer.corpus === corpus ? [{ ...answer, label }] : [],
      );
      const options = { preset, way, seed, crossValidate: false, blend: false };
      const grader = await trainGrader(own, { ...options, ...job });
      const answers = pick(test, positions);
      const grades = await grader.grade(answers, job).finally(() => grader.close());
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
  { locateSemEval }: BaselineOptions,
): Promise<{ training: SemEvalAnswer[]; test: SemEvalAnswer[] }> {
  const isTraining = ({ split }: SemEvalAnswer): boolean => split === "train";
  const refusal = badOption(
    `No run is called ${preset}, and that baseline can be made only for SemEval's test sets, ` +
      "or for XML that has a training split. Give a file of its predictions.",
  );
  let all = answers;
  if (!all.some(isTraining)) {
    if (![gold, ...runs].some(({ testSets }) => testSets.others.some(({ corpus }) => corpus)))
      throw refusal;
    if (!locateSemEval) throw badOption(`The baseline ${preset} needs ${option("locateSemEval")}.`);
    all = await readSemEval(await locateSemEval());
  }
  const rows = await gold.lookUp(indicesWhere(gold.length, () => true));
  const ids = new Set(rows.map(({ id }) => id));
  const test = all.filter((answer) => !isTraining(answer) && ids.has(answer.id));
  if (test.length === 0) throw refusal;
  return { training: all.filter(isTraining), test };
}
