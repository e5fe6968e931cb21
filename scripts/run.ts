import { type ExecFileOptions, execFile } from "node:child_process";
import { ROOT } from "./workspace.ts";

const LIMITS = { timeout: 15 * 60_000, maxBuffer: 2 ** 26 } as const;

/** Runs a program quietly and gives its standard output. A failure carries all that it printed. */
export function run(
  [program, ...args]: readonly string[],
  options: Pick<ExecFileOptions, "cwd" | "env"> = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { cwd: ROOT, ...LIMITS, ...options }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin?.end();
  });
}
