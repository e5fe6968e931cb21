import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { corporaFolder, describeWith, scratchFolder } from "@chalkmark/internal/test";
import ts from "typescript";
import { expect, test } from "vitest";
import { run } from "../scripts/run.ts";
import { LIBRARIES, ROOT } from "../scripts/workspace.ts";

const sourceOf = (example) => readFileSync(join(ROOT, "examples", example, "main.ts"), "utf8");

/** Runs an example in a project of its own, which sees only the packages' built entry points. */
function runExample(example, ...args) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules/@chalkmark"), { recursive: true });
  for (const { name, folder } of LIBRARIES) {
    symlinkSync(folder, join(cwd, "node_modules", name), "junction");
  }
  const code = ts.transpile(sourceOf(example), { target: "esnext", module: "esnext" });
  writeFileSync(join(cwd, "main.mjs"), code);
  return run([process.execPath, "main.mjs", ...args], { cwd });
}

test("the example of composing stays under 80 lines", () => {
  expect(sourceOf("compose").split("\n").length).toBeLessThan(80);
});

describeWith("corpora", "the examples on the real corpora", () => {
  test("always answering correct scores as the paper's 5-way majority baseline", async () => {
    const printed = await runExample("score-semeval", join(corporaFolder, "semeval-5way.zip"));
    const weighted = printed.match(/\d\.\d+$/gm);
    expect(weighted).toHaveLength(15);
    expect(weighted.slice(0, 5)).toEqual(["0.229", "0.248", "0.260", "0.249", "0.239"]);
  });

  describeWith("hub", "with an ONNX encoder", () => {
    test("the libraries compose into a good identifier", { timeout: 900_000 }, async () => {
      const printed = await runExample("compose", join(corporaFolder, "mrbench_v3_devset.json"));
      const [alone, assigned, low, high] = printed.match(/\d\.\d+/g).map(Number);
      expect(alone).toBeGreaterThan(0.8);
      expect(assigned).toBeGreaterThan(0.91);
      expect([low < assigned, assigned < high]).toEqual([true, true]);
    });
  });
});
