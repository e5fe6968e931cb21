import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describeWith, scratchFolder } from "@chalkmark/internal/test";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { findExamples, readmeExample, trimLines } from "../scripts/examples.ts";
import { run } from "../scripts/run.ts";
import { LIBRARIES, ROOT } from "../scripts/workspace.ts";

const pages = readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`);

/** A package's example sees that package alone. A page of the manual sees them all, and examples/. */
const examples = [
  ...LIBRARIES.map((library) => ({
    ...readmeExample(library),
    title: `the README of ${library.name}`,
    libraries: [library],
    folders: [],
  })),
  ...["README.md", ...pages]
    .filter((page) => page.endsWith(".md") && existsSync(join(ROOT, page)))
    .flatMap((page) =>
      findExamples(readFileSync(join(ROOT, page), "utf8"))
        .filter(({ output }) => output !== undefined)
        .map((example) => ({
          ...example,
          code: ts.transpile(example.code, { target: "esnext", module: "esnext" }),
          title: `${page}:${example.line}`,
          libraries: LIBRARIES,
          folders: ["examples"],
        })),
    ),
];

function check({ title, code, output, libraries, folders }) {
  it(`${title} prints what it shows`, async () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "node_modules/@chalkmark"), { recursive: true });
    for (const { name, folder } of libraries) {
      symlinkSync(folder, join(cwd, "node_modules", name), "junction");
    }
    for (const name of folders) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
    writeFileSync(join(cwd, "example.mjs"), code);
    const env = { ...process.env, FORCE_COLOR: "0" };
    const printed = await run([process.execPath, "example.mjs"], { cwd, env });
    expect(trimLines(printed)).toBe(trimLines(output));
  });
}

describe("examples", () => examples.filter(({ needsHub }) => !needsHub).forEach(check));

describeWith("hub", "examples that download a model", () =>
  examples.filter(({ needsHub }) => needsHub).forEach(check),
);
