import { existsSync } from "node:fs";
import { checkOption, checkOptions, OnnxGradError } from "./errors.ts";
import { probeDevice } from "./probe.ts";
import type { Engine } from "./program.ts";
import { type Device, loadRuntime, threadCount } from "./runtime.ts";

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
/** The first run of a probe compiles shaders. */
const PROBE_RUNS = 3;
const HELP: Readonly<Record<(typeof GPUS)[number], string>> = {
  webgpu: "It needs a GPU with a Vulkan, Direct3D 12 or Metal driver",
  cuda: "It needs Linux on x64, CUDA 12, cuDNN and the libraries that onnxruntime-node's install script downloads",
};

const choices: Map<string, Promise<DeviceChoice>> = new Map();

/**
 * Finds where a graph would run. Fails if the runtime, or a device asked for by name, is missing.
 *
 * @example
 * const { device, reason } = await chooseDevice(); // "cpu", "no GPU was found"
 */
export async function chooseDevice(
  options: Pick<RuntimeOptions, "device"> = {},
): Promise<DeviceChoice> {
  checkOptions("chooseDevice", options, "device");
  const { device = "auto" } = options;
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
  const { device } = await chooseDevice({ device: options.device });
  return { runtime: await loadRuntime(), device, threads, profile: options.profile };
}

async function confirm(device: Device): Promise<DeviceChoice> {
  if (device !== "cpu") {
    const result = await probeDevice(device, 1);
    if ("fault" in result) {
      const message = `The ${device} device does not work here. ${HELP[device]}; or choose the cpu device. ${result.fault}`;
      throw new OnnxGradError("device-unavailable", device, message);
    }
  }
  return { device, reason: "it was asked for" };
}

/** The runtime does not name its adapter, so a software one is known by being slow. */
async function findFastest(): Promise<DeviceChoice> {
  let reason = "no GPU was found";
  for (const device of mayHaveGpu() ? GPUS : []) {
    const gpu = await probeDevice(device, PROBE_RUNS);
    if ("fault" in gpu) continue;
    const cpu = await probeDevice("cpu", PROBE_RUNS);
    if ("fault" in cpu || gpu.time < cpu.time)
      return { device, reason: "it is faster than the CPU" };
    reason = `the ${device} adapter is slower than the CPU`;
  }
  return { device: "cpu", reason };
}

/** Linux shows its GPUs as files, so a machine with none is spared the probes. */
function mayHaveGpu(): boolean {
  return process.platform !== "linux" || LINUX_GPU_FILES.some((path) => existsSync(path));
}
