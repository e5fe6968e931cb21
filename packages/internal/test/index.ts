import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describe, onTestFinished } from "vitest";
import { createRandom } from "../src/random.ts";

const NEEDS = {
  corpora: "CHALKMARK_DATA",
  hub: "CHALKMARK_TEST_HUB",
  browser: "CHALKMARK_TEST_BROWSER",
  webgpu: "CHALKMARK_TEST_WEBGPU",
  disk: "CHALKMARK_TEST_DISK",
};

/** A suite that needs something a fresh machine lacks, and says so when it skips. */
export function describeWith(need: keyof typeof NEEDS, name: string, suite: () => void) {
  if (process.env[NEEDS[need]]) return describe(`${name} [${need}]`, suite);
  process.stderr.write(`Skipped "${name}": it needs the ${need} (set ${NEEDS[need]}).\n`);
  return describe.skip(`${name} [${need}]`, suite);
}

/** The folder of the real corpora, for suites under `describeWith("corpora", …)`. */
export const corporaFolder = resolve(process.env.CHALKMARK_DATA ?? "");

/** An empty folder that is removed when the running test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "chalkmark-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of `bytes` with a few seeded changes: flips, cuts, repeats and truncation. */
export function mutate(bytes: Uint8Array, seed: number) {
  const random = createRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  let result = Buffer.from(bytes);
  for (let changes = 1 + below(3); changes > 0 && result.length > 0; changes--) {
    const at = below(result.length);
    const [before, after] = [result.subarray(0, at), result.subarray(at)];
    const kind = below(8);
    if (kind < 3) result[at] = below(256);
    else if (kind < 5) result[at] = result[below(result.length)];
    else if (kind === 5) result = Buffer.concat([before, after.subarray(1 + below(16))]);
    else if (kind === 6) result = Buffer.concat([before, after.subarray(0, below(32)), after]);
    else result = before;
  }
  return result;
}
