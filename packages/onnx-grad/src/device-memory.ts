import { execFile } from "node:child_process";
import type { Device } from "./runtime.ts";

const QUERY: readonly string[] = ["--query-gpu=memory.total", "--format=csv,noheader,nounits"];

/**
 * The bytes of a GPU's own memory, as NVIDIA's driver reports them: of several GPUs, the least.
 * The runtime cannot tell, so for any other GPU, as for the CPU, there is no figure.
 *
 * @example
 * await deviceMemory("webgpu"); // 85520809984
 */
export async function deviceMemory(device: Device): Promise<number | undefined> {
  if (device === "cpu") return undefined;
  const report = await new Promise<string>((resolve) => {
    execFile("nvidia-smi", QUERY, { timeout: 20_000 }, (error, text) => resolve(error ? "" : text));
  });
  const mebibytes = report.match(/^\d+/gm)?.map(Number);
  return mebibytes && Math.min(...mebibytes) * 2 ** 20;
}
