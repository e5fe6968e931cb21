import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Settings } from "./harness/case.ts";
import type { Row } from "./harness/measure.ts";
import { markdownTable } from "./harness/table.ts";

const HERE: string = fileURLToPath(new URL(".", import.meta.url));
const NAMES: string[] = readdirSync(join(HERE, "cases"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length))
  .sort();

const USAGE: string = `Usage: pnpm bench [CASE...] [--quick] [--json] [--threads N] [--source]

  --quick      small sizes, to check that the cases run and agree
  --json       print every run's time, in place of the Markdown table
  --threads N  for both sides (default 1)
  --source     time the TypeScript sources, for when there is no build

Cases: ${NAMES.join(", ")}`;

function runCase(name: string, settings: Omit<Settings, "scratch">, source: boolean): Row[] {
  console.error(`Timing ${name}`);
  const folder = mkdtempSync(join(tmpdir(), "chalkmark-bench-"));
  try {
    const out = join(folder, "rows.json");
    const json = JSON.stringify({ ...settings, scratch: mkdtempSync(join(folder, "scratch-")) });
    // Only the root tsconfig maps package names to their sources; otherwise they resolve to dist.
    const tsconfig = join(HERE, "..", source ? "tsconfig.json" : "tsconfig.base.json");
    const { status, signal } = spawnSync(
      process.execPath,
      ["--import", import.meta.resolve("tsx"), join(HERE, "harness/child.ts"), name, json, out],
      { env: { ...process.env, TSX_TSCONFIG_PATH: tsconfig }, stdio: ["ignore", 2, 2] },
    );
    if (status === 0) return JSON.parse(readFileSync(out, "utf8"));
    return [{ work: name, status: "failed", note: `exited with ${status ?? signal}` }];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function main(): number {
  const flag = { type: "boolean", default: false } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { quick: flag, json: flag, source: flag, help: flag, threads: { type: "string" } },
  });
  const { quick, source } = values;
  const threads = Number(values.threads ?? 1);
  const isValid = Number.isInteger(threads) && threads > 0;
  if (values.help || !isValid || positionals.some((name) => !NAMES.includes(name))) {
    console.error(USAGE);
    return values.help ? 0 : 2;
  }
  const data = process.env.CHALKMARK_DATA ? resolve(process.env.CHALKMARK_DATA) : "";
  const rows = (positionals.length > 0 ? positionals : NAMES).flatMap((name) =>
    runCase(name, { quick, threads, data }, source),
  );
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  const caveats = `${quick ? " Quick sizes." : ""}${source ? " Unbuilt sources." : ""}`;
  console.log(
    values.json
      ? JSON.stringify({ machine, threads, quick, source, rows }, null, 2)
      : `${markdownTable(rows)}\n\n${machine}. Threads for each side: ${threads}.${caveats}`,
  );
  return rows.some(({ status }) => status === "failed") ? 1 : 0;
}

process.exitCode = main();
