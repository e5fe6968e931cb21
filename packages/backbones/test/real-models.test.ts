import { readFileSync } from "node:fs";
import { describeWith } from "@chalkmark/internal/test";
import { Graph } from "@chalkmark/onnx-grad";
import { expect, test } from "vitest";
import { openBackbone, openOnnxEncoder } from "../src/index.ts";
import { CPU, fixture, largestGap, runOnce, sequences, trainSteps } from "./fixtures.ts";

const references: {
  name: string;
  ids: number[];
  stride: number;
  hidden: number[];
  logits?: number[];
}[] = JSON.parse(readFileSync(fixture("references/real.json"), "utf8"));
const sample = (values: Float32Array, stride: number) =>
  values.filter((_, at) => at % stride === 0);

describeWith("hub", "real weights", () => {
  test.each(references)(
    "$name agrees with transformers",
    async ({ name, ids, stride, hidden, logits }) => {
      const model = await (await openBackbone(name)).build(new Graph());
      const head = logits && { logits: model.pretrainedHead().logits };
      const actual = await runOnce<string>(
        { hidden: model.hidden, ...head },
        model.feeds([{ ids }]),
      );
      expect(largestGap(sample(actual.hidden.data, stride), hidden)).toBeLessThan(1e-4);
      if (logits) expect(largestGap(actual.logits.data, logits)).toBeLessThan(1e-4);
    },
  );

  test("a ready-made ONNX encoder agrees with the model that it was made from", async () => {
    const [{ ids, stride, hidden }] = references;
    const encoder = await openOnnxEncoder("Xenova/all-MiniLM-L6-v2", CPU);
    const [{ values }] = await encoder
      .encode([{ ids }, { ids: [...ids, ...ids] }])
      .finally(encoder.release);
    expect(largestGap(sample(values, stride), hidden)).toBeLessThan(1e-4);
  });

  test("a real model learns a small batch", async () => {
    const backbone = await openBackbone("cross-encoder/nli-MiniLM2-L6-H768");
    const model = await backbone.build(new Graph(), { train: true, frozenLayers: 5 });
    const texts = sequences.map(({ ids }) => ({ ids: [0, ...ids.slice(0, 8), 2] }));
    const { losses } = await trainSteps(model, 6, texts, { learningRate: 1e-4 });
    expect(losses[5]).toBeLessThan(losses[0] / 2);
  });
});
