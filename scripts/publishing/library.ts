import assert from "node:assert/strict";
import { existsSync, lstatSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@chalkmark/internal";
import { readmeExample, trimLines } from "../examples.ts";
import { run } from "../run.ts";
import { entryPoints, LIBRARIES, type Package } from "../workspace.ts";
import { runInChromium } from "./browser.ts";
import { INSTALL_RUNTIME, type Project } from "./project.ts";

const SMALL_AND_PORTABLE: readonly string[] = ["metrics-sra", "cv-splits", "constraint-assign"].map(
  (name) => `@chalkmark/${name}`,
);

/** Uses a library that is installed alone, as its README says, and tells what was done. */
export async function checkLibrary(project: Project, library: Package): Promise<string> {
  const { name } = library;
  const modules = join(project.folder, "node_modules");
  for (const file of ["README.md", "LICENSE", "dist/index.d.ts", "dist/index.d.cts"]) {
    assert.ok(existsSync(join(modules, name, file)), `${file} is missing`);
  }
  assert.ok(!existsSync(join(modules, "onnxruntime-node")), "the runtime came unasked");
  for (const entry of entryPoints(library)) await checkLoading(project, entry.name);
  if (name === "@chalkmark/assess") {
    const code = `import { localJudgeStatus } from "${name}"; console.log(await localJudgeStatus());`;
    assert.match(await project.runCode("status.mjs", code), /downloadBytes: [1-9]/);
  }
  const bytes = sizeOf(modules);
  const done = [`${(bytes / 1e6).toFixed(2)} MB`, "import", "require"];

  const { code, output, needsHub } = readmeExample(library);
  if (needsHub && !process.env.CHALKMARK_TEST_HUB) {
    return `${done.join(", ")}; its example was skipped (set CHALKMARK_TEST_HUB)`;
  }
  assert.equal(trimLines(await runExample(project, code)), trimLines(output));
  done.push("README example");
  if (SMALL_AND_PORTABLE.includes(name)) {
    assert.ok(bytes < 1e6, `it installs ${bytes} bytes`);
    assert.equal(trimLines(await runInChromium(project, name, code)), trimLines(output));
    done.push("Chromium");
  }
  return done.join(", ");
}

/** Compiles against every installed library, declarations included, in both module systems. */
export async function checkTypes(project: Project): Promise<void> {
  const imports = LIBRARIES.flatMap(entryPoints).map(
    ({ name }, at) => `export * as library${at} from "${name}";`,
  );
  const files = ["uses.mts", "uses.cts"];
  for (const file of files) writeFileSync(join(project.folder, file), imports.join("\n"));
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  await run(["tsc", ...flags, ...files], { cwd: project.folder });
}

async function checkLoading(project: Project, name: string): Promise<void> {
  const list = (loaded: string): string => `console.log(Object.keys(${loaded}).sort().join())`;
  const imported = await project.runCode("load.mjs", list(`await import("${name}")`));
  assert.notEqual(imported.trim(), "", "it exports nothing");
  assert.equal(await project.runCode("load.cjs", list(`require("${name}")`)), imported);
}

/** Does what a user would: where the error says to install the runtime, installs it. */
async function runExample(project: Project, code: string): Promise<string> {
  try {
    return await project.runCode("example.mjs", code);
  } catch (error) {
    if (!messageOf(error).includes(INSTALL_RUNTIME.join(" "))) throw error;
    await project.run(...INSTALL_RUNTIME);
    return project.runCode("example.mjs", code);
  }
}

function sizeOf(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => lstatSync(join(folder, name)))
    .reduce((total, entry) => total + (entry.isFile() ? entry.size : 0), 0);
}
