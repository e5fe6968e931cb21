import { join } from "node:path";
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
