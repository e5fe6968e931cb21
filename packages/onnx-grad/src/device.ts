import { existsSync } from "node:fs";
import { messageOf } from "@chalkmark/internal";
import { checkOption, OnnxGradError } from "./errors.ts";
import { Graph } from "./graph.ts";
import { linear } from "./ops/matmul.ts";
import { planOf } from "./plan.ts";
import { compile, type Engine, toValue } from "./program.ts";
import { loadRuntime, threadCount } from "./runtime.ts";

/** Where a graph runs. */
export type Device = "cpu" | "webgpu" | "cuda";

/** What every session and trainer accepts. */
export interface RuntimeOptions {
  /** `auto`, the default, takes a GPU that works and is faster than the CPU, and else the CPU. */
  device?: Device | "auto";
  /** CPU threads. By default one for each core that the process may use, up to 16. */
  threads?: number;
  /** Writes the runtime's profile, on release, to a JSON file whose path starts with this. */
  profile?: string;
}

/** A device, and why it was taken, in words for a person. */
export interface DeviceChoice {
  device: Device;
  reason: string;
}

/** WebGPU is first because only it can keep a trainer's state on the device. */
const GPUS = ["webgpu", "cuda"] as const;
const LINUX_GPU_FILES: readonly string[] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
const PROBE = { width: 256, layers: 16, runs: 3 };
const HELP: Readonly<Record<(typeof GPUS)[number], string>> = {
  webgpu: "It needs a GPU with a Vulkan, Direct3D 12 or Metal driver",
  cuda: "It needs CUDA, cuDNN and the libraries that onnxruntime-node's install script downloads",
};

const choices: Map<string, Promise<DeviceChoice>> = new Map();

/**
 * Finds where a graph would run. Fails if the runtime, or a device asked for by name, is missing.
 *
 * @example
 * const { device, reason } = await chooseDevice(); // "cpu", "no GPU was found"
 */
export async function chooseDevice({
  device = "auto",
}: Pick<RuntimeOptions, "device"> = {}): Promise<DeviceChoice> {
  checkOption(
    "device",
    device,
    ["auto", "cpu", ...GPUS].includes(device),
    "auto, cpu, webgpu or cuda",
  );
  await loadRuntime();
  const choice = choices.get(device) ?? (device === "auto" ? findFastest() : confirm(device));
  choices.set(device, choice);
  return choice;
}

export async function startEngine(options: RuntimeOptions): Promise<Engine> {
  const threads = threadCount(options.threads);
  const { device } = await chooseDevice(options);
  return { runtime: await loadRuntime(), device, threads, profile: options.profile };
}

async function confirm(device: Device): Promise<DeviceChoice> {
  if (device !== "cpu") {
    await timeProbe(device, 1, 0).catch((cause: unknown) => {
      const message = `The ${device} device does not work here. ${HELP[device]}; or choose the cpu device. ${messageOf(cause)}`;
      throw new OnnxGradError("device-unavailable", device, message, { cause });
    });
  }
  return { device, reason: "it was asked for" };
}

/** The runtime does not name its adapter, so a software one is known by being slow. */
async function findFastest(): Promise<DeviceChoice> {
  let reason = "no GPU was found";
  for (const device of mayHaveGpu() ? GPUS : []) {
    const time = await timeProbe(device, PROBE.layers, PROBE.runs).catch(() => undefined);
    if (time === undefined) continue;
    if (time < (await timeProbe("cpu", PROBE.layers, PROBE.runs)))
      return { device, reason: "it is faster than the CPU" };
    reason = `the ${device} adapter is slower than the CPU`;
  }
  return { device: "cpu", reason };
}

/** Looking for an adapter where there is none makes the runtime print warnings that cannot be turned off. */
function mayHaveGpu(): boolean {
  if (process.platform !== "linux" || process.env.VK_DRIVER_FILES) return true;
  return LINUX_GPU_FILES.some((path) => existsSync(path));
}

/** The best time of a chain of matrix products, after one run that warms up and checks the answer. */
async function timeProbe(device: Device, layers: number, runs: number): Promise<number> {
  // One thread, so that a CPU with many cores does not beat a GPU on so small a job.
  const engine: Engine = { runtime: await loadRuntime(), device, threads: 1 };
  const shape = [PROBE.width, PROBE.width];
  const even = new Float32Array(PROBE.width ** 2).fill(1 / PROBE.width);
  const x = new Graph().input("x", "float32", shape);
  let y = x;
  for (let layer = 0; layer < layers; layer++) y = linear(y, x);
  const program = await compile(engine, planOf([["y", y]]));
  const feeds = new Map([["x", toValue(engine, "float32", even, shape)]]);
  try {
    const answer = Number((await program.run(feeds)).get("y")?.data[0]) * PROBE.width;
    if (!(Math.abs(answer - 1) < 0.01)) throw new Error("It multiplies matrices wrongly.");
    let best = Number.POSITIVE_INFINITY;
    for (let run = 0; run < runs; run++) {
      const start = performance.now();
      await program.run(feeds);
      best = Math.min(best, performance.now() - start);
    }
    return best;
  } finally {
    await program.release();
  }
}
