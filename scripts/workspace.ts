import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

/** The fields of a package.json that the scripts read. */
export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  bin?: Record<string, string>;
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export interface Package extends Manifest {
  folder: string;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** Every package that is published. */
export const PACKAGES: readonly Package[] = ["packages", "apps"]
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => join(ROOT, parent, name)))
  .filter((folder) => existsSync(join(folder, "package.json")))
  .map((folder) => ({ ...readManifest(folder), folder }))
  .filter((found) => !found.private);

/** What a library can be imported as, such as `@chalkmark/assess/core`, with that entry's types. */
export function entryPoints({
  name,
  folder,
  exports = {},
}: Package): { name: string; types: string }[] {
  return Object.entries(exports).flatMap(([path, target]) => {
    const types = (target as { import?: { types?: string } }).import?.types;
    return types ? [{ name: name + path.slice(1), types: join(folder, types) }] : [];
  });
}

/** The published packages that are imported, which is all but the command. */
export const LIBRARIES: readonly Package[] = PACKAGES.filter(({ bin }) => !bin);
