import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, test } from "vitest";
import { quietTerminal } from "../../test/chalkmark.ts";
import { guardOutputs } from "./guard-outputs.ts";

const SCRIPT = fileURLToPath(new URL("../../test/stuck-command.ts", import.meta.url));

async function stuck(where) {
  const folder = scratchFolder();
  const out = join(folder, "out.csv");
  const child = spawn(process.execPath, ["--import", "tsx", SCRIPT, where, out]);
  await Promise.race([once(child.stdout, "data"), once(child, "close")]);
  const kill = (signal) => child.kill(signal) && once(child, "close");
  return { folder, out, kill };
}

// Windows has no signals to send: there, `kill` ends a process outright.
describe.skipIf(process.platform === "win32")("a signal", () => {
  test("in the middle of a write leaves no file", async () => {
    const { folder, kill } = await stuck("writing");
    expect(readdirSync(folder)).toHaveLength(1);
    expect(await kill("SIGHUP")).toEqual([129, null]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("ends work that never yields, whose lock then blocks nobody", async () => {
    const { out, kill } = await stuck("computing");
    const guard = () => guardOutputs({ inputs: [], outputs: [out] }, quietTerminal());
    await expect(guard()).rejects.toThrow("Another run");
    expect(await kill("SIGINT")).toEqual([null, "SIGINT"]);
    await expect(guard()).resolves.toBeUndefined();
  });

  test("lets a command that asked for it save its work", async () => {
    const { out, kill } = await stuck("waiting");
    await kill("SIGHUP");
    expect(readFileSync(out, "utf8")).toBe("saved after SIGHUP");
  });
});
