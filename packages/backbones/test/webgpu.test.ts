import { describeWith } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { ARCHITECTURES, buildTiny, largestGap, sequences, trainSteps } from "./fixtures.ts";

describeWith("webgpu", "every architecture", () => {
  test.each(ARCHITECTURES)("%s has the CPU's losses", async (architecture) => {
    const model = await buildTiny(architecture, { train: true, addedTokens: [20] });
    const cpu = await trainSteps(model, 2, sequences, { learningRate: 1e-3 });
    const gpu = await trainSteps(model, 2, sequences, { learningRate: 1e-3, device: "webgpu" });
    expect(largestGap(gpu.losses, cpu.losses)).toBeLessThan(1e-4);
  });
});
