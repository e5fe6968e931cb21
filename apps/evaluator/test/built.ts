import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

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

/** Starts the built server on a free loopback port, unless `args` name one. `kill` is `kill -9`. */
export async function builtServer(args: string[], env = {}) {
  const { child, finished } = built(["serve", "--port", "0", "--json", ...args], env);
  const failed = finished.then(({ stderr }) => Promise.reject(new Error(stderr)));
  failed.catch(() => {});
  const [line] = await Promise.race([once(child.stdout, "data"), failed]);
  const kill = () => {
    child.kill("SIGKILL");
    return finished;
  };
  return { ...JSON.parse(line), pid: child.pid, kill };
}
