import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { PACKAGES, ROOT, readManifest } from "../scripts/workspace.ts";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** The packages that source files load, by `import` or through `createRequire`. */
function importedBy(folder: string) {
  const specifiers = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => read(folder, name))
    .flatMap((code) => [
      ...ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName),
      ...[...code.matchAll(/createRequire\(import\.meta\.url\)\("(.+?)"\)/g)].map(
        ([, name]) => name,
      ),
    ]);
  // The download client is bundled in, and what it loads is not.
  const bundled = specifiers.includes("@chalkmark/internal/download")
    ? importedBy(join(ROOT, "packages/internal/src/node/download"))
    : [];
  const names = [...specifiers, ...bundled]
    .filter((specifier) => !/^(\.|node:|@chalkmark\/internal)/.test(specifier))
    .map((specifier) => specifier.match(/^(@[^/]+\/)?[^/]+/)[0]);
  return [...new Set(names)].sort();
}

/** The development dependencies that a package's build is told to bundle, with their ranges. */
function bundledBy({ folder, devDependencies = {} }) {
  const noExternal = /noExternal:.*/.exec(read(folder, "tsup.config.ts"))?.[0] ?? "";
  return Object.entries(devDependencies).filter(([name]) => noExternal.includes(name));
}

describe.each(PACKAGES)("$name", (manifest) => {
  const { folder, dependencies = {}, peerDependencies = {} } = manifest;
  const exempt = { ...peerDependencies, ...Object.fromEntries(bundledBy(manifest)) };

  it("depends on what it imports, and on nothing else", () => {
    const imported = importedBy(join(folder, "src")).filter((name) => !(name in exempt));
    expect(Object.keys(dependencies).sort()).toEqual(imported);
  });

  it("has the project's licence", () => {
    expect(read(folder, "LICENSE")).toBe(read(ROOT, "LICENSE"));
  });
});

// An install from a git URL bundles every package, and gets only the root's dependencies.
it.each(["dependencies", "peerDependencies"])("the root has every package's %s", (field) => {
  const lines = (manifest) => Object.entries(manifest[field] ?? {}).map((pair) => pair.join(" "));
  const thirdParty = PACKAGES.flatMap(lines).filter((line) => !line.startsWith("@chalkmark/"));
  expect(lines(readManifest(ROOT)).sort()).toEqual([...new Set(thirdParty)].sort());
});

it("the root has what the packages bundle, to build with", () => {
  const bundled = PACKAGES.flatMap(bundledBy);
  expect(readManifest(ROOT).devDependencies).toMatchObject(Object.fromEntries(bundled));
});
