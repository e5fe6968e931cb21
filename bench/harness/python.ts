import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Settings } from "./case.ts";
import type { Schedule, Timed } from "./timing.ts";

const THREAD_VARIABLES: readonly string[] = [
  "OMP_NUM_THREADS",
  "OPENBLAS_NUM_THREADS",
  "MKL_NUM_THREADS",
  "RAYON_NUM_THREADS",
];

/** Runs a script of `peers/` on the input. It times itself, so starting Python is not counted. */
export function timePython(
  [script, ...args]: readonly string[],
  input: unknown,
  settings: Settings,
  schedule: Schedule,
): Timed & { version?: string } {
  const folder = mkdtempSync(join(settings.scratch, "peer-"));
  writeJob(folder, { input, settings, schedule });
  const python = process.env.PYTHON || "python3";
  const path = fileURLToPath(new URL(`../peers/${script}`, import.meta.url));
  const threads = Object.fromEntries(THREAD_VARIABLES.map((name) => [name, `${settings.threads}`]));
  const { status, error } = spawnSync(python, [path, ...args], {
    env: { ...process.env, ...threads, BENCH_JOB: folder },
    // Whatever a library prints goes to standard error, clear of the table.
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    throw new Error(
      `${script} ${error ? `did not start (${error.message})` : `exited with ${status}`}. ` +
        "Set PYTHON to an interpreter that has bench/peers/requirements.txt installed.",
    );
  }
  return JSON.parse(readFileSync(join(folder, "result.json"), "utf8"));
}

/** Typed arrays travel as raw files, which NumPy reads without parsing or rounding. */
function writeJob(folder: string, job: unknown): void {
  let arrays = 0;
  const json = JSON.stringify(job, (_: string, value: unknown): unknown => {
    if (!ArrayBuffer.isView(value)) return value;
    const file = `${arrays++}.bin`;
    writeFileSync(join(folder, file), value as Uint8Array);
    const type = value.constructor.name.replace(/^Big|Array$/g, "").toLowerCase();
    return { $array: type, file };
  });
  writeFileSync(join(folder, "job.json"), json);
}
