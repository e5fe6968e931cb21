import { join } from "node:path";
import envPaths from "env-paths";

/** Where the command keeps its locks and fingerprints: empty files, named by hashes. */
export function stateFolder(part: "locks" | "written"): string {
  return join(envPaths("chalkmark", { suffix: "" }).log, part);
}
