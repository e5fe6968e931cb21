import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { run } from "./run.ts";
import { PACKAGES, type Package } from "./workspace.ts";

export interface Packed extends Package {
  tarball: string;
}

/** Packs every built package into `folder`, in place of the tarballs of any earlier versions. */
export async function packAll(folder: string): Promise<Packed[]> {
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(folder)) {
    if (/^chalkmark-.*\.tgz$/.test(name)) await rm(join(folder, name));
  }
  const filters = PACKAGES.map(({ name }) => `--filter=${name}`);
  // pnpm, unlike npm, turns `workspace:^` into a version range.
  await run(["pnpm", ...filters, "pack", "--pack-destination", folder]);
  return PACKAGES.map((one) => ({
    ...one,
    tarball: join(folder, `${one.name.slice(1).replace("/", "-")}-${one.version}.tgz`),
  }));
}
