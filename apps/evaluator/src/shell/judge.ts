import { dirname, join } from "node:path";
import { type Judge, openJudge } from "@chalkmark/assess";
import { cacheFolder } from "@chalkmark/corpora";
import type { SharedOptions } from "./options.ts";
import type { Terminal } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

/** Where the judge's and the encoders' readings of answers are kept between runs. */
export function answerCache(): string {
  return join(dirname(cacheFolder()), "answers");
}

/** The judge that the flags ask for, if any. It is closed when the command ends. */
export async function judgeOf(
  flags: Partial<SharedOptions>,
  terminal: Terminal,
): Promise<Judge | undefined> {
  const { judge: where, judgeModel: model, threads, cache = true } = flags;
  if (where === undefined) {
    if (model === undefined) return undefined;
    throw new UsageError("--judge-model needs --judge, with the address of that model's server.");
  }
  const told = new Set<string>();
  const onNotice = (notice: string): void => {
    if (!told.has(notice)) terminal.warn(notice);
    told.add(notice);
  };
  const folder = cache ? answerCache() : undefined;
  const { onProgress } = terminal.job;
  const judge = await openJudge(where, { model, threads, folder, onProgress, onNotice });
  terminal.atEnd(judge.close);
  return judge;
}
