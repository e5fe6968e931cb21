import { join } from "node:path";
import { BUNDLED_CORPORA, openMeaningReader, trainBundledGrader } from "@chalkmark/assess";
import {
  type ClassAnswer,
  type ClassCorpus,
  readClassCorpus,
  writeTable,
} from "@chalkmark/corpora";
import { score } from "@chalkmark/metrics-sra";
import type { Monitor, Task } from "../options.ts";
import type { Findings, Scored } from "../result.ts";
import { folderOf } from "../tutor-run.ts";
import { CLASSES, type MarkingPaths, type RealClass } from "./classes.ts";
import { measure } from "./measure.ts";
import { markingTables, type Titled } from "./tables.ts";

const NOTES: readonly string[] = [
  "A teacher is played from each corpus's own marks, on its training split, once with right or wrong out of 1 and once with the real marks.",
  "Each corpus's prior is trained as the bundled grader is, without that corpus. The learner's settings were fitted on other questions.",
];

export async function marking(task: Task, monitor: Monitor): Promise<Findings> {
  const { seed, device, threads } = task;
  const { signal, onNotice } = monitor;
  const preset = task.preset === "accurate" ? "accurate" : "fast";
  const folder = join(folderOf(task), "work");
  const paths: MarkingPaths = task.paths;
  const rows = new Map<ClassCorpus, ClassAnswer[]>();
  for (const { corpus, data } of CLASSES) {
    rows.set(
      corpus,
      (await readClassCorpus(corpus, paths[data] ?? "")).filter(({ split }) => split === "train"),
    );
  }
  const [measured, results]: [Titled[], Scored[]] = [[], []];
  for (const [done, one] of CLASSES.entries()) {
    monitor.onProgress?.({ stage: `Marking ${one.title}`, done, total: CLASSES.length });
    const encoder = one.corpus === "saf-german" ? "multilingual" : "english";
    const options = { encoder, folder, device, threads, onNotice } as const;
    const taught = taughtFor(one, preset).map((name) => ({ name, rows: rows.get(name) ?? [] }));
    const grader = await trainBundledGrader(taught, { ...options, preset, seed, signal });
    const meanings = preset === "accurate" ? openMeaningReader(options) : undefined;
    const own = rows.get(one.corpus) ?? [];
    try {
      measured.push({
        title: one.title,
        ...(await measure(own, one.outOf, { grader, meanings }, { seed, signal })),
      });
    } finally {
      await Promise.all([grader.close(), meanings?.close()]);
    }
    results.push(await saved(measured[done], own, join(folderOf(task), `${one.corpus}.csv`)));
  }
  return {
    title: "Marking",
    notes: [
      ...NOTES,
      ...(preset === "accurate" ? ["SAF German is read with the multilingual encoder."] : []),
    ],
    headlines: [],
    results,
    tables: markingTables(measured),
    settings: {
      priors: Object.fromEntries(CLASSES.map((one) => [one.corpus, taughtFor(one, preset)])),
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
