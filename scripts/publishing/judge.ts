import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { readHead, writeHead } from "../../packages/assess/src/node/judge/head.ts";
import { ROOT } from "../workspace.ts";
import type { Project } from "./project.ts";

const BUNDLED_HEAD: string = join(ROOT, "packages/assess/models/judge-local.chalkmark");

/** Checks that the bundled head is installed, and marks with a tiny random judge. It needs the runtime. */
export async function checkJudge(project: Project, command: string): Promise<void> {
  const cache = join(project.folder, "cache");
  const offline = ["env", "HF_HUB_OFFLINE=1", `HF_HUB_CACHE=${cache}`, `XDG_CACHE_HOME=${cache}`];
  const mark = [...offline, command, ..."mark examples/class.csv --judge local".split(" ")];
  // Only the bundled head knows which model is missing from the cache.
  const bundled = await readHead(BUNDLED_HEAD);
  await assert.rejects(project.run(...mark), { exitCode: 2, stderr: new RegExp(bundled.model) });

  const path = join(project.folder, "head.chalkmark");
  const head = { weights: new Float64Array(16).fill(0.1), bias: 0 };
  await writeHead(
    {
      ...bundled,
      ...{
        model: join(ROOT, "packages/backbones/fixtures/smollm3"),
        revision: undefined,
        depth: 2,
      },
      readout: { instruction: "Mark.", tail: "?", layers: [2], tokens: [-1] },
      ...{ head, appeal: { ...head, bias: -100 }, heldOut: {} },
    },
    path,
  );
  await project.run(...mark, "--judge-model", path, "--out", "judged.csv");
  assert.match(await readFile(join(project.folder, "judged.csv"), "utf8"), /suggested_mark/);
  assert.notDeepEqual(await readdir(join(cache, "chalkmark/answers")), []);
}
