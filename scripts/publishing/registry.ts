import { fork } from "node:child_process";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../run.ts";
import type { Packed } from "../tarballs.ts";
import type { Service } from "./loopback.ts";
import { createProject, USER_ENV } from "./project.ts";

export interface Registry extends Service {
  /** The .npmrc of a project that installs from it. */
  settings: string[];
}

/** Starts Verdaccio on loopback, in front of the machine's own registry, and publishes to it. */
export async function startRegistry(folder: string, packed: readonly Packed[]): Promise<Registry> {
  const service = await startVerdaccio(join(folder, "verdaccio"));
  // The scope is named too, so that no setting of the machine can send our packages elsewhere.
  const addresses = [`registry=${service.url}`, `@chalkmark:registry=${service.url}`];
  const settings = [...addresses, `cache=${join(folder, "npm-cache")}`];
  try {
    const token = `${service.url.replace("http:", "")}:_authToken=anyone`;
    const publisher = await createProject(join(folder, "publisher"), [...settings, token]);
    const flags = addresses.map((address) => `--${address}`);
    for (const { tarball } of packed) await publisher.run("npm", "publish", tarball, ...flags);
  } catch (error) {
    await service.stop();
    throw error;
  }
  return { ...service, settings };
}

async function startVerdaccio(folder: string): Promise<Service> {
  const options = { cwd: folder, env: USER_ENV };
  await cp(new URL("verdaccio", import.meta.url), folder, { recursive: true });
  await run(["npm", "ci", "--ignore-scripts", "--no-audit"], options);
  const uplink = (await run(["npm", "config", "get", "registry"], options)).trim();
  await writeFile(join(folder, "config.yaml"), JSON.stringify(configuration(uplink)));
  const child = fork("serve.cjs", { ...options, execArgv: [] });
  const exited = new Promise<void>((resolve) => child.once("exit", () => resolve()));
  const port = await new Promise((resolve, reject) => {
    child
      .once("message", resolve)
      .once("exit", () => reject(new Error("Verdaccio did not start.")));
  });
  return {
    url: `http://127.0.0.1:${port}/`,
    stop(): Promise<void> {
      child.kill();
      return exited;
    },
  };
}

function configuration(uplink: string): object {
  return {
    storage: "./storage",
    max_body_size: "200mb",
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
    // By default two slow replies would take the uplink out of use for five minutes.
    uplinks: { machine: { url: uplink, timeout: "5m", maxage: "1h", max_fails: 1000 } },
    packages: {
      "@chalkmark/*": { access: "$all", publish: "$all" },
      "**": { access: "$all", proxy: "machine" },
    },
  };
}
