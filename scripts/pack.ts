/*
 * Builds and packs packages with the siblings that they need, for installing without a registry.
 * Usage: pnpm tarballs [NAME...] [--into PROJECT]
 */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "@chalkmark/internal";
import { turbo } from "./run.ts";
import { installInto, pack, withSiblings } from "./tarballs.ts";
import { PACKAGES, ROOT } from "./workspace.ts";

try {
  const { values, positionals } = parseArgs({
    options: { into: { type: "string" } },
    allowPositionals: true,
  });
  const packages = positionals.length > 0 ? withSiblings(positionals) : PACKAGES;
  const project = values.into && resolve(ROOT, values.into);
  if (project && !existsSync(join(project, "package.json"))) {
    throw new Error(`${project} has no package.json. Run "npm init -y" there first.`);
  }
  if (project === resolve(ROOT)) throw new Error("--into names your own project, not the clone.");
  await turbo("build", ...packages.map(({ name }) => `--filter=${name}`));
  if (project) {
    await installInto(project, packages);
    console.log(`Installed ${packages.map(({ name }) => name).join(", ")} in ${project}.`);
  } else {
    const paths = (await pack(join(ROOT, "tarballs"), packages)).map(
      ({ tarball }) => `"${tarball}"`,
    );
    console.log(
      `Packed. Install them together, in your own project:\n\n  npm install ${paths.join(" ")}`,
    );
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
