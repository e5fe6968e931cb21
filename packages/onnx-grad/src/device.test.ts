import { describeWith } from "@chalkmark/internal/test";
import { expect, test, vi } from "vitest";
import type { ProbeResult } from "./probe.ts";

vi.mock("node:fs", async (original) => ({ ...(await original()), existsSync: () => true }));

/** What `auto` takes on a machine that shows a GPU. Without `results`, the probes are real. */
async function auto(results?: Record<string, ProbeResult>) {
  vi.resetModules();
  if (results)
    vi.doMock("./probe.ts", () => ({ probeDevice: async (device: string) => results[device] }));
  else vi.doUnmock("./probe.ts");
  return (await import("./device.ts")).chooseDevice();
}

const [fast, slow, broken] = [{ time: 1 }, { time: 100 }, { fault: "No adapter." }];

test.each([
  [fast, fast, "webgpu", "it is faster than the CPU"],
  [slow, fast, "cuda", "it is faster than the CPU"],
  [slow, broken, "cpu", "the webgpu adapter is slower than the CPU"],
  [broken, broken, "cpu", "no GPU was found"],
])("with WebGPU %j and CUDA %j, auto takes %s", async (webgpu, cuda, device, reason) => {
  expect(await auto({ webgpu, cuda, cpu: { time: 10 } })).toEqual({ device, reason });
});

describeWith("webgpu", "choosing a device", () => {
  test.runIf(process.env.VK_DRIVER_FILES?.includes("swiftshader"))(
    "auto passes over a software WebGPU adapter",
    async () => {
      expect(await auto()).toEqual({
        device: "cpu",
        reason: "the webgpu adapter is slower than the CPU",
      });
    },
  );
});
