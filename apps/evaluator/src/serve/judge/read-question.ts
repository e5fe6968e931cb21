import { createHash } from "node:crypto";
import type { Answer } from "@chalkmark/assess";
import type { JobOptions, Progress } from "@chalkmark/internal";
import { type Amendment, openClass, type StudentAnswer } from "@chalkmark/marking";
import type { ServedModels } from "../models.ts";

/** The judge's log-odds, each under a digest of what it read. `null` is no verdict. */
export type Judgements = Map<string, number | null>;

/** One question of a quiz, for the judge's thread. */
export interface QuestionJob {
  answers: StudentAnswer[];
  amendment: Amendment;
  learnFrom: readonly StudentAnswer[];
  known: Judgements;
}

export interface JudgeProgress extends Progress {
  added?: Judgements;
}

/** Answers that are read together share the work on their question, and are stored together. */
const BATCH: number = 48;

/** Reads a question with the judge, and gives what `openClass` caches for it. */
export async function readWithJudge(
  { answers, amendment, learnFrom, known }: QuestionJob,
  models: ServedModels,
  { signal, onProgress }: { signal: AbortSignal; onProgress(progress: JudgeProgress): void },
): Promise<unknown> {
  const judge = await models.judge();
  const keyOf = ({ question, references, answer }: Answer): string =>
    createHash("sha256")
      .update(JSON.stringify([judge.id, question, references, answer]))
      .digest("base64url");
  async function read(rows: readonly Answer[]): Promise<(number | undefined)[]> {
    const missing = [...new Map(rows.map((row) => [keyOf(row), row]))].filter(
      ([key]) => !known.has(key),
    );
    for (let done = 0; done < missing.length; done += BATCH) {
      const batch = missing.slice(done, done + BATCH);
      const job: JobOptions = { signal, onProgress };
      const results = await judge.read(
        batch.map(([, row]) => row),
        job,
      );
      const added: Judgements = new Map(batch.map(([key], at) => [key, results[at] ?? null]));
      for (const [key, value] of added) known.set(key, value);
      onProgress({ stage: "", done: 0, total: 0, added });
    }
    return rows.map((row) => known.get(keyOf(row)) ?? undefined);
  }
  const cache = new Map<string, unknown>();
  const amendments = new Map([[0, amendment]]);
  await models.forClass((options) =>
    openClass(answers, {
      ...options,
      judge: { id: judge.id, read },
      amendments,
      learnFrom,
      cache,
      signal,
    }),
  );
  return [...cache.values()][0];
}
