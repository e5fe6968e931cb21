import { createRequire } from "node:module";
import { execa } from "execa";
import { ROOT } from "./workspace.ts";

/**
 * Runs a program quietly and gives its standard output. A failure carries all that it printed.
 * Unlike Node's own `execFile`, `execa` can start the `.cmd` shims of tools on Windows.
 */
export async function run(
  [program, ...args]: readonly string[],
  { cwd = ROOT, env }: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  const limits = { timeout: 15 * 60_000, maxBuffer: 2 ** 26 };
  const streams = { stdin: "ignore", stripFinalNewline: false } as const;
  return (await execa(program, args, { cwd, env, extendEnv: !env, ...limits, ...streams })).stdout;
}

/** Runs a task of turbo.json, without telemetry. */
export function turbo(...args: string[]): Promise<string> {
  const program = createRequire(import.meta.url).resolve("turbo/bin/turbo");
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  return run([process.execPath, program, "run", ...args], { env });
}

/** What a package manager sets for its scripts, which would steer one that a script starts. */
export const SCRIPT_VARIABLE: RegExp = /^(npm_|pnpm_|PNPM_SCRIPT|INIT_CWD|NODE_PATH)/;
