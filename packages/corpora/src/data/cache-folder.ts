import { existsSync } from "node:fs";
import { cp, rename } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileError } from "@chalkmark/internal/node";
import envPaths from "env-paths";

/**
 * Where downloaded corpora are kept by default: in the system's own place for caches.
 *
 * @example
 * cacheFolder(); // "~/.cache/chalkmark/data" on Linux, "~/Library/Caches/chalkmark/data" on macOS
 */
export function cacheFolder(): string {
  return join(envPaths("chalkmark", { suffix: "" }).cache, "data");
}

/** Version 0.1 used Linux's place on every system, and people may have filled it by hand. */
export async function adoptEarlierCache(): Promise<void> {
  const earlier = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "chalkmark/data");
  const folder = cacheFolder();
  if (existsSync(folder) || !existsSync(earlier)) return;
  const partial = `${folder}.partial`;
  try {
    await cp(earlier, partial, { recursive: true, dereference: true });
    await rename(partial, folder);
  } catch (error) {
    throw fileError("write", folder, error);
  }
}
