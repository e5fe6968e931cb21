import { describe, expect, it } from "vitest";
import { tinyModel } from "../../../test/dialogues.ts";
import { PAPER } from "./paper.ts";
import { ratesFor } from "./rates.ts";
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

describe("a shorter run", () => {
  const recipe = PAPER.identity.members[0].settings;

  it.each([
    [768, 25, { learningRate: 2e-5 }],
    [768, 2, { learningRate: 7.1e-5, headLearningRate: 1e-3, normalize: true }],
    [1024, 1, { learningRate: 7.5e-5, headLearningRate: 1e-3, normalize: true }],
  ])("gives a width of %i over %i epochs %j", (width, epochs, rates) => {
    expect(ratesFor(recipe, epochs, { width, decoder: false })).toEqual(rates);
  });

  it("raises a decoder's head rate alone", async () => {
    expect(await settingsOf({ backbone: tinyModel("llama"), epochs: 2 })).toMatchObject({
      learningRate: 1e-4,
      headLearningRate: 1e-3,
    });
  });
});

describe("paper-small", () => {
  const preset = "paper-small";

  it("keeps a member that is named as the backbone, so that its folds are not trained again", async () => {
    const { members } = await resolvePreset("identity", { preset });
    const backbone = members[1].settings.model;
    expect((await resolvePreset("identity", { preset, backbone })).members).toEqual([members[1]]);
  });

  it("switches off the context and the instruction, and has no mask to switch", async () => {
    const variant = { context: false, instruction: false };
    const { members } = await resolvePreset("dimensions", { preset, variant });
    expect(members[0].settings.dialogue).toMatchObject({ context: false, instruction: "" });
    await expect(settingsOf({ preset, variant: { mask: "none" } })).rejects.toThrow(/no mask/);
  });
});
