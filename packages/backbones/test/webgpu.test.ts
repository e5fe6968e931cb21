import { describeWith } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { buildTiny, largestGap, sequences, trainSteps } from "./fixtures.ts";

describeWith("webgpu", "training", () => {
  // Shaders take long to compile in software, and the other four use no further operators.
  test.each(["mpnet", "deberta", "longformer", "bigbird", "mistral"])(
    "%s has the CPU's losses",
    async (architecture) => {
      const build = () => buildTiny(architecture, { train: true, addedTokens: [20] });
      const cpu = await trainSteps(await build(), 2, sequences, { learningRate: 1e-3 });
      const gpu = await trainSteps(await build(), 2, sequences, {
        learningRate: 1e-3,
        device: "webgpu",
      });
      expect(largestGap(gpu.losses, cpu.losses)).toBeLessThan(1e-4);
    },
  );
});
