import { dirname, join } from "node:path";
import { type Judge, openJudge } from "@chalkmark/assess";
import { cacheFolder } from "@chalkmark/corpora";
import type { Terminal } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

/** The values of the flags that `addJudgeOptions` adds, and of those that bear on them. */
export interface JudgeFlags {
  judge?: string;
  judgeModel?: string;
  threads?: number;
  /** False with `--no-cache`. */
  cache?: boolean;
}

/** The judge that the flags ask for, if any. It is closed when the command ends. */
export async function judgeOf(
  { judge: where, judgeModel: model, threads, cache = true }: JudgeFlags,
  terminal: Terminal,
): Promise<Judge | undefined> {
  if (where === undefined) {
    if (model === undefined) return undefined;
    throw new UsageError("--judge-model needs --judge, with the address of that model's server.");
  }
  const told = new Set<string>();
  const onNotice = (notice: string): void => {
    if (!told.has(notice)) terminal.warn(notice);
    told.add(notice);
  };
  const folder = cache ? join(dirname(cacheFolder()), "answers") : undefined;
  const { onProgress } = terminal.job;
  const judge = await openJudge(where, { model, threads, folder, onProgress, onNotice });
  terminal.atEnd(judge.close);
  return judge;
}
