// Runs examples/promptfoo under the real promptfoo, against the built @chalkmark/assess.
// Usage: pnpm build:js && tsx scripts/promptfoo/check.ts

import assert from "node:assert/strict";
import { cp, mkdir, mkdtemp, readFile, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { USER_ENV } from "../publishing/project.ts";
import { run } from "../run.ts";
import { ROOT } from "../workspace.ts";

interface Result {
  provider: { label: string };
  success: boolean;
  gradingResult: { reason: string };
}

const folder: string = await mkdtemp(join(tmpdir(), "chalkmark-promptfoo-"));
const env: NodeJS.ProcessEnv = {
  ...USER_ENV,
  PROMPTFOO_CONFIG_DIR: join(folder, "state"),
  PROMPTFOO_DISABLE_TELEMETRY: "1",
  PROMPTFOO_DISABLE_UPDATE: "1",
  PROMPTFOO_DISABLE_SHARING: "1",
  PROMPTFOO_DISABLE_REMOTE_GENERATION: "1",
  // One of the example's tutors is meant to fail.
  PROMPTFOO_FAILED_TEST_EXIT_CODE: "0",
};

try {
  for (const part of ["scripts", "examples"]) {
    await cp(join(ROOT, part, "promptfoo"), folder, { recursive: true });
  }
  await run(["npm", "ci", "--ignore-scripts", "--no-audit"], { cwd: folder, env });
  await mkdir(join(folder, "node_modules/@chalkmark"));
  await symlink(join(ROOT, "packages/assess"), join(folder, "node_modules/@chalkmark/assess"));
  const promptfoo = join(folder, "node_modules/.bin/promptfoo");
  await run([promptfoo, "eval", "--no-cache", "--output", "results.json"], { cwd: folder, env });
  const results: Result[] = JSON.parse(await readFile(join(folder, "results.json"), "utf8")).results
    .results;
  const outcomes = results.map(
    ({ provider, success, gradingResult }) =>
      `${provider.label} ${success} ${gradingResult.reason.split(":")[0]}`,
  );
  assert.deepEqual(outcomes.map((one) => one.replace(/ true .*/, " true")).sort(), [
    ...["hinting true", "hinting true"],
    ...["telling false reveals-answer", "telling false reveals-answer"],
  ]);
  console.log("promptfoo passed the tutor that hints, and failed the one that tells.");
} finally {
  await rm(folder, { recursive: true, force: true });
}
