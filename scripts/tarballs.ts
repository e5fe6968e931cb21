import { mkdir, readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { run, SCRIPT_VARIABLE } from "./run.ts";
import { PACKAGES, type Package } from "./workspace.ts";

export interface Packed extends Package {
  tarball: string;
}

/** Where a project keeps its tarballs, so that it installs again without the clone. */
const VENDOR: string = "vendor/chalkmark";

/** Some packages, named with or without their scope, and all the siblings that they need. */
export function withSiblings(names: readonly string[]): Package[] {
  const short = (name: string): string => name.replace(/^@chalkmark\//, "");
  const needed = new Set(
    names.map((name) => {
      const found = PACKAGES.find((one) => short(one.name) === short(name));
      if (found) return found;
      throw new Error(
        `There is no package "${name}". Use ${PACKAGES.map((one) => short(one.name)).join(", ")}.`,
      );
    }),
  );
  // A set's loop also visits what is added during it.
  for (const { dependencies = {} } of needed) {
    for (const sibling of PACKAGES) if (sibling.name in dependencies) needed.add(sibling);
  }
  return [...needed];
}

/** Packs built packages into `folder`, in place of the tarballs of their earlier versions. */
export async function pack(
  folder: string,
  packages: readonly Package[] = PACKAGES,
): Promise<Packed[]> {
  const stemOf = ({ name }: Package): string => name.slice(1).replace("/", "-");
  const stems = packages.map(stemOf);
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(folder)) {
    if (stems.includes(/^(.*?)-\d+\.\d+\..*\.tgz$/.exec(name)?.[1] ?? ""))
      await rm(join(folder, name));
  }
  const filters = packages.map(({ name }) => `--filter=${name}`);
  // pnpm, unlike npm, turns `workspace:^` into a version range.
  await run(["pnpm", ...filters, "pack", "--pack-destination", folder]);
  return packages.map((one) => ({
    ...one,
    tarball: join(folder, `${stemOf(one)}-${one.version}.tgz`),
  }));
}

/** Installs in one command, so that each package finds its siblings among the others. */
export async function installInto(project: string, packages: readonly Package[]): Promise<void> {
  const packed = await pack(join(project, VENDOR), packages);
  const specs = packed.map(({ name, tarball }) => `${name}@file:${VENDOR}/${basename(tarball)}`);
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !SCRIPT_VARIABLE.test(name)),
  );
  await run(["npm", "install", ...specs], { cwd: project, env });
}
