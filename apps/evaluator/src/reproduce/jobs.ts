import { resolve } from "node:path";
import type { Unfinished } from "./experiment.ts";
import type { Task } from "./options.ts";

/** One member on one fold, as a command that can run beside any other. */
export interface Job {
  experiment: string;
  member: string;
  fold: number;
  command: string;
}

export function jobsOf(task: Task, missing: Unfinished["missing"]): Job[] {
  return missing.map(({ member, fold }): Job => {
    const command = commandOf(task, ["--member", member, "--fold", String(fold)]);
    return { experiment: task.experiment, member, fold, command };
  });
}

/** A POSIX shell's line, with every flag that decides the result, and where to run if that was given. */
export function commandOf(options: Task, more: readonly string[] = []): string {
  const { experiment, preset, seed, folds, backbone, epochs, maxTokens, device, threads } = options;
  const data = options.data && resolve(options.data);
  const flags = Object.entries({
    ...{ preset, seed, folds, backbone, epochs, "max-tokens": maxTokens },
    ...{ judge: options.judge, "judge-model": options.judgeModel },
    ...{ device: device === "auto" ? undefined : device, threads, data, out: resolve(options.out) },
  }).flatMap(([name, value]) => [value ?? []].flat().flatMap((one) => [`--${name}`, String(one)]));
  return ["chalkmark", "reproduce", experiment, ...flags, ...more].map(quoted).join(" ");
}

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
