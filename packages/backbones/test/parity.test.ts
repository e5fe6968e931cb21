import { range } from "@chalkmark/internal";
import { createTrainer, crossEntropy, gradients } from "@chalkmark/onnx-grad";
import { describe, expect, test } from "vitest";
import type { Projection, Workload } from "../src/index.ts";
import {
  ARCHITECTURES,
  buildTiny,
  labels,
  largestGap,
  reference,
  runOnce,
  sequences,
  trainableOf,
} from "./fixtures.ts";

const TOLERANCE = 1e-4;

function lora(architecture: string, targets: Projection[]): [string, string, Workload] {
  const name = `${architecture}-lora`;
  const starts = [...reference(name)].filter(([key]) => key.startsWith("start."));
  const weights = new Map(starts.map(([key, values]) => [key.slice("start.".length), values]));
  return [name, architecture, { lora: { rank: 2, alpha: 6, targets }, weights }];
}

describe.each([
  ...ARCHITECTURES.map((name): [string, string, Workload] => [
    name,
    name,
    { trainEmbeddings: true },
  ]),
  lora("deberta", ["query", "value"]),
  lora("qwen2", ["query", "key", "value", "up", "down", "gate"]),
])("%s agrees with transformers", (name, architecture, options) => {
  const expected = reference(name);

  async function classifier() {
    const model = await buildTiny(architecture, { ...options, train: true, dropout: false });
    const { logits } = model.pretrainedHead();
    const loss = crossEntropy(logits, model.graph.constant(Int32Array.from(labels)));
    // The adapters' references keep the head fixed.
    const fixed = (weight: string) => options.lora !== undefined && !weight.includes("lora_");
    return { ...model, logits, loss, fixed };
  }

  test("on hidden states, logits, loss and every gradient", async () => {
    const { graph, hiddenStates, logits, loss, feeds, fixed } = await classifier();
    const trained = trainableOf(graph).filter(({ origin }) => !fixed(origin.name));
    const slopes = gradients(loss, trained);
    const outputs = Object.fromEntries([
      ["logits", logits],
      ["loss", loss],
      ...hiddenStates.map((state, layer) => [`hidden.${layer}`, state]),
      ...trained.map(({ origin }, at) => [`gradient.${origin.name}`, slopes[at]]),
    ]);
    const actual = await runOnce(outputs, feeds(sequences));

    const compared = [...expected.keys()].filter((key) => /^(logits|hidden|gradient)/.test(key));
    expect(Object.keys(actual).sort()).toEqual([...compared, "loss"].sort());
    expect(largestGap(actual.loss.data, expected.get("losses")?.slice(0, 1))).toBeLessThan(
      TOLERANCE,
    );
    for (const key of compared) {
      // References hold only the rows of a table that the batch can reach. The rest are zero.
      const values = new Float32Array(actual[key].data.length);
      values.set(expected.get(key) ?? []);
      expect(largestGap(actual[key].data, values), key).toBeLessThan(TOLERANCE);
    }
  });

  test("on the loss over 20 steps of AdamW", async () => {
    const { loss, feeds, fixed } = await classifier();
    const trainer = await createTrainer({
      loss,
      learningRate: 1e-3,
      weightDecay: 0.01,
      groups: [{ match: fixed, learningRate: 0 }],
      device: "cpu",
      threads: 1,
    });
    const losses: number[] = [];
    for (const _ of range(20)) losses.push((await trainer.step(feeds(sequences))).loss);
    await trainer.release();
    expect(losses[19]).toBeLessThan(losses[0]);
    expect(largestGap(losses, expected.get("losses"))).toBeLessThan(TOLERANCE);
  });
});
