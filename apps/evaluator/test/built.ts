import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export { spawnServer as builtServer } from "../../../scripts/server.ts";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** Starts the built command in a process of its own. */
export function built(args: string[], env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const finished = new Promise((resolve) =>
    child.on("close", (status) => resolve({ status, ...output })),
  );
  return { child, finished };
}
