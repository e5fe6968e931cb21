import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { openSession } from "../src/index.ts";
import { cpu } from "./helpers.ts";

const script = fileURLToPath(new URL("train-and-export.ts", import.meta.url));
const argumentsOf = (...rest: string[]) => ["--import", "tsx", script, ...rest];
const modelPath = () => join(scratchFolder(), "model.onnx");
const linux = test.runIf(process.platform === "linux");

linux("a process limited to one CPU trains on four threads without a complaint", () => {
  const core =
    readFileSync("/proc/self/status", "utf8").match(/Cpus_allowed_list:\s*(\d+)/)?.[1] ?? "0";
  const result = spawnSync(
    "taskset",
    ["-c", core, process.execPath, ...argumentsOf(modelPath(), "2", "cpu")],
    { encoding: "utf8" },
  );
  expect(result).toMatchObject({ status: 0, stdout: "cpu\ncpu\n", stderr: "" });
});

linux("Ctrl-C during a run neither crashes nor leaves half a model", async () => {
  const path = modelPath();
  const child = spawn(process.execPath, argumentsOf(path, "Infinity", "cpu"));
  const complaints = child.stderr.toArray();
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(await complaints).toEqual([]);
  await (await openSession(path, cpu)).release();
});

linux("with no GPU driver, auto takes the CPU quietly, and asking for a GPU is an error", () => {
  const env = {
    ...process.env,
    VK_DRIVER_FILES: join(scratchFolder(), "none.json"),
    CUDA_VISIBLE_DEVICES: "",
  };
  const runOn = (device: string) =>
    spawnSync(process.execPath, argumentsOf(modelPath(), "1", device), { env, encoding: "utf8" });
  expect(runOn("auto")).toMatchObject({ status: 0, stdout: "cpu\n", stderr: "" });
  expect(runOn("webgpu").stderr).toMatch(/The webgpu device does not work here/);
});
