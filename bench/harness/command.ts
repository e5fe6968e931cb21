import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

/** One run of the command, in a process of its own. */
export interface Run {
  rows: number;
  seconds: number;
  megabytes: number;
}

/** Makes a process report its peak memory, in kilobytes, on its last line. */
const REPORT_MEMORY: string =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Runs the built command or, under `--source`, its sources, and checks that it handled `rows` rows. */
export function runCommand(args: readonly string[], rows: number): Run {
  const command =
    basename(process.env.TSX_TSCONFIG_PATH ?? "") === "tsconfig.json"
      ? ["--import", import.meta.resolve("tsx"), inRepository("apps/evaluator/src/cli.ts")]
      : [inRepository("apps/evaluator/dist/cli.js")];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_MEMORY, ...command, ...args, "--json"],
    {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 || JSON.parse(stdout).n !== rows)
    throw new Error(`${args[0]} failed: ${stderr}`);
  return { rows, seconds, megabytes: (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6 };
}
