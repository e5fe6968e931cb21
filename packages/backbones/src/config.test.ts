import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "@chalkmark/internal";
import { mutate } from "@chalkmark/internal/test";
import { Graph } from "@chalkmark/onnx-grad";
import { expect, test } from "vitest";
import { fixture, tinyWith } from "../test/fixtures.ts";
import { openBackbone } from "./backbone.ts";
import { BackboneError } from "./errors.ts";

test("the outline of a model", async () => {
  expect((await openBackbone(fixture("roberta"))).config).toEqual({
    architecture: "roberta",
    decoder: false,
    layers: 2,
    width: 16,
    heads: 2,
    vocabularySize: 384,
    maxTokens: 512,
    tokenTypes: 1,
    labels: ["LABEL_0", "LABEL_1", "LABEL_2"],
  });
});

test("an unknown architecture is named beside the known ones", async () => {
  const opening = openBackbone(tinyWith("bert", { model_type: "constructor" }));
  await expect(opening).rejects.toMatchObject({ code: "unknown-architecture" });
  await expect(opening).rejects.toThrow(/"constructor".*bert, roberta/);
});

test.each([
  ["bert", { hidden_size: "16" }],
  ["bert", { position_embedding_type: "relative_key" }],
  ["bert", { is_decoder: true }],
  ["deberta", { conv_kernel_size: 3 }],
  ["longformer", { attention_window: [8] }],
  ["llama", { rope_scaling: { rope_type: "yarn" } }],
  ["llama", { quantization_config: { bits: 4 } }],
  ["qwen2", { use_sliding_window: true }],
])("%s with %j is refused, not run wrongly", async (architecture, settings) => {
  const [setting] = Object.keys(settings);
  await expect(openBackbone(tinyWith(architecture, settings))).rejects.toThrow(
    `config.json, ${setting}`,
  );
});

test("the older spelling of DeBERTa's terms is read", async () => {
  const { config } = await openBackbone(tinyWith("deberta", { pos_att_type: "p2c|c2p" }));
  expect(config.architecture).toBe("deberta");
});

test("weights that do not fit the config are named", async () => {
  const build = async (settings: object) =>
    (await openBackbone(tinyWith("bert", settings))).build(new Graph());
  await expect(build({ num_hidden_layers: 3 })).rejects.toThrow(
    /encoder\.layer\.2\..*no such tensor/,
  );
  await expect(build({ vocab_size: 400 })).rejects.toThrow(/\[400,16\].*\[384,16\]/);
});

test.each(["deberta", "bigbird", "llama"])(
  "a changed %s config gives a model or a typed error",
  async (name) => {
    const folder = tinyWith(name, {});
    const path = join(folder, "config.json");
    const original = readFileSync(path);
    for (const seed of range(150)) {
      writeFileSync(path, mutate(original, seed));
      const result = await openBackbone(folder).catch((error: unknown) => error as BackboneError);
      expect(result instanceof BackboneError || result.estimate().flops > 0, `seed ${seed}`).toBe(
        true,
      );
    }
  },
);
