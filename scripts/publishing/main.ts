/*
 * Installs the built packages as a user would, outside the checkout, and uses them.
 * Usage: pnpm test:publishing [registry] [tarballs] [git]
 */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@chalkmark/internal";
import { pack } from "../tarballs.ts";
import { ROUTES } from "./routes.ts";

const names: string[] = process.argv.length > 2 ? process.argv.slice(2) : [...ROUTES.keys()];
const folder: string = await mkdtemp(join(tmpdir(), "chalkmark-"));
const tally: { passed: number; failed: number } = { passed: 0, failed: 0 };

async function check(title: string, work: (folder: string) => Promise<unknown>): Promise<void> {
  const own = await mkdtemp(join(folder, "project-"));
  try {
    const remark = await work(own);
    console.log(`ok ${title}${remark ? `: ${remark}` : ""}`);
    tally.passed++;
  } catch (error) {
    console.log(`FAILED ${title}: ${messageOf(error)}`);
    tally.failed++;
  }
  await rm(own, { recursive: true, force: true, maxRetries: 3 });
}

try {
  const packed = await pack(join(folder, "tarballs"));
  for (const name of names) {
    const route = ROUTES.get(name);
    if (!route)
      throw new Error(`There is no check "${name}". Use ${[...ROUTES.keys()].join(", ")}.`);
    await route({ folder, packed, check });
  }
} finally {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
