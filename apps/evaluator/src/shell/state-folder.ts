import { join } from "node:path";
import envPaths from "env-paths";

/** Where the command keeps its locks and fingerprints, which are empty and named by hashes. */
export function stateFolder(part: "locks" | "written"): string {
  return join(envPaths("chalkmark", { suffix: "" }).log, part);
}
