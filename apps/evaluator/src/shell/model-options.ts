import type { LoadTutorOptions } from "@chalkmark/assess";
import { judgeOf } from "./judge.ts";
import type { SharedOptions } from "./options.ts";
import type { Terminal } from "./terminal.ts";

/** What the library needs to load or train a model, with the judge, progress and Ctrl-C. */
export async function modelOptions(
  flags: SharedOptions,
  terminal: Terminal,
): Promise<LoadTutorOptions> {
  const { preset, device, threads } = flags;
  const judge = await judgeOf(flags, terminal);
  return { preset, device, threads, judge, onNotice: terminal.note, ...terminal.job };
}
