import type { JobOptions } from "@chalkmark/internal";
import type { SharedOptions } from "./options.ts";
import type { Terminal } from "./terminal.ts";

export type ModelFlags = Pick<SharedOptions, "preset" | "device" | "threads">;
export type ModelOptions = ModelFlags & JobOptions & { onNotice(notice: string): void };

/** What the library needs to load or train a model, from the flags, with progress and Ctrl-C. */
export function modelOptions(
  { preset, device, threads }: ModelFlags,
  terminal: Terminal,
): ModelOptions {
  const onNotice = (notice: string): void => terminal.note(notice);
  return { preset, device, threads, onNotice, ...terminal.job };
}
