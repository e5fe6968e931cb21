import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describeWith, scratchFolder } from "@chalkmark/internal/test";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { findChromium } from "../scripts/publishing/browser.ts";
import { serveOnLoopback } from "../scripts/publishing/loopback.ts";
import { run } from "../scripts/run.ts";
import { LIBRARIES, ROOT } from "../scripts/workspace.ts";

const ANSWERS = JSON.stringify([
  { references: ["Ice floats."], answer: "Ice sinks." },
  { references: ["1.5 km"], answer: "1500 m" },
]);

/** An empty project in which the built libraries are installed. */
function project() {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules/@chalkmark"), { recursive: true });
  for (const library of LIBRARIES) {
    symlinkSync(library.folder, join(folder, "node_modules", library.name), "junction");
  }
  return folder;
}

const bundle = (contents, options) =>
  build({
    stdin: { contents, resolveDir: project() },
    bundle: true,
    logLevel: "silent",
    ...options,
  });

it.each([
  ["esm", "mjs"],
  ["cjs", "cjs"],
])(
  "a Node program grades once it is bundled as %s, with nothing installed",
  async (format, extension) => {
    const cwd = scratchFolder();
    const outfile = join(cwd, `program.${extension}`);
    const program = `import { loadGrader } from "@chalkmark/assess";
    loadGrader().then((grader) => grader.grade(${ANSWERS})).then((all) => console.log(all.map(({ label }) => label).join()));`;
    await bundle(program, { platform: "node", format, outfile, external: ["onnxruntime-node"] });
    expect(await run([process.execPath, outfile], { cwd })).toBe("contradictory,correct\n");
  },
);

describeWith("browser", "@chalkmark/assess/core", () => {
  it("bundles for a browser, and grades there", async () => {
    const program = `import { openGrader } from "@chalkmark/assess/core";
      const grader = await openGrader(new Uint8Array(await (await fetch("/model")).arrayBuffer()));
      export default (await grader.grade(${ANSWERS})).map(({ label }) => label);`;
    const { outputFiles } = await bundle(program, {
      platform: "browser",
      format: "esm",
      write: false,
    });
    const files = new Map([
      ["/program.js", outputFiles[0].contents],
      ["/model", readFileSync(join(ROOT, "packages/assess/models/answers-fast.chalkmark"))],
    ]);
    const site = await serveOnLoopback(({ url }, response) => {
      response.setHeader("content-type", files.has(url) ? "text/javascript" : "text/html");
      response.end(files.get(url) ?? "<title>Test</title>");
    });
    onTestFinished(site.stop);
    const browser = await chromium.launch({ executablePath: findChromium() });
    onTestFinished(() => browser.close());
    const tab = await browser.newPage();
    await tab.goto(site.url);
    const labels = await tab.evaluate(`import("/program.js").then((module) => module.default)`);
    expect(labels).toEqual(["contradictory", "correct"]);
  });
});
