import { join } from "node:path";
import {
  BUNDLED_CORPORA,
  openJudge,
  openMeaningReader,
  trainBundledGrader,
} from "@chalkmark/assess";
import {
  type ClassAnswer,
  type ClassCorpus,
  readClassCorpus,
  writeTable,
} from "@chalkmark/corpora";
import { score } from "@chalkmark/metrics-sra";
import { answerCache } from "../../shell/judge.ts";
import type { Monitor, Task } from "../options.ts";
import type { Findings, Scored } from "../result.ts";
import { folderOf } from "../tutor-run.ts";
import { CLASSES, type RealClass, SMALL_CLASSES } from "./classes.ts";
import { type Models, measure } from "./measure.ts";
import { sampleClass } from "./sample.ts";
import { measureSmallClass, type SmallClass } from "./small-classes.ts";
import { markingTables, smallClassTable, type Titled } from "./tables.ts";

const NOTES: readonly string[] = [
  "A teacher is played from each corpus's own marks, once with right or wrong out of 1 and once with the real marks.",
  "Each corpus's prior is trained as the bundled grader is, without that corpus.",
  "SciEntsBank UD helped to fit the learner's settings, and the correction of confidence was adjusted on all three classes of 30.",
];

export async function marking(task: Task, monitor: Monitor): Promise<Findings> {
  const { seed, device, threads, paths } = task;
  const { signal, onNotice } = monitor;
  const preset = task.preset === "accurate" ? "accurate" : "fast";
  const folder = join(folderOf(task), "work");
  const rows = new Map<ClassCorpus, ClassAnswer[]>();
  for (const { corpus, data } of [...CLASSES, ...SMALL_CLASSES])
    if (!rows.has(corpus)) rows.set(corpus, await readClassCorpus(corpus, paths[data] ?? ""));
  const splits = new Map<string, ClassAnswer[]>();
  const rowsOf = (corpus: ClassCorpus, split: string = "train"): ClassAnswer[] => {
    const key = `${corpus} ${split}`;
    if (!splits.has(key))
      splits.set(key, rows.get(corpus)?.filter((row) => row.split === split) ?? []);
    return splits.get(key) ?? [];
  };
  // The whole corpora would take a judge hours.
  const whole = task.judge === undefined ? CLASSES : [];
  let done = 0;

  /** Runs some work with models that never saw the class's corpus. */
  async function withModels<Result>(
    one: RealClass,
    work: (models: Models) => Promise<Result>,
  ): Promise<Result & { title: string }> {
    const total = SMALL_CLASSES.length + whole.length;
    monitor.onProgress?.({ stage: `Marking ${one.title}`, done: done++, total });
    const encoder = one.corpus === "saf-german" ? "multilingual" : "english";
    const options = { encoder, folder, device, threads, onNotice } as const;
    const taught = taughtFor(one, preset).map((name) => ({ name, rows: rowsOf(name) }));
    const grader = await trainBundledGrader(taught, { ...options, preset, seed, signal });
    const meanings = preset === "accurate" ? openMeaningReader(options) : undefined;
    const judge =
      task.judge === undefined
        ? undefined
        : await openJudge(task.judge, {
            ...{ model: task.judgeModel, withoutCorpus: one.corpus, threads, onNotice },
            folder: answerCache(),
          });
    try {
      return { title: one.title, ...(await work({ grader, meanings, judge })) };
    } finally {
      await Promise.all([grader.close(), meanings?.close(), judge?.close()]);
    }
  }

  const small: (SmallClass & { title: string })[] = [];
  for (const one of SMALL_CLASSES) {
    const sample = sampleClass(rowsOf(one.corpus, one.split));
    small.push(
      await withModels(one, (models) => measureSmallClass(sample, one.outOf, models, { signal })),
    );
  }
  const [measured, results]: [Titled[], Scored[]] = [[], []];
  for (const one of whole) {
    const own = rowsOf(one.corpus);
    const found = await withModels(one, (models) =>
      measure(own, one.outOf, models, { seed, signal }),
    );
    measured.push(found);
    results.push(await saved(found, own, join(folderOf(task), `${one.corpus}.csv`)));
  }
  const scored = [...SMALL_CLASSES, ...whole];
  return {
    title: "Marking",
    notes: [
      ...NOTES,
      ...(preset === "accurate" && whole.length > 0
        ? ["SAF German is read with the multilingual encoder."]
        : []),
      ...(task.judge === undefined
        ? []
        : ["A judge reads each answer too, so only the classes of 30 are measured."]),
    ],
    headlines: [],
    results,
    tables: [smallClassTable(small), ...(whole.length > 0 ? markingTables(measured) : [])],
    settings: {
      priors: Object.fromEntries(scored.map((one) => [one.corpus, taughtFor(one, preset)])),
    },
    sections: [],
  };
}

/** The bundled grader's corpora, less the one that is scored. SAF's two languages count as one. */
function taughtFor({ corpus }: RealClass, preset: string): ClassCorpus[] {
  const bundle = preset === "fast" ? "fast" : corpus === "saf-german" ? "multilingual" : "accurate";
  return BUNDLED_CORPORA[bundle].filter((name) => name.split("-")[0] !== corpus.split("-")[0]);
}

/** Writes the marks as they stand with a fifth given, without the students' text. */
async function saved(
  { title, rightOrWrong, realMarks }: Titled,
  rows: readonly ClassAnswer[],
  file: string,
): Promise<Scored> {
  await writeTable(file, {
    columns: [
      "row",
      "question_id",
      "right",
      "suggested_right",
      "marked_by",
      "confidence",
      "share",
      "suggested_share",
    ],
    rows: rightOrWrong.fifth.map(({ mark, markedBy, confidence }, row) => {
      const real = realMarks?.fifth[row];
      const { questionId, right, mark: share } = rows[row];
      return [
        row + 1,
        questionId,
        Number(right),
        mark,
        markedBy,
        confidence,
        real && share,
        real && real.mark / real.outOf,
      ];
    }),
  });
  const { accuracy, macroF1, weightedF1 } = score(
    rows.map(({ right }) => Number(right)),
    rightOrWrong.fifth.map(({ mark }) => mark),
  );
  return {
    name: title,
    system: "a fifth marked",
    n: rows.length,
    accuracy,
    macroF1,
    weightedF1,
    file,
  };
}
