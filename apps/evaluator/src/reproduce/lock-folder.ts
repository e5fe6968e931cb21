import { join } from "node:path";
import { lock } from "../shell/lock.ts";
import type { Terminal } from "../shell/terminal.ts";
import type { ReproduceOptions } from "./options.ts";

/**
 * A whole run has its folder to itself. Runs of chosen members and folds share it, so long as
 * they are not the same part. The locks lie in the folder, where other machines see them too.
 */
export async function lockFolder(
  experiments: readonly string[],
  { out, preset, member, fold }: Pick<ReproduceOptions, "out" | "preset" | "member" | "fold">,
  terminal: Terminal,
): Promise<void> {
  const folder = join(out, "work", "locks");
  const shared = member !== undefined || fold !== undefined;
  await lock({ key: "folder", name: out, shared, folder }, terminal);
  if (!shared) return;
  for (const experiment of experiments) {
    for (const name of new Set(member ?? [undefined])) {
      for (const number of new Set(fold ?? [undefined])) {
        const key = JSON.stringify([experiment, preset, name, number]);
        await lock({ key, name: `this part of ${experiment} in ${out}`, folder }, terminal);
      }
    }
  }
}
