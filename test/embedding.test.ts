import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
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

it("examples/llm-judge learns from a server's verdicts, and asks about each answer once", async () => {
  const graded = join(ROOT, "examples/graded.csv");
  const lines = readFileSync(graded, "utf8").split("\n");
  const asked = [];
  // The mock knows each answer's label, so only a grader that listens to it scores this well.
  const server = await serveOnLoopback(async (request, response) => {
    const { model, messages } = await json(request);
    const { answer } = JSON.parse(messages[1].content);
    asked.push(`${request.url} ${model} ${messages[1].content}`);
    const line = lines.find(
      (each) => each.includes(`,${answer},`) || each.includes(`"${answer}",`),
    );
    const content = line.endsWith(",correct")
      ? "Right."
      : /incomplete$/.test(line)
        ? "partly"
        : "wrong";
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  onTestFinished(server.stop);
  const cwd = project();
  cpSync(join(ROOT, "examples/llm-judge"), cwd, { recursive: true });
  const outfile = join(cwd, "main.mjs");
  await build({
    entryPoints: [join(cwd, "main.ts")],
    bundle: true,
    packages: "external",
    format: "esm",
    outfile,
  });
  const printed = await run(
    [process.execPath, outfile, graded, "saved", `${server.url}v1`, "small"],
    { cwd },
  );
  expect(Number(/unseen questions: (\S+)/.exec(printed)[1])).toBeGreaterThan(0.8);
  expect(printed).toMatch(/Graded by: .*judge/);
  expect([asked.length, new Set(asked).size]).toEqual([60, 60]);
  expect(asked[0]).toMatch(/^\/v1\/chat\/completions small /);
});
