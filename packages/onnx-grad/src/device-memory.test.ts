import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test, vi } from "vitest";
import { deviceMemory } from "./index.ts";

test.skipIf(process.platform === "win32")(
  "a GPU's memory is what its driver reports, if it does",
  async () => {
    const folder = scratchFolder();
    vi.stubEnv("PATH", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await deviceMemory("webgpu")).toBeUndefined();
    writeFileSync(join(folder, "nvidia-smi"), "#!/bin/sh\necho 81559\necho 24564\n", {
      mode: 0o755,
    });
    expect(await deviceMemory("cuda")).toBe(24564 * 2 ** 20);
    expect(await deviceMemory("cpu")).toBeUndefined();
  },
);
