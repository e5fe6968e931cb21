import { join } from "node:path";
import {
  describeGraderPreset,
  type Grade,
  type GradedAnswer,
  trainGrader,
} from "@chalkmark/assess";
import type { SemEvalAnswer } from "@chalkmark/corpora";
import { argmax, indicesByKey, pick } from "@chalkmark/internal";
import { collapseProbabilities, SRA_LABELS, type Way } from "@chalkmark/metrics-sra";
import { type Monitor, systemName, type Task } from "./options.ts";

export const WAYS: readonly Way[] = [5, 3, 2];

export interface Corpora {
  training: SemEvalAnswer[];
  test: SemEvalAnswer[];
}

/** One system's probabilities for every test answer, in the order of `SRA_LABELS[way]`. */
export interface Run {
  name: string;
  /** What its files of predictions are called. */
  file: string;
  probabilities: ReadonlyMap<Way, number[][]>;
}

/** Trains a preset on the training splits alone, and grades the five test sets. */
export async function runPreset(
  preset: string,
  corpora: Corpora,
  task: Task,
  monitor: Monitor,
): Promise<Run> {
  const { seed, device, threads, backbone, epochs, maxTokens } = task;
  const grade = async (
    { training, test }: Corpora,
    way: Way,
    plain: boolean,
  ): Promise<number[][]> => {
    const grader = await trainGrader(training as GradedAnswer[], {
      ...{ preset, way, seed, device, threads, ...monitor },
      ...(plain
        ? { crossValidate: false }
        : { backbone, epochs, maxTokens, judge: task.openedJudge }),
      folder: plain ? undefined : join(task.out, "work"),
      blend: false,
    });
    try {
      const grades = await grader.grade(test, {
        onProgress: monitor.onProgress,
        signal: monitor.signal,
        way,
      });
      return grades.map((one: Grade) =>
        SRA_LABELS[way].map((label) => one.probabilities[label] ?? 0),
      );
    } finally {
      await grader.close();
    }
  };
  if (!describeGraderPreset(preset).plain) {
    // One model for both corpora. The coarser schemes add up its 5-way probabilities.
    const fiveWay = await grade(corpora, 5, false);
    const collapsed = WAYS.map((way) => [way, collapseProbabilities(fiveWay, { way })] as const);
    return { name: preset, file: systemName(preset, task), probabilities: new Map(collapsed) };
  }
  // The systems of 2013 were trained for each corpus and scheme.
  const probabilities = new Map(WAYS.map((way): [Way, number[][]] => [way, []]));
  for (const [way, all] of probabilities) {
    monitor.onProgress?.({
      stage: `Running ${preset}`,
      done: WAYS.indexOf(way),
      total: WAYS.length,
    });
    for (const [corpus, rows] of indicesByKey(corpora.test.map((answer) => answer.corpus))) {
      const training = corpora.training.filter((answer) => answer.corpus === corpus);
      const graded = await grade({ training, test: pick(corpora.test, rows) }, way, true);
      for (const [at, row] of rows.entries()) all[row] = graded[at];
    }
  }
  return { name: preset, file: preset, probabilities };
}

export function labelsOf({ probabilities }: Run, way: Way): string[] {
  return (probabilities.get(way) as number[][]).map((row) => SRA_LABELS[way][argmax(row)]);
}
