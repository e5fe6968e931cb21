import { loadGrader } from "@chalkmark/assess";
import type { ClassOptions } from "@chalkmark/marking";
import type { Terminal } from "../shell/terminal.ts";
import type { MarkOptions } from "./options.ts";

export interface Models extends Pick<ClassOptions, "grader" | "meanings"> {
  close(): Promise<void>;
}

export async function openModels(
  { preset, device, threads }: MarkOptions,
  terminal: Terminal,
): Promise<Models> {
  const onNotice = (notice: string): void => terminal.note(notice);
  const grader = await loadGrader(undefined, {
    ...terminal.job,
    preset,
    device,
    threads,
    onNotice,
  });
  return { grader, close: grader.close };
}
