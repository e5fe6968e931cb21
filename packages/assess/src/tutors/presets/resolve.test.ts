import { describe, expect, it } from "vitest";
import { tinyModel } from "../../../test/dialogues.ts";
import { resolvePreset } from "./resolve.ts";

const settingsOf = async (options) =>
  (await resolvePreset("identity", { preset: "paper", ...options })).members[0].settings;

describe("a backbone in place of the paper's", () => {
  it("keeps the recipe, with higher rates for a narrow encoder", async () => {
    const own = await settingsOf({});
    expect(own).toMatchObject({ learningRate: 2e-5, headLearningRate: 2e-5 });
    expect(await settingsOf({ backbone: tinyModel("bert") })).toMatchObject({
      template: own.template,
      pooling: "gem",
      learningRate: 2e-4,
      headLearningRate: 1e-3,
    });
  });

  it("keeps the decoders' rate", async () => {
    expect(await settingsOf({ backbone: tinyModel("llama") })).toMatchObject({
      pooling: "last",
      learningRate: 1e-4,
    });
  });
});
